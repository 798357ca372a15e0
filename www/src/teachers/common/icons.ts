/** For `icon()`. They stand apart from the game's, so that `sementes.js` does not carry them. */
export const TEACHER_ICONS = {
  screen: "M3 4h18M5 4v11h14V4M12 15v2.5M8 21l4-3.5 4 3.5",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
};
