import { plural } from "./grammar.ts";

const outcomes = {
  first: "right first time",
  after: "right after tries",
  unknown: "done, tries unknown",
  undone: "not done",
};

interface GameResult {
  outcome: "won" | "drawn" | "lost" | "played";
  seeds: number;
  against: number;
  level: number;
  isAided: boolean;
}

export const classPage = {
  selfReported:
    "Pupils report their own results, and nothing checks them: use them to teach, not to grade. They live only in this browser, on this device, so save a backup.",
  views: { results: "Results", pupils: "Pupils", keeping: "Class and backup" },
  myClass: "My class",
  newClass: "New class",
  pupilCount: (count: number) => plural(count, { one: "# pupil", other: "# pupils" }),
  setTask: "Set a task",
  firstClass: "Start with your class",
  makeClass: "Make the class",
  takeIn: "Already have hand-ins?",

  scan: "Scan hand-ins",
  pointCamera: "Point the camera at each pupil’s code. It stays open.",
  notHandIn: "That code is not a hand-in.",
  doneScanning: "Done",
  tryAgain: "Try again",
  cameraFaults: {
    refused:
      "The camera was refused. Allow it in the browser’s settings for this site, beside the address, and try again.",
    missing: "No camera answers. Close any other app that is using it, and try again.",
    insecure: "Browsers give the camera only to sites whose address begins with https.",
    notLoaded: "The code reader did not load. Check the connection, and try again.",
  },
  withoutCamera: "Without it, pupils press “Send”, and you paste their messages on the class page.",

  paste: "Paste hand-ins",
  pasteHint: "Links, or a chat",
  taken: (who: string) => `Received: ${who}`,
  repeated: (who: string) => `Already here: ${who}`,
  asking: (who: string) => `Hand-in from ${who}. Who is opening it?`,
  amTeacher: "I am the teacher: add it",
  notTeacher: "Is this your own work?",
  restore: "Carry on playing here",
  noneFound: "There is no hand-in in this text.",
  noneTaken: "Nobody was added.",
  bystanders: (names: string) => `They use the same tablet but did not do this task, so they were left out: ${names}.`,
  addAnyway: "Add them too",
  noneRead: "No hand-in could be read.",
  chatTooLong: (most: number) => `This text is over ${most.toLocaleString("en")} characters. Paste it in parts.`,
  takenCount: (count: number) => plural(count, { one: "Hand-in received.", other: "Hand-ins of # pupils received." }),
  takenUnplaced: (who: string) => `Kept, but whose is it? ${who}`,
  toCheck: "To check",
  moreParts: (who: string, parts: number) => `${who}: this hand-in has ${parts} codes. Ask for the next one.`,
  noClassesHere: "This browser has no classes. If yours are in another one, scan from the class page there.",
  notKept: "Nothing was added: this browser would not store it. Free some space, or leave private browsing.",
  full: (most: { classes: number; handIns: number }) =>
    `Nothing was added: a device holds up to ${most.classes} classes and ${most.handIns.toLocaleString("en")} hand-ins. Delete an old class first.`,
  unread: {
    damaged: (whose: string) => `${whose}: damaged or cut short. Ask for it again.`,
    newer: (whose: string) => `${whose}: from a newer version of Sementes. Open it on the site that it came from.`,
  },
  line: (number: number) => `Line ${number}`,
  andMore: (count: number) => `And ${count} more.`,

  noneYet: "No hand-ins yet",
  steps: [
    "Press “Set a task”, and show the class its QR code.",
    "Each pupil taps their own name, does the task, and presses “Hand in”.",
    "Press “Scan hand-ins” and walk past the tablets, or paste what they sent you.",
  ],
  task: "Task",
  everything: "Everything",
  csv: "Spreadsheet (CSV)",
  handedInCount: (count: number, total: number) => `Handed in: ${count} of ${total}`,
  missing: "Not handed in:",
  outcomes,
  afterKey: "right after tries (how many)",
  mark({ outcome, tries }: { outcome: keyof typeof outcomes; tries: number }): string {
    if (outcome === "after") return `right at try ${tries}`;
    return outcome === "undone" && tries > 0 ? "tried, not done" : outcomes[outcome];
  },
  hardest: "What was hardest",
  noneHard: "No wrong answers were recorded.",
  missedBy: (missed: number, tried: number) => `${missed} of ${tried} got it wrong at first.`,
  lesson: "lesson",
  handedIn: "Handed in",
  yes: "yes",
  no: "no",
  total: "Total",

  questions: (count: number) => plural(count, { one: "Whose is this hand-in?", other: "Whose are these # hand-ins?" }),
  questionsHelp: "The name alone does not say. Until you answer, it counts for nobody.",
  questionsElsewhere: "There are hand-ins to check in:",
  whoIs: (name: string) => `Who is “${name}”?`,
  someoneElse: "Someone else…",
  choose: "Choose a pupil…",
  newPupil: (name: string) => `New pupil: ${name}`,
  confirm: "Confirm",
  addOne: "Add as a new pupil",
  addAll: (count: number, name: string) => `Add ${count} new pupils to ${name}`,
  allFrom: (name: string, count: number) => `All are from ${name} (answers ${count})`,
  notMine: "Not my pupil: delete",
  unknownClass: "Its class is not on this device. If you made it on another, open that device’s backup here.",
  adoptClass: "Start that class here",

  game: "game",
  games: "Games",
  gamesPlayed: "Games finished",
  gamesWon: "Games won",
  noGame: "no game finished",
  gameResult: ({ outcome, seeds, against, level, isAided }: GameResult) =>
    `${{ won: "won", drawn: "drew", lost: "lost", played: "played" }[outcome]} ${seeds}–${against} (${level ? `level ${level}` : "two players"}${isAided ? ", with help" : ""})`,
  sendAgain: "Send this task again",
  deleteTask: "Delete this task",

  sendList: "The list on the tablets",
  sendListHelp: "Each task’s QR code carries the list. You can also give it to the tablets once, beforehand.",
  addPupils: "Add pupils",
  addNames: "Add to the class",
  alreadyListed: (count: number) =>
    plural(count, { one: "One is in the class already.", other: "# are in the class already." }),
  tooManyPupils: (most: number) => `A class takes up to ${most} pupils.`,
  joined: "joined on a tablet",
  handInCount: (count: number) => plural(count, { one: "# hand-in", other: "# hand-ins" }),

  overTheTerm: "Over the term",
  outOf: (count: number, total: number) => `${count} of ${total}`,
  tasksHandedIn: "tasks handed in",
  notHandedIn: "not handed in",
  noTask: "No task",
  olderHandIns: (tasks: number) => `Earlier hand-ins (${tasks} tasks)`,
  partsMissing: (count: number) => plural(count, { one: "one code is missing", other: "# codes are missing" }),
  move: "Move…",
  deleteHandIn: "Delete this hand-in",
  thisPupil: "This pupil",
  mergeWith: "Merge with…",
  handsInAs: "Hands in as",
  separate: "This is someone else",
  remove: "Remove pupil",
  confirmRemove: (name: string) => `Remove ${name} and their results from this device?`,

  made: (name: string) => `${name} was made.`,
  added: (count: number, name: string) =>
    `${name}: ${plural(count, { one: "# pupil added", other: "# pupils added" })}.`,
  answered: (count: number) => `${count} questions answered.`,
  countsFor: (name: string) => `It now counts for ${name}.`,
  renamed: (name: string) => `${name} was renamed.`,
  merged: (one: string, other: string) => `${one} was merged with ${other}.`,
  separated: (name: string) => `“${name}” is to be checked.`,
  deleted: (name: string) => `Deleted: ${name}.`,

  thisClass: "This class",
  className: "Name of the class",
  deleteClass: "Delete this class",
  neverBackedUp: "No backup has been saved yet.",
  workSince: (day: string) => `There is new work since the backup of ${day}.`,
  backedUp: (day: string) => `No class has changed since the backup of ${day}.`,
};
