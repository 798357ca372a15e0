/** The same as attributes and as URL parameters. They stand alone, so that a page can know them without the engine. */
export const SETTING_NAMES = [
  "rules",
  "seeds",
  "opponent",
  "level",
  "first",
  "position",
  "lang",
  "speed",
  "sound",
  "heading",
  "aids",
  "lock",
  "lesson",
  "puzzles",
  "game",
] as const;

export type SettingName = (typeof SETTING_NAMES)[number];
