export const guide = {
  contents: "Contents",
  lesson: {
    title: "A 50-minute lesson",
    aim: "For a class that has never seen the board. By the end, pupils can play a game and say where the last seed will land before they touch it. The times are a suggestion: the plan has not been tried in a classroom.",
    before:
      "You need a projector, and a device or a paper board for each pair. Each activity below opens the page that makes its link and QR code.",
    minutes: (from: number, to: number): string => `${from}–${to} min`,
    lessonLink: (title: string): string => `Lesson: ${title}`,
    puzzlesLink: (grade: string): string => `Puzzles: ${grade}`,
    gameLink: "A game for two players",
    paperLinks: { worksheet: "Worksheet", rules: "Rules on one page", board: "Board to print" },
    periods: {
      welcome: {
        title: "A game from far away",
        text: "Find Ghana and Cape Verde on a map, and tell the class that people there play by sowing seeds in rows of hollows. Ask whether anyone’s family knows such a game. Show the board: whose row is whose, and where each player keeps what they win.",
      },
      sow: {
        title: "Sow and count",
        text: "Do the first lesson together on the projector, counting aloud as each seed falls. Before every move, have the class point to where the last seed will land. Then let pairs practise the counting.",
      },
      take: {
        title: "Win seeds",
        text: "Pairs do two lessons, swapping roles: one says the move and why, the other presses. The game explains a wrong move, so let them be wrong. End by asking a pair to say the rule in their own words.",
      },
      puzzles: {
        title: "Think before you touch",
        text: "Pairs solve the easiest puzzles, on screen or on paper. Both must agree on a house before either presses it. Ask those who guess: “Where does the last seed land, and what will be there?”",
      },
      play: {
        title: "Play",
        text: "Pairs play each other, with the rules sheet beside them. A game may not finish in time: when you call the end, whoever has won more seeds is ahead. Listen for pupils who count before they move.",
      },
      talk: {
        title: "What did we find?",
        text: "Ask: which houses were safe, and which were not? How did you know without moving the seeds? Finish with one question from the mathematics below, answered by each pupil alone.",
      },
    },
    adaptTitle: "Fit it to your class",
    adapt: [
      "Ages 6 to 8: start with Classroom Mancala, use real beans first, and have pupils switch on, in Settings, the aid that shows where the last seed lands.",
      "Ages 11 and up: switch the aids off, choose harder puzzles, and ask for the opponent’s best reply before each move.",
      "No devices: teach from the rules sheet, then use the worksheet and paper boards or egg cartons.",
      "Next lesson: finish the other lessons, play Tux from level 1, and review one game together.",
    ],
  },
  mathematics: {
    title: "The mathematics in the game",
    intro:
      "There are no dice and nothing is hidden, so a pupil can check every claim by counting. In the pictures you are South, at the bottom, and the marked house is the one to play.",
    answer: "Answer",
    ideas: {
      counting: {
        title: "Counting on",
        text: "Add a house’s number to its seeds. In Oware, a sum up to 6 lands on your own side. From 7 to 12 it lands on the other side: take away 6 to get the house. Pupils move from counting one by one to adding.",
        question: "House 4 has 5 seeds. Where does the last one land, and what happens?",
        answer:
          "4 + 5 = 9, and 9 − 6 = 3: in North’s house 3, counted from North’s left. It then holds 2 seeds, which you harvest.",
      },
      bonds: {
        title: "Pairs that make 7",
        text: "In Classroom Mancala and Kalah the oasis comes after house 6. The last seed lands in it, and you play again, when a house’s number and its seeds add up to 7.",
        question: "Which houses let you play again? Which should you play first?",
        answer:
          "Houses 3 (3 + 4) and 5 (5 + 2). Play house 5 first: sowing house 3 would drop a seed in house 5 and spoil it.",
      },
      remainders: {
        title: "Laps and remainders",
        text: "In Oware a full house goes right round the board and skips the house that it came from. A lap is therefore 11 seeds, and the remainder after dividing by 11 tells how far on the last seed lands. With no remainder, it lands just behind where it started.",
        question: "House 6 has 14 seeds. Where does the last one land?",
        answer: "14 = 11 + 3: one lap and three houses more, in North’s house 3. It gets 2 seeds, one on each pass.",
      },
      halves: {
        title: "A total that never changes",
        text: "Oware has 48 seeds, and sowing neither makes nor loses any. That is why 25 wins: it is more than half. It also lets pupils find a number without counting it.",
        question:
          "You have harvested 19 seeds and North has 17. How many are on the board, and how many more do you need?",
        answer: "48 − 19 − 17 = 12 are on the board, and you need 6 of them.",
      },
      marching: {
        title: "A pattern that marches",
        text: "Put 3, 2 and 1 seeds in a line, with empty houses ahead, and sow the 3. The same pattern appears one house further on. Writers on Oware call this a marching group.",
        question: "Which longer patterns march? How many seeds do they have?",
        answer: "4, 3, 2, 1 does, and so does 5, 4, 3, 2, 1. The totals 6, 10 and 15 are triangular numbers.",
      },
      tree: {
        title: "Thinking ahead",
        text: "Choices multiply: a game of Oware can begin in 6 ways, and its first six moves can go 27,332 ways. In 2003 two researchers published the value of all 889,063,398,406 positions of Awari, a version with very similar rules. With perfect play it is a draw.",
        question: "How many ways can the first two moves go? Why is it 190 for three moves, and not 216?",
        answer:
          "6 × 6 = 36. On the third move, the house that South played first is often still empty, which leaves 5 choices.",
      },
    },
  },
  origins: {
    title: "Where the game comes from",
    topics: {
      family: {
        title: "A family of games",
        text: "Mancala is the name of several hundred games in which seeds are counted out and captured. The word comes from the Arabic naqala, “to move”. They are played across Africa, in parts of Asia and the Middle East, and in South America and the Caribbean: on boards, in holes dug in the ground, or in hollows cut into rock.",
      },
      africa: {
        title: "West Africa and Cape Verde",
        text: "Oware is West African. The Akan people of Ghana play it, and in Côte d’Ivoire it is called awelé. An account from 1803 describes a two-row game that is still played in Sierra Leone. Cape Verde has its own form, ouri, whose rules vary a little from island to island, and Cape Verdeans also play it in Portugal, Angola and the United States.",
      },
      atlantic: {
        title: "Across the Atlantic",
        text: "Enslaved Africans kept the game alive in the Caribbean, where it is called warri. A study of Barbados argues that meeting to play, which looked harmless, let enslaved men keep their African cultures and organise themselves against the plantations.",
      },
      age: {
        title: "How old is it? That is disputed",
        text: "You will often read that mancala is 7,000 years old, or comes from ancient Egypt. The games historian Alex de Voogt finds that the evidence confirms hundreds of years, but not yet thousands, and doubts that all these games share one origin. It is a good question for older pupils: how could we know that a row of holes in a stone was a game, or when it was cut?",
      },
      schools: {
        title: "In schools today",
        text: "Portuguese schools have held ouri tournaments, whose rules are our Portuguese Ouri. São Paulo’s municipal schools took up awelé in 2016 and hold a yearly festival. Teachers there use it for African history and culture, which Brazil’s Law 10.639 of 2003 requires schools to teach.",
      },
      kalah: {
        title: "A modern cousin",
        text: "Kalah is not a traditional African game: William Julius Champion Jr. devised it in the United States in 1940, from older mancala games. Our Classroom Mancala is close to it. For a lesson on African heritage, choose Oware.",
      },
    },
  },
  sources: {
    title: "Sources",
    note: "Each was read in a stored copy, and the longer ones only in their abstract or opening pages, so a link may have moved. The numbers in the questions are checked with this game’s own engine.",
    cited: (number: number): string => `Source ${number}`,
  },
};
