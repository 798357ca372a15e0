export const teacherPages = {
  navigation: "For teachers",
  pageLanguage: "Language of this page",
  pages: {
    teachers: {
      tab: "Activity",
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
  modelWritten:
    "These pages and their translations were written by an AI model. No teacher or native speaker has reviewed them.",
};
