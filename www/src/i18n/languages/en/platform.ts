export const platform = {
  lms: {
    offline: "No connection. Keep this page open: your work will be sent when it is back.",
    waiting: "No connection. Your work is safe on this device. If you leave now, open this again here to send it.",
    arrived: "Your work has now reached the school's platform.",
    refused: "The school's platform is not saving your work. Tell your teacher.",
    noCredit: "This is a preview or a review. You can play, but it gives no score.",
    damaged: "The platform's copy of your last visit was damaged, so you start again. Your score is kept.",
    newer: "Your last visit was saved by a newer version. It stays as it is, and today's game will not be kept.",
  },
  /** For the teacher. `tries` is 0 where they were not counted. */
  report: {
    done: (tries: number): string => (tries > 0 ? `Done at try ${tries}` : "Done"),
    notDone: (tries: number): string => `Not done. Tries: ${tries}`,
    untried: "Not tried",
  },
};
