export const wordpress = {
  description: "Oware and Mancala: a game, lessons or puzzles.",
  activity: "Activity",
  none: "None",
  basics: "All the basic lessons",
  more: "For more choices, make a shortcode:",
  teachersPage: "teachers’ page",
};
