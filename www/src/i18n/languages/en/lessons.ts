/** Tux says these, in two sentences at most: one entry for each stage in src/teach/lessons.rs. */
export const lessons: Record<string, { title: string; stages: string[] }> = {
  "oware-sow": {
    title: "Sow",
    stages: [
      "The bottom row is yours, and each house has a number. Press 2 to sow the seeds of that house.",
      "Seeds fall to the right, one in each house. Make the last one fall in your house 6.",
      "After your house 6, the seeds go on into my row. Make the last one fall in my house 3.",
      "A game starts with 4 seeds in each house, and we take turns. Sow any house you like!",
    ],
  },
  "oware-count": {
    title: "Count ahead",
    stages: [
      "Good players count before they sow. Press the house where the last seed of your house 2 will fall.",
      "Don’t count the stores, the two big pits. Where will the last seed of your house 5 fall?",
      "In my row, the seeds go to the left. Where will the last seed of your house 3 fall?",
      "My row uses up 6 seeds, and the rest come back to you. Where will the last of your house 6 fall?",
      "Now a big one! Where will the last seed of your house 4 fall?",
    ],
  },
  "oware-harvest": {
    title: "Harvest",
    stages: [
      "If your last seed makes 2 or 3 in a house of mine, you harvest them into your store. Harvest 2 seeds.",
      "You only harvest in my row, never in yours. Harvest 3 seeds.",
      "Only 2 or 3 will do: 1 is too few and 4 is too many. Find the harvest.",
    ],
  },
  "oware-chain": {
    title: "Chains",
    stages: [
      "After a harvest, you also take my house before it if it has 2 or 3. Harvest two houses at once.",
      "The chain goes back, house by house, while each has 2 or 3. Harvest 9 seeds!",
      "A house with any other number breaks the chain. Find the biggest harvest.",
    ],
  },
  "oware-win": {
    title: "Reach 25",
    stages: [
      "There are 48 seeds, so whoever harvests 25 wins. You have 23: win the game!",
      "You have 22, and 24 is only half. Win with one move.",
    ],
  },
  "oware-lap": {
    title: "A full lap",
    stages: [
      "With 12 seeds or more you go right round, and skip the house you started from. Sow house 3 and watch.",
      "One lap uses up 11 seeds. Where will the last seed of your house 2 fall?",
      "A lap can drop two seeds in an empty house. Harvest 2 seeds.",
    ],
  },
  "oware-forfeit": {
    title: "Never all",
    stages: [
      "If a harvest would take all my seeds, you take nothing. Sow house 6 and watch.",
      "Wanting everything gets you nothing! Harvest, but leave me some seeds.",
      "Three houses are tempting here. Find the one that really harvests the most.",
    ],
  },
  "oware-feed": {
    title: "Feed",
    stages: [
      "When my row is empty, you must give me seeds. Sow a house that reaches my row.",
      "Only one house reaches me now. Count, and feed me!",
      "If no house can feed me, the game ends and you keep your row. Sow a house and watch.",
    ],
  },
  "oware-cycle": {
    title: "Round and round",
    stages: [
      "With few seeds, a game can go round for ever. Keep sowing your seed until we are back where we began.",
      "That is a cycle, so we agree to stop and each keeps their own row. Who wins?",
      "Before you agree to stop, add each row to its store. Who wins here?",
    ],
  },
  "oware-defend": {
    title: "Defend",
    stages: [
      "I harvest too, and my 2 seeds are aiming at your lone one. Save it!",
      "Houses with 1 or 2 seeds are weak, but 3 is too many for me. Save both of yours with one move.",
      "Your own sowing can give me a harvest. Find the move that leaves me nothing.",
    ],
  },
  "oware-plan": {
    title: "Think ahead",
    stages: [
      "I have only one move: picture where my seeds will fall. Harvest 2 seeds on your second move.",
      "Sometimes a house needs one more seed to reach. Get it ready, then harvest 2.",
      "Now I have two moves, so think about both. Harvest 2 seeds in two moves, whatever I do.",
    ],
  },
  "mancala-sow": {
    title: "Sow",
    stages: [
      "The bottom row is yours, and each house has a number. Press 2 to sow the seeds of that house.",
      "Seeds fall to the right, one in each house. Make the last one fall in your house 6.",
      "A game starts with 3 seeds in each house, and we take turns. Sow any house you like!",
    ],
  },
  "mancala-oasis": {
    title: "The oasis",
    stages: [
      "Your oasis comes after your house 6, and the fuller oasis wins. Drop a seed in yours.",
      "After your oasis, the seeds go on into my row. Make the last one fall in my house 2.",
      "You always skip my oasis. Go right round, so that the last seed falls in your house 1.",
    ],
  },
  "mancala-count": {
    title: "Count ahead",
    stages: [
      "Good players count before they sow. Press the house where the last seed of your house 2 will fall.",
      "Remember to count your oasis. Where will the last seed of your house 5 fall?",
      "It may not be in a house! Where will the last seed of your house 3 fall?",
      "Count your oasis, but not mine. Where will the last seed of your house 6 fall?",
      "Now a big one! Where will the last seed of your house 4 fall?",
    ],
  },
  "mancala-again": {
    title: "Play again",
    stages: [
      "If your last seed falls in your oasis, you play again. Try it!",
      "House 6 needs 1 seed for that, house 5 needs 2, and so on. Which house has just enough?",
      "Two houses are ready, but the order matters. End in your oasis twice in a row.",
      "One move can get the next one ready. End in your oasis three times in a row!",
    ],
  },
  "mancala-capture": {
    title: "Capture",
    stages: [
      "If your last seed falls in an empty house of yours, you capture my seeds opposite. Capture 4.",
      "Your house must be empty, and mine must have seeds. Find the capture.",
      "There are two captures here. Choose the bigger one.",
      "You can also capture after going right round. Put 5 seeds in your oasis with one move.",
    ],
  },
  "mancala-ending": {
    title: "The end",
    stages: [
      "The game ends when the player to move has no seeds. Sow your last one and win!",
      "Only the oases count, not the seeds left in the houses. Who won this game?",
      "It also ends if my row is empty and none of your houses can reach it. Who won?",
      "You are 2 seeds behind, with 3 left to sow. Win the game!",
    ],
  },
  "mancala-defend": {
    title: "Defend",
    stages: [
      "I capture too, and my seed is about to fall opposite your house 3. Save your seeds!",
      "Your own sowing can give me a capture. Find the move that leaves me nothing.",
    ],
  },
  "mancala-plan": {
    title: "Think ahead",
    stages: [
      "A capture ends your turn, so use your free move first. Put 5 seeds in your oasis before I play.",
      "A free move can empty the very house you need. Put 6 seeds in your oasis before I play.",
      "Aim at two of my houses, and I can save only one. Capture on your second move, whatever I do.",
    ],
  },
};
