// What a pupil chose. Preferences hold for the whole site, and the choice of game for one activity.

import { readSettings } from "../settings/read.ts";
import type { Settings, SettingTexts } from "../settings/table.ts";
import { SHOWN_AIDS, settingsWhere, settingTexts } from "../settings/table.ts";
import type { Format, Store } from "./store.ts";

const PREFERENCES = settingsWhere((row) => row.belongsTo === "pupil");
const CHOICES = settingsWhere((row) => row.belongsTo === "activity");
const MOST_ACTIVITIES = 100;

interface SavedSettings {
  preferences: SettingTexts;
  /** The activity that was changed last comes last. */
  choices: Record<string, SettingTexts>;
}

const KEY = "settings";
const NONE: SavedSettings = { preferences: {}, choices: {} };

const SAVED_SETTINGS: Format<SavedSettings> = {
  version: 1,
  read(data) {
    const { preferences, choices } = data as SavedSettings;
    const isTexts = (texts: SettingTexts) => Object.values(texts).every((text) => typeof text === "string");
    return [preferences, ...Object.values(choices)].every(isTexts) ? { preferences, choices } : undefined;
  },
};

/** Release 0.1.0 kept `show` under a key of its own. */
const RELEASED_AIDS: Format<string> = {
  version: 1,
  read: (data) => (Array.isArray(data) ? SHOWN_AIDS.filter((aid) => data.includes(aid)).join() : undefined),
};

/** The stored settings that the pupil is free to choose. */
export function loadSettings(store: Store, activity: string, locked: readonly string[]): Partial<Settings> {
  const { preferences, choices } = store.read(KEY, SAVED_SETTINGS) ?? NONE;
  const stored: SettingTexts = { show: store.read("aids", RELEASED_AIDS), ...preferences, ...choices[activity] };
  const free = [...PREFERENCES, ...CHOICES].filter((name) => !locked.includes(name));
  return readSettings(Object.fromEntries(free.map((name) => [name, stored[name]]))).given;
}

export function saveSettings(store: Store, activity: string, settings: Settings, changes: Partial<Settings>): void {
  const { preferences, choices } = store.read(KEY, SAVED_SETTINGS) ?? NONE;
  const others = Object.entries(choices).filter(([name]) => name !== activity);
  const updated = Object.fromEntries([...others, [activity, settingTexts(settings, CHOICES)]].slice(-MOST_ACTIVITIES));
  store.write(KEY, SAVED_SETTINGS, {
    preferences: { ...preferences, ...settingTexts(changes, PREFERENCES) },
    choices: CHOICES.some((name) => name in changes) ? updated : choices,
  });
}
