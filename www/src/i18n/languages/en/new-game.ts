export const newGame = {
  otherGames: "Other games",
  moreChoices: "More choices",
  clockHelp: "Each player has those minutes, and gains those seconds with each move.",
  clockAgainstTux: "You have those minutes, and gain those seconds with each move. Tux has no clock.",
  whoseHandicap: "Who gets a head start?",
  nobody: "Nobody",
  handicapSeeds: "Seeds already won",
  handicapAgainstTux: "A game with a head start does not count for the level.",
};
