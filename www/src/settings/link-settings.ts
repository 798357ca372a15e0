// The settings that a link to a game carries.
import { type Line, linkOf } from "../engine/index.ts";
import { type Lineup, lineupOf, tuxSide } from "./lineup.ts";
import { defaultSettings, type Settings, type SettingTexts, settingsWhere, settingTexts } from "./table.ts";

/** The settings that open `line` with the same kind of players, and on the teacher's terms. Names stay out of them. */
export function linkSettings(line: Line, lineup: Lineup, settings: Settings): SettingTexts {
  const usual = defaultSettings();
  const terms = settingsWhere(({ isTerm }) => isTerm).filter((name) => String(settings[name]) !== String(usual[name]));
  const players = tuxSide(lineup) ? settingTexts(lineupOf(lineup)) : {};
  return { game: linkOf(line), ...players, ...settingTexts(settings, [...settings.lock, ...terms]) };
}
