import type { Who } from "../../who.ts";

export const game = {
  pickAHouse: "Pick a house.",
  invitation: "New here? I can teach you!",
  learn: "Learn to play",
  notYours: "That house is not yours. Yours have a ring round them.",
  notAHouse: "Those seeds stay there. Pick a house.",
  undone: "Move taken back.",

  endTitle: "End early",
  resign: (who: Who): string => (who.isYou ? "Resign" : `${who.name} resigns`),
  stopAndCount: "Stop and count",
  proposeCycle: "Propose an ending",
  endHelp: {
    resign: "The other player wins.",
    count: "For when time is up.",
    cycle: "For when the seeds only go round and round.",
  },
  askResign: (who: Who): string => `${who.isYou ? "Do" : `${who.name}, do`} you want to resign, and lose this game?`,
  askCount: (takesRows: boolean): string =>
    `Stop now and count? ${takesRows ? "Each takes their own row." : "Only the oases count."}`,
  askRepeated: "This position has come up before. End the game, each taking their own row?",
  askProposed: "Do you both agree to end the game, each taking their own row?",
  playingOn: "The game goes on.",
  cycleRefused: {
    "too-soon": "Tux plays on: it is too soon to call this a cycle.",
    hopeful: "Tux plays on: he thinks he can do better.",
  },
};
