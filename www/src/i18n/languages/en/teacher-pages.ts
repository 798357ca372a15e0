export const teacherPages = {
  navigation: "For teachers",
  pageLanguage: "Language of this page",
  schoolClass: "Your class",
  undo: "Undo",
  dismiss: "Dismiss",
  pages: {
    teachers: {
      tab: "Task",
      title: "Set a task",
      summary: "Choose what your pupils will do, and send it to them. Nobody needs an account.",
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
    help: "Paste a list or a piece of a spreadsheet, type names with commas between them, or drop a CSV file here.",
    openFile: "Open a CSV file",
    table: "The list, row by row",
    pupil: "Pupil",
    column: (number: number) => `Column ${number}`,
    join: "How the ticked columns go together",
    leftOut: "left out",
    rowsLeftOut: (rows: number) => (rows === 1 ? "1 row left out" : `${rows} rows left out`),
    repeated: (names: string) => `Repeated names were numbered: ${names}. If it is the same pupil, untick the repeat.`,
    tooLong: (characters: number, rows: number) =>
      `That is over ${characters} characters or ${rows} rows, so it was not taken. Paste only the names.`,
    notText: "That file is not text. Save the spreadsheet as CSV, or copy its cells and paste them here.",
    nameTooLong: (start: string, most: number) =>
      `“${start}…” is over ${most} characters. Put each name on its own line.`,
  },
  stalled:
    "This page has not started: one of its scripts is slow to arrive, or failed to load. Check the connection and reload it. If that does not help, whoever runs the site should upload all its files again, and serve .js files as JavaScript.",
  modelWritten:
    "These pages and their translations were written by an AI model. No teacher or native speaker has reviewed them.",
};
