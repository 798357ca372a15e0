export const ending = {
  board: "Board",
  beaten: (name: string): string => `You beat ${name} Tux! Your plant has grown.`,
  tryLesson: (title: string): string => `Good try! “Lesson: ${title}” will help.`,
  remarks: {
    champion: "You beat Champion Tux! There is nobody stronger.",
    "well-played": "Well played!",
    drawn: "So close! Shall we play again?",
    "good-try": "Good try! Shall we play again?",
    easier: "Good try! Shall we go a level down?",
    // Why a win did not beat the level.
    "ended-early": "To beat a level, play to the end.",
    handicap: "Well played! To beat the level, we start with the same seeds.",
    "other-start": "Well played! To beat the level, win from the usual start.",
    borrowed: "Well played! To beat the level, play every move yourself.",
    hint: "Well played! You had a hint. To beat the level, win without one.",
    undo: "Well played! You took a move back. To beat the level, win without that.",
    study: "Well played! I helped you study it. To beat the level, win on your own.",
    help: "Well played! To beat the level, win on your own from the start.",
  },
};
