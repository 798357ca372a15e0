/** Choosing seeds, and taking a board to another page. */
export const looks = {
  seeds: "Seeds",
  /** By board, the seeds that come with it. */
  own: { wood: "Ouri seeds", "egg-box": "Beans", earth: "Pebbles" },
  kinds: { maize: "Maize", cowries: "Shells", marbles: "Marbles" },
  toEarn: "Seeds still to earn",
  goals: {
    maize: (count: number): string => `is yours after ${count} lessons.`,
    cowries: (count: number): string => `are yours after ${count} puzzles.`,
    marbles: (level: number): string => `are yours when you beat level ${level}.`,
  },
  embed: {
    title: "For a page or a worksheet",
    diagram: "Paste this code into a web page to show the board alone.",
    replay: "Paste this code into a web page to show the game, move by move.",
    needsScript: "Put the file sementes-board.js beside that page.",
    name: "The board’s code",
    copy: "Copy the HTML",
    save: "Save as picture",
    file: "sementes-board.png",
  },
};
