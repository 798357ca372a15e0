// What a pupil chose. Preferences hold for the whole site, and the choice of game for one activity.
import { readSettings, type Settings, type SettingTexts } from "../settings/settings.ts";
import type { Format, Store } from "./store.ts";

const PREFERENCES = ["lang", "speed", "sound"] as const;
const CHOICES = ["rules", "seeds", "opponent", "level", "first"] as const;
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

export function isPreference(name: keyof Settings): boolean {
  return PREFERENCES.some((preference) => preference === name);
}

/** The stored settings that the pupil is free to choose. */
export function loadSettings(store: Store, activity: string, locked: readonly string[]): Partial<Settings> {
  const { preferences, choices } = store.read(KEY, SAVED_SETTINGS) ?? NONE;
  const free = [...PREFERENCES, ...CHOICES].filter((name) => !locked.includes(name));
  return readSettings(texts({ ...preferences, ...choices[activity] }, free)).given;
}

export function saveSettings(store: Store, activity: string, settings: Settings, changes: Partial<Settings>): void {
  const { preferences, choices } = store.read(KEY, SAVED_SETTINGS) ?? NONE;
  const others = Object.entries(choices).filter(([name]) => name !== activity);
  const updated = Object.fromEntries([...others, [activity, texts(settings, CHOICES)]].slice(-MOST_ACTIVITIES));
  store.write(KEY, SAVED_SETTINGS, {
    preferences: { ...preferences, ...texts(changes, PREFERENCES) },
    choices: CHOICES.some((name) => name in changes) ? updated : choices,
  });
}

function texts(values: Partial<Record<keyof Settings, unknown>>, names: readonly (keyof Settings)[]): SettingTexts {
  return Object.fromEntries(names.filter((name) => values[name]).map((name) => [name, String(values[name])]));
}
