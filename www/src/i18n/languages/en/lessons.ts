export const lessons = {
  /** By a lesson's topic, which games share, unless its id has a title of its own. */
  titles: {
    sow: "Sow",
    count: "Count ahead",
    harvest: "Harvest",
    single: "A single seed",
    chain: "Chains",
    win: "Reach 25",
    lap: "A full lap",
    forfeit: "Never take all",
    feed: "Feed",
    slam: "Take them all",
    cycle: "Round and round",
    defend: "Defend",
    plan: "Think ahead",
    kroo: "The kroo",
    shield: "Stop a kroo",
    reserve: "Moves in reserve",
    starve: "Starve my row",
    "oware-ending": "Count the ending",
    oasis: "The oasis",
    again: "Extra turns",
    capture: "Capture",
    ending: "The end",
  },
  /**
   * Tux says these, in a dozen words or so: one for each stage in src/teach/lessons/table.rs.
   * One that names a house of his is given its number, which depends on how the board is numbered.
   */
  stages: {
    "oware-sow": [
      "Press house 2 to sow.",
      "One seed in each house. Reach house 6!",
      (house: number) => `The seeds go on into my row. Reach my house ${house}!`,
      "The board is full. Sow any house!",
    ],
    "oware-count": [
      "Count from house 2. Where does the last seed fall?",
      "Skip the big pits. Where does house 5’s last seed fall?",
      "Where does house 3’s last seed fall?",
      "Round and back! Where does house 6’s last seed fall?",
      "A big one! Where does house 4’s last seed fall?",
    ],
    "oware-harvest": [
      "Make 2 in my house with your last seed. Harvest them!",
      "You can harvest 3 too. Only in my row!",
      "Only 2 or 3 will do. Find the harvest!",
    ],
    "ouri-single": [
      "A single seed must wait. Sow the fuller house.",
      "With only single seeds, any may go. Reach house 5!",
      "House 6 must wait. Find another harvest!",
    ],
    "oware-chain": [
      "The house before counts too. Harvest both!",
      "A long chain of 2s and 3s! Harvest 9 seeds.",
      (house: number) => `My house ${house} breaks the chain. Find the biggest harvest.`,
    ],
    "oware-win": ["The first to 25 wins. You have 23!", "You have 22. Win with one move!"],
    "oware-lap": [
      "A lap skips its own house. Sow house 3!",
      "A lap takes 11. Where does house 2’s last seed fall?",
      "Go right round, and harvest 2.",
    ],
    "oware-forfeit": [
      "You may never harvest all my seeds. Try house 6!",
      "Harvest, but leave me some seeds.",
      "Find the biggest harvest that leaves me some.",
    ],
    "oware-feed": [
      "My row is empty. You must give me seeds!",
      "Only one house reaches me. Which one?",
      "If you can’t feed me, you keep your row. Sow!",
    ],
    "ouri-slam": [
      "You may harvest all my seeds. Then you play again!",
      "It’s still your turn. Now you must feed me!",
      "Harvest everything. If you can’t feed me, the game ends.",
    ],
    "oware-cycle": [
      "Keep sowing your seed. Will it ever end?",
      "Let’s stop, and each keep our own row. Who wins?",
      "Add each row to its store. Who wins?",
    ],
    "oware-defend": [
      "I harvest too! Save your house 2.",
      "A house with 3 is safe. Save both with one move!",
      "Sow with care. Leave me nothing to harvest.",
    ],
    "ouri-defend": [
      "I harvest too! Save your house 2.",
      "Sow with care. Leave me nothing to harvest.",
      "My single seed must wait too. Leave me nothing!",
    ],
    "oware-plan": [
      "Picture my only move. Then harvest on your second.",
      "House 6 needs one more seed. Fill it, then harvest!",
      "Now I have two choices. Harvest on your second move.",
    ],
    "ouri-plan": [
      "Picture my only move. Then harvest on your second.",
      "Now I have two choices. Harvest on your second move.",
    ],
    "oware-kroo": [
      "A kroo is a house that goes right round. Sow yours!",
      "This kroo can grow. Add a seed, then harvest 6.",
      "Your kroo harvests 7 now. Make it harvest 10!",
    ],
    "oware-shield": [
      "My kroo is ready! Give it a seed, so it misses.",
      "My kroo aims at your house 5. Add a seed there!",
      "Where will my kroo end? Leave me nothing!",
    ],
    "oware-reserve": [
      "Seeds in your row are moves for later. Give me none!",
      "Single seeds last longest. Play 3 times, giving me nothing.",
      "Now play 5 times, giving me nothing.",
    ],
    "oware-starve": [
      "I’m down to one seed. Keep yours too far to feed me!",
      "Wait until I run out. Win in 2 moves.",
      "Harvest first, then wait. Win in 3 moves.",
    ],
    "oware-ending": [
      "Count each row with its store. Who wins if we stop?",
      "Count both endings. One draws, and one wins!",
      "You need 25, your row included. Win in 2 moves.",
    ],
    "mancala-sow": [
      "Press house 2 to sow.",
      "One seed in each house. Reach house 6!",
      "The board is full. Sow any house!",
    ],
    "mancala-oasis": [
      "This is your oasis. Drop a seed in it!",
      (house: number) => `The seeds go on into my row. Reach my house ${house}!`,
      "Skip my oasis. Go right round to your house 1!",
    ],
    "mancala-count": [
      "Count from house 2. Where does the last seed fall?",
      "Count your oasis too. Where does house 5’s last seed fall?",
      "Where does house 3’s last seed fall?",
      "Skip my oasis. Where does house 6’s last seed fall?",
      "A big one! Where does house 4’s last seed fall?",
    ],
    "mancala-again": [
      "End in your oasis, and you play again!",
      "Which house ends right in your oasis?",
      "The order matters. End in your oasis twice!",
      "Now end in your oasis three times!",
    ],
    "mancala-capture": [
      "End in your empty house. You capture my seeds opposite!",
      "Your house empty, mine with seeds. Find the capture!",
      "There are two captures. Choose the bigger one!",
      "Go right round, and capture!",
    ],
    "kalah-capture": [
      "End in your empty house. Capture that seed and mine opposite!",
      "Your house empty, mine with seeds. Find the capture!",
      "There are two captures. Choose the bigger one!",
    ],
    "mancala-ending": [
      "No seeds to play ends the game. Sow your last!",
      "Only the oases count. Who won?",
      "You can’t reach my empty row, so it’s over. Who won?",
      "You are 2 behind. Win the game!",
    ],
    "kalah-ending": [
      "An empty row ends the game. Sow your last seed!",
      "We each keep our own row. Keep yours, and win in 1 move!",
      "My row counts for me. Give me nothing, and win!",
    ],
    "mancala-defend": ["I capture too! Save your house 3.", "Sow with care. Leave me nothing to capture."],
    "kalah-defend": ["I capture too! Save your house 3.", "Sow with care. Leave me nothing to capture."],
    "mancala-plan": [
      "First earn another move. Then capture!",
      "Empty the house you need. Then capture!",
      "Aim at both my houses. I can save only one!",
    ],
    "kalah-plan": ["First earn another move. Then capture!", "Empty the house you need. Then capture!"],
  },
};
