export const editor = {
  editor: "Set up a position",
  pickAPit: "Press a pit to take seeds from it.",
  pickATarget: "Press other pits to move one seed at a time. Press this one again to let go.",
  spent: "That pit is empty now. Press it to let go.",
  addSeed: "Add a seed",
  removeSeed: "Remove a seed",
  emptyHouses: "Clear",
  usualStart: "Start over",
  whoMoves: "Who moves",
  positionText: "The position as text",
  askTux: "Ask Tux",
  replace: "Replace it",
  cancel: "Cancel",
  alreadyOver: "This game would already be over.",
  /** By the engine's ending, for those that a position alone can bring about. */
  overBecause: {
    majority: "A store has 25 seeds or more.",
    "all-harvested": "All the seeds are in the stores.",
    "cannot-feed": "One row is empty and cannot be fed.",
    "empty-row": "One row has no seeds.",
    "cannot-reach": "One row is empty and no seed can reach it.",
  },
};
