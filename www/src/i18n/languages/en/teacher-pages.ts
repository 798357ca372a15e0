export const teacherPages = {
  navigation: "For teachers",
  pageLanguage: "Language of this page",
  schoolClass: "Your class",
  undo: "Undo",
  dismiss: "Dismiss",
  pages: {
    teachers: {
      tab: "Task",
      title: "Set up an activity",
      summary: "Choose what your pupils will do, then copy a link or download a file. Nobody needs an account.",
    },
    paper: {
      tab: "Print",
      title: "Print-outs",
      summary: "Worksheets, the rules, a board and a score sheet, on A4 paper. They print well in black and white.",
    },
    class: {
      tab: "Class",
      title: "Class results",
      summary: "Gather what your pupils hand in, and see who needs help with what.",
    },
    tournament: {
      tab: "Tournament",
      title: "Tournament",
      summary: "Pairings, a clock and standings, for wooden boards or for ours.",
    },
    guide: {
      tab: "Guide",
      title: "Teachers’ guide",
      summary: "Six ready sessions, the mathematics in the game, and where it comes from.",
    },
  },
  theme: "Theme",
  grade: "Difficulty",
  anyTheme: "All themes",
  anyGrade: "All, mixed",
  from: "From number",
  to: "To number",
  nextPuzzles: "Next ones",
  noPuzzles: "This game has no puzzles.",
  print: "Print",
  qrLabel: "QR code of the link",
  project: "Show for the projector",
  troubles: {
    "not-kept": "This browser is not keeping changes. Save a file before you close or reload the page.",
    damaged: "Some stored data was damaged. It was set aside, not deleted.",
    newer: "Some stored data came from a newer version. It was set aside, not deleted.",
  },
  nameList: {
    namesHelp: "Paste a spreadsheet column or a list, or type names with commas between them.",
    reading: "This list can be read in several ways",
    repeated: (names: string) => `Repeated names were numbered: ${names}. If it is the same pupil, delete the repeat.`,
    leftOut: (lines: string) => `Not taken as names: ${lines}`,
    listTooLong: (most: number) => `This text is over ${most} characters long. Paste only the names.`,
    nameTooLong: (start: string, most: number) =>
      `“${start}…” is over ${most} characters. Put each name on its own line.`,
  },
  stalled:
    "This page has not started: one of its scripts is slow to arrive, or failed to load. Check the connection and reload it. If that does not help, whoever runs the site should upload all its files again, and serve .js files as JavaScript.",
  modelWritten:
    "These pages and their translations were written by an AI model. No teacher or native speaker has reviewed them.",
};
