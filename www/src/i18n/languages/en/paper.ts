export const paper = {
  what: "What to print",
  sheets: { worksheet: "Worksheet", rules: "Rules", board: "Board", score: "Score sheet" },
  numbers: (from: number, to: number): string => (from === to ? `No. ${from}` : `Nos. ${from} to ${to}`),
  onScreen: "Assign these same puzzles on screen",
  withAnswers: "Answers on a separate page",
  printHelp:
    "To keep a copy, choose “Save as PDF” in the print window. Print on one side, so that the answers stay with you.",
  rulesTitle: (game: string): string => `${game}: the rules`,
  puzzlesTitle: (game: string): string => `${game}: puzzles`,
  answersTitle: (game: string): string => `${game}: answers`,
  date: "Date",
  instructions: "The bottom row is yours, the top row is Tux’s, and it is your turn. Which house do you play first?",
  iPlay: "House",
  because: "because",
  answersNote: "Each puzzle has exactly one right first move. Where Tux has several replies, one is shown.",
  moves: { south: (house: number): string => `you ${house}`, north: (house: number): string => `Tux ${house}` },
  afterwards: (moves: string): string => `Then ${moves}.`,
  gained: (seeds: string): string => `You gain ${seeds}.`,
  safe: "Tux then has nothing to take.",
  threat: (house: number, reply: string, seeds: string): string =>
    `After house ${house}, he would play ${reply} and take ${seeds}.`,
  finalScore: (yours: number, his: number): string => `You win, ${yours} to ${his}.`,
  boardPicture: "An empty board: two rows of six houses, and a long hollow at each end",
  beans: (total: number, each: number): string =>
    `You need ${total} beans: put ${each} in each house. Sit face to face, and sow the way the arrows point.`,
  eggCarton: "Make your own: a carton for 12 eggs, with a cup at each end, is a board too.",
  scoreTitle: (game: string): string => `${game}: score sheet`,
  scoreHow:
    "South starts, with the usual seeds. After each move, write the number of the house that you sowed: 1 to 6, from your own left.",
  scoreExtraTurns: "If you play again, write the next number in the same box, after a comma.",
  scoreSeeds: "Seeds at the end:",
  winner: "Winner",
  scoreReadBack:
    "To see the game on a screen, choose these rules in Sementes and type the rows into “Open a game”, like this:",
};
