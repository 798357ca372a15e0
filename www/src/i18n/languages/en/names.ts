export const names = {
  language: "English",
  rules: { oware: "Oware", "ouri-pt": "Portuguese Ouri", mancala: "Classroom Mancala", kalah: "Kalah" },
  opponents: { tux: "Tux", human: "Two players" },
  speeds: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
  master: "Master",
  level: (level: number): string => `Level ${level}`,
  settings: {
    rules: "Game",
    seeds: "Seeds a house",
    opponent: "Opponent",
    level: "Level",
    first: "Who starts",
    position: "Starting position",
    lang: "Language",
    speed: "Speed",
    sound: "Sound",
  },
};
