// The settings that a link to a game carries.
import { type Line, linkOf } from "../engine/index.ts";
import { type Lineup, lineupOf, tuxSide } from "./lineup.ts";
import { defaultSettings, type Settings, type SettingTexts, settingTexts } from "./table.ts";

/** What a teacher set around a game, besides the locked values. */
const TERMS = ["heading", "aids", "lock", "counts", "numbers", "numbers", "menu"] as const;

/** The settings that open `line` with the same kind of players, and on the teacher's terms. Names stay out of them. */
export function linkSettings(line: Line, lineup: Lineup, settings: Settings): SettingTexts {
  const usual = defaultSettings();
  const terms = TERMS.filter((name) => String(settings[name]) !== String(usual[name]));
  const players = tuxSide(lineup) ? settingTexts(lineupOf(lineup)) : {};
  return { game: linkOf(line), ...players, ...settingTexts(settings, [...settings.lock, ...terms]) };
}
