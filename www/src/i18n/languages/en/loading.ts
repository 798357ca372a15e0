export const loading = {
  loading: "Loading the game…",
  tuxIsLate: "Tux is still on his way. He will be here in a moment.",
  failed: "Part of the game has not arrived.",
  tryAgain: "Try again",
};
