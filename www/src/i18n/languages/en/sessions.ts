// A number in braces is one of North’s houses, which a class may know as 7 to 12.
export const sessions = {
  heading: (number: number, title: string): string => `Session ${number}: ${title}`,
  plans: {
    oware: {
      sow: {
        title: "Sow and count",
        aim: "say where the last seed will fall before touching any.",
        steps:
          "Find Ghana and Cape Verde on a map, and ask whose family knows a game of sowing. Do the first lesson together, counting each seed aloud. Then pairs take turns: one on the device, the other sowing beans on a paper board.",
        question:
          "Without touching the seeds: where does the last one of house 4 fall? Which houses reach the other row?",
        answer:
          "In North’s house {2}. Houses 3, 4, 5 and 6 reach it: their number and their seeds add up to more than 6.",
      },
      harvest: {
        title: "Harvest",
        aim: "find the move that harvests the most.",
        steps:
          "Show one harvest on the projector, and have a pupil say the rule in their own words. Pupils do the lessons and the puzzles, which are also on the worksheet. Ask those who guess: “Where does the last seed fall, and how many will be there?”",
        question: "Three of your houses harvest. Which harvests the most, and why do the others stop short?",
        answer:
          "House 3 harvests 5 seeds. Houses 5 and 6 harvest only 2: one chain stops at your own row, the other at a house with too many.",
      },
      whole: {
        title: "A whole game",
        aim: "play to the end, knowing what to do when seeds run short.",
        steps:
          "Show on the projector how an empty row is fed, do the lesson on taking everything together, and leave the others to the pairs. Keep half the time for a first game on paper boards, with the rules sheet at hand.",
        question:
          "House 6 seems to harvest 4 seeds, and house 5 only 2. Which do you play? Why might a game have such a rule?",
        answer:
          "House 5, which harvests 2. House 6 would leave North without seeds, so it harvests nothing. The rule lets the other player go on playing.",
      },
      defend: {
        title: "Defend",
        aim: "see the opponent’s harvest before it happens.",
        steps:
          "On the projector, have the class count North’s moves instead of their own. Pupils do the lesson and the puzzles. At the end each presses “Hand in”, and you see who has done what on the class page.",
        question: "Which of your houses is in danger, and how do you save it?",
        answer: "House 2: North’s house {6} would harvest 3 seeds there. Only sowing it saves them.",
      },
      plan: {
        title: "Think ahead",
        aim: "weigh a move together with the reply to it.",
        steps:
          "Begin with the puzzle that the class found hardest, from the class page. After the lessons and the puzzles, pairs start a game and write it on the score sheet. Type one into the game, and review it together.",
        question: "House 5 harvests 2 seeds. Is it a good move?",
        answer:
          "Look at the reply: North’s house {6} then harvests 6. Sowing house 1 or house 2 first leaves North nothing.",
      },
      tournament: {
        title: "Tournament",
        aim: "play fairly against the clock, and explain a decision.",
        steps:
          "Three rounds of 10 minutes fit, on any boards: the tournament page pairs the pupils and keeps the time. When it runs out, players stop and count. Finish with the diplomas, and look over the whole unit on the class page.",
        question: "Time is up, and North’s store is fuller. Who wins?",
        answer: "South. Each adds their own row to their store: 18 + 7 = 25 against 20 + 3 = 23.",
      },
    },
    mancala: {
      sow: {
        title: "Sow and count",
        aim: "say where the last seed will fall before touching any.",
        steps:
          "Tell the class that games of sowing are played across Africa, and ask whose family knows one. Do the first lesson together, counting each seed aloud. Then pairs take turns: one on the device, the other sowing beans on a paper board.",
        question:
          "Without touching the seeds: where does the last one of house 5 fall? Which houses put a seed in your oasis?",
        answer: "In North’s house 1, after passing your oasis. Houses 4, 5 and 6 put a seed in it.",
      },
      again: {
        title: "Play again",
        aim: "find the houses that end in the oasis, and put them in order.",
        steps:
          "Ask how many seeds each house needs to end in the oasis, and write the pairs on the blackboard until someone sees that they make seven. Pupils do the lesson and the puzzles, which are also on the worksheet.",
        question: "Three houses end in your oasis. In which order do you play again the most times?",
        answer: "6, 5, 6, 4, 6: that is 5 times in a row. Always play the ready house that is nearest the oasis.",
      },
      capture: {
        title: "Capture and finish",
        aim: "capture, and play a game to its end.",
        steps:
          "Show one capture on the projector, and have a pupil say the rule in their own words. After the lessons and the puzzles, pairs play a first game on paper boards, with the rules sheet at hand.",
        question: "Two of your houses capture. Which captures more?",
        answer:
          "House 3 captures 5 seeds, and house 1 captures 3. What counts is the house opposite the one where you end.",
      },
      defend: {
        title: "Defend",
        aim: "see the opponent’s capture before it happens.",
        steps:
          "On the projector, have the class look for North’s empty houses, and count North’s moves instead of their own. Pupils do the lesson and the puzzles. At the end each presses “Hand in”, and you see who has done what on the class page.",
        question: "Which of your houses is in danger? Find two ways to save it.",
        answer:
          "House 5: North’s house 1 would capture its 5 seeds. Sow it, or sow house 4, whose last seed spoils North’s count.",
      },
      plan: {
        title: "Think ahead",
        aim: "plan a turn of several moves before making the first.",
        steps:
          "Begin with the puzzle that the class found hardest, from the class page. After the lesson and the puzzles, pairs play a game and write it on the score sheet. Type one into the game, and review it together.",
        question: "House 1 captures 4 seeds. Can you win more before North plays?",
        answer:
          "Yes. Play 5, then 6, and only then 1: that puts 6 seeds in your oasis. A capture ends your turn, so it comes last.",
      },
      tournament: {
        title: "Tournament",
        aim: "play fairly against the clock, and explain a decision.",
        steps:
          "Three rounds of 10 minutes fit, on any boards: the tournament page pairs the pupils and keeps the time. When it runs out, players stop and count. Finish with the diplomas, and look over the whole unit on the class page.",
        question: "Time is up, and South’s row holds more seeds. Who wins?",
        answer: "North, by 14 to 12. Only the oases count.",
      },
    },
  },
  /** What takes the place of a plan’s words where the rules differ. */
  variants: {
    "ouri-pt": {
      whole: {
        question: "House 6 harvests North’s last 4 seeds. What happens next?",
        answer: "You keep them and play again, and you must feed the empty row. Only house 5 reaches it.",
      },
    },
    kalah: {
      sow: { answer: "In North’s house 2, after passing your oasis. Houses 3, 4, 5 and 6 put a seed in it." },
      capture: {
        answer: "House 3 captures 6 seeds, and house 1 captures 4: those opposite, and your last seed with them.",
      },
      plan: {
        question: "House 1 captures 5 seeds. Can you win more before North plays?",
        answer:
          "Yes. Play 5, then 6, and only then 1: that puts 7 seeds in your oasis. A capture ends your turn, so it comes last.",
      },
      tournament: {
        question: "Time is up, and North’s oasis is fuller. Who wins?",
        answer: "South. Each adds their own row to their oasis: 12 + 7 = 19 against 14 + 3 = 17.",
      },
    },
  },
};
