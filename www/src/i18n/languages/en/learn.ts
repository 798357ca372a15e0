import type { Goal } from "../../../engine/index.ts";
import { moves, plural, seeds, times } from "./grammar.ts";

const all = (count: number): string => (count === 2 ? "both" : `all ${count}`);

export const learn = {
  themes: {
    take: "Take the most",
    again: "Extra turns",
    defend: "Defend",
    combo: "One big turn",
    plan: "Two turns ahead",
    ending: "Win the ending",
  },
  grades: ["First steps", "Easy", "Medium", "Hard"],
  /** A puzzle's goal, on paper or as Tux says it. */
  goal(goal: Goal, oasis: boolean, tuxSpeaks = false): string {
    const [him, plays, his] = tuxSpeaks ? ["me", "I play", "my"] : ["Tux", "Tux plays", "his"];
    const gather = (count: number) => (oasis ? `Add ${seeds(count)} to your oasis` : `Harvest ${seeds(count)}`);
    switch (goal.kind) {
      case "repeat":
        return "Keep sowing until we are back where we began.";
      case "take-most":
        return oasis ? "Add the most seeds to your oasis with one move." : "Harvest the most seeds with one move.";
      case "take-in-one-turn":
        return `${gather(goal.seeds)} before ${plays}.`;
      case "take-in-two-turns":
        return `${gather(goal.seeds)} in two turns, whatever ${plays}.`;
      case "leave-nothing":
        return `Leave ${him} nothing to ${oasis ? "capture" : "harvest"} on ${his} next turn.`;
      case "extra-turns":
        return `Make your last seed fall in your oasis ${plural(goal.count, { one: "once more", other: "# times in a row" })}.`;
      case "wait":
        return `Give ${him} no seeds ${plural(goal.count, { one: "with this move", other: "for # moves" })}.`;
      case "win-in-turns":
        return plural(goal.count, {
          one: "Win the game with this move.",
          other: `Win the game in # moves, whatever ${plays}.`,
        });
      default:
        return `Win the game, whatever ${plays}.`;
    }
  },

  puzzles: "Puzzles",
  journey: "My journey",
  daily: "Puzzle of the day",
  assignment: "My task",
  lessonsName: "Lessons",
  lesson: (title: string) => `Lesson: ${title}`,
  puzzle: (number: number) => `Puzzle ${number}`,
  ofTotal: (count: number, total: number) => `${count} of ${total}`,
  done: "done",
  allLearned: "You know how to play! Shall we?",
  strategyLearned: "You know all my tricks now!",
  puzzlesWelcome: "Shall we solve some puzzles?",
  playTux: (level: string) => `Play Tux: ${level}`,
  nextPuzzle: "Next puzzle",

  next: "Next",
  skip: "Leave for later",
  tryAgain: "Try again",
  draw: "Draw",
  praise: ["Well done!", "That’s it!", "Great!", "Exactly!", "Brilliant!"],
  goOn: "Good, go on!",
  look: "Look!",
  nowYou: "Your turn!",
  showMe: "Show me",
  watch: "See what happens:",
  notYet: "Not yet.",
  sowed: { south: (house: number) => `You sow house ${house}.`, north: (house: number) => `I sow my house ${house}.` },
  fellIn: {
    south: (house: number) => `The last seed fell in your house ${house}.`,
    north: (house: number) => `The last seed fell in my house ${house}.`,
  },
  fellInOther: {
    south: (house: number) => `The last seed fell in your house ${house}, not in mine.`,
    north: (house: number) => `The last seed fell in my house ${house}, not in yours.`,
  },
  fellInOasis: "The last seed fell in your oasis.",
  took: {
    south: (count: number, oasis: boolean) => `You ${oasis ? "captured" : "harvested"} ${seeds(count)}.`,
    north: (count: number, oasis: boolean) => `I ${oasis ? "captured" : "harvested"} ${seeds(count)}.`,
  },
  feats: {
    safe: "Now I can’t take any of your seeds.",
    repeated: "The board is just as it was at the start.",
    fed: "Thank you! Now I can play.",
    waited: "All your seeds stayed with you.",
    stored: (count: number) => `You put ${seeds(count)} in your oasis.`,
    inAll: (count: number) => `That makes ${count} in all.`,
    playedAgain: (count: number) => plural(count, { one: "You play again!", other: "# times in a row!" }),
  },
  outcomes: {
    south: (yours: number, mine: number) => `You win, ${yours} to ${mine}.`,
    north: (yours: number, mine: number) => `I win, ${mine} to ${yours}.`,
    draw: (yours: number, mine: number) => `It’s a draw, ${yours} to ${mine}.`,
  },
  flaws: {
    empty: "That house is empty.",
    "must-feed": "That one doesn’t reach me.",
    "other-row": "Choose from your own row, next to the big numbers.",
    "single-seed": "That house has only one seed, and another has more.",
    "grand-slam": "That would harvest the whole row. Play another house.",
    "own-row": "The last seed fell in your own row, where you can’t harvest.",
    "not-two-or-three": (count: number) => `My house now has ${count}, not 2 or 3.`,
    forfeited: "That would take all my seeds, so it takes none.",
    "too-slow": (count: number) =>
      plural(count, {
        one: "That move doesn’t win: the game goes on.",
        other: "That way I hold out for more than # moves.",
      }),
    "must-now-feed": "Your seeds can reach my empty row, so you must feed me.",
    "gives-away": "That passes seeds to my row.",
    "runs-out": (count: number, needed: number) =>
      `That way your seeds last only ${moves(count)}, and you need ${needed}.`,
    "whose-house": (house: number) => `That number is your house ${house}. Press my house ${house} itself!`,
    "not-empty": "The last seed fell in a house that wasn’t empty.",
    "nothing-opposite": "Your house was empty, but so was mine opposite.",
    "too-few": (count: number, oasis: boolean) =>
      `That ${oasis ? "brings you" : "harvests"} ${seeds(count)}. Another house gives more!`,
    exposed: (count: number, oasis: boolean) => `That lets me ${oasis ? "capture" : "harvest"} ${seeds(count)}!`,
    "falls-short": (count: number, needed: number) =>
      `That way you get ${count ? `only ${seeds(count)}` : "nothing"}, and you need ${needed}.`,
    "turn-ends": (count: number, needed: number) =>
      count
        ? `That way you end in your oasis only ${times(count)}, and you need ${needed}.`
        : "The last seed missed your oasis, so it’s my turn.",
  },

  congratulations: "Congratulations!",
  lessonDone: "Lesson done!",
  lessonsDone: (count: number, total: number) => `You have done ${count} of the ${total} lessons.`,
  setDone: "All solved!",
  morePuzzles: "More puzzles",
  dailyDone: "Solved!",
  anotherTomorrow: "There’s another one tomorrow.",
  assignmentDone: "Task done!",
  lessonsFinished: (count: number) =>
    count === 1 ? "You finished the lesson." : `You finished ${all(count)} lessons.`,
  puzzlesSolved: (count: number) => (count === 1 ? "You solved the puzzle." : `You solved ${all(count)} puzzles.`),
  doAgain: "Do it again",
  notFinished: "Not finished yet",
  doneSoFar: (count: number, total: number) => `You have done ${count} of ${total}.`,
  goOnWithTask: "Go on",
  nextPupil: "Next pupil",
  firstTries: (count: number) => plural(count, { one: "1 star", other: "# stars" }),
  firstTryOf: (count: number, total: number) =>
    total > 1 ? `${count} of ${total} at the first try!` : "At the first try!",

  sown: "Your seed grows as you learn!",
  growing: "Look how your plant is growing!",
  newSeeds: "New seeds to play with!",
  inFlower: "Your plant is in full flower!",
  otherGame: "Another game",
  starsMean: "A star is for a lesson or puzzle done right at the first try.",
  levelBeaten: "Level beaten",
  fairWin: "A level counts when you beat Tux from the usual start, with no hints and no undoing.",
  askToClear: {
    title: "Clear progress",
    text: "Shall I forget your lessons, puzzles and levels, and start a new game? I can’t bring them back.",
    yes: "Yes, clear them",
    no: "No, keep them",
  },
  cleared: "Progress cleared.",
};
