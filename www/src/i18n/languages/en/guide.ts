export const guide = {
  contents: "Contents",
  answer: "Answer",
  projectQuestion: "Project the question",
  sessions: {
    title: "Six sessions",
    intro:
      "Each is planned for 50 minutes, with a projector and a device for each pair. Pupils take turns under their own names, and the one who waits works on paper. The plan has not been tried in a classroom.",
    saoPaulo:
      "As we understand it, São Paulo’s city schools play Oware with one more rule: you may not play your last seeds if the opponent then has no house that can give you any back. If no other move is left, each takes their own row. They also number the houses 1 to 12, as do games here and these sessions; our lessons and puzzles number each row 1 to 6. We know this from a public program that follows their book, Mancala Awelé (2020), and have not seen the book’s rules: check before a festival.",
    inSaoPaulo: "Do you teach in São Paulo? One rule may differ: choose “São Paulo’s Awelé” above.",
    otherRules: (game: string) => `These sessions are not written for your house rules. They are shown for ${game}.`,
    aim: "Aim:",
    onScreen: "On screen:",
    gameForTwo: "a game for two, without aids",
    puzzles: (count: number): string => `${count} puzzles`,
    setTask: "Set this task",
    discuss: "To discuss",
    printOuts: { worksheet: "Worksheet", rules: "Rules", board: "Board", score: "Score sheet" },
    adaptTitle: "Fit it to your class",
    adapt: [
      "Ages 5 to 8: start with Classroom Mancala and real beans, and give each session twice the time. Under “Set this task”, tick “For the youngest”.",
      "Ages 11 and up: switch the aids off, hide the numbers of seeds, and ask for the opponent’s best reply before each move.",
      "Those who finish early: set the next puzzles of the same theme, a game against Tux or, in Oware, the last lessons, on strategy.",
      "No devices: teach from the rules sheet, and use the worksheets with paper boards or egg cartons.",
    ],
  },
  mathematics: {
    title: "The mathematics in the game",
    intro:
      "There are no dice and nothing is hidden, so a pupil can check every claim by counting. In the pictures you are South, at the bottom, and the marked house is the one to play.",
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
  curriculum: {
    title: "In the curriculum",
    intro: "For Brazil, the sessions work on these skills of the BNCC, given here in our words:",
    objectives: {
      EF01MA02: "Counting exactly or by estimate, in more than one way: sowing, and predicting the last seed.",
      EF02MA05:
        "Building basic facts of addition and subtraction, and using them in the head: a house’s number plus its seeds.",
      EF35EF01:
        "Playing popular games of Brazil and the world, those of African origin among them, and valuing that heritage.",
    },
    note: "We read these in others’ transcriptions, so check them against the official text. We have not read Portugal’s Aprendizagens Essenciais, and so cite none.",
  },
  readings: {
    title: "Our reading of the rules",
    intro:
      "Rules vary from place to place. Where our sources are silent or disagree, this is what we decided. Agree on these points before a tournament.",
    topics: {
      forfeit: {
        title: "Taking everything",
        text: "A move whose harvest would leave the opponent without seeds is allowed, and nothing at all is harvested, not even part of the chain. This is also the international rule.",
      },
      single: {
        title: "Single seeds",
        text: "The duty to feed comes first. If only a single seed can reach the empty row, it must be played.",
      },
      cycle: {
        title: "Going round in circles",
        text: "Either player may propose to end the game, at any time. When a position comes up a second time, the game asks. We added that the third time it ends without asking.",
      },
      lap: {
        title: "A full lap",
        text: "When the seeds go right round, the house that they came from gets one too.",
      },
      capture: {
        title: "Capturing",
        text: "A capture is automatic, and the last seed stays where it fell. If the house opposite is empty, nothing is captured.",
      },
      ending: {
        title: "The end",
        text: "A player who can reach the opponent’s empty row keeps the game going, but does not have to play that house.",
      },
      early: {
        title: "Ending early",
        text: "We added two endings for classes. A player may resign, and then loses. When time is up, the players stop and count: each takes their own row, except in Classroom Mancala, where only the oases count.",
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
