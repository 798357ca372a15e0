// What a pupil chose. Preferences hold for the whole site, and the choice of game for one activity.
import { readSettings } from "../settings/read.ts";
import { type Settings, type SettingTexts, SHOWN_AIDS, settingsWhere, settingTexts } from "../settings/table.ts";
import type { Activity } from "./activity.ts";
import { type Format, type Store, TEXTS } from "./store.ts";

const PREFERENCES = settingsWhere((row) => row.belongsTo === "pupil");
const CHOICES = settingsWhere((row) => row.belongsTo === "activity");
const MOST_ACTIVITIES = 100;

interface Stored {
  preferences: SettingTexts;
  /** The activity that was changed last comes last. */
  choices: Record<string, SettingTexts>;
}

const KEY = "settings";
const STORED: Format<Stored> = {
  version: 1,
  read(data) {
    const { preferences, choices } = data as Stored;
    const isSound = [preferences, ...Object.values(choices)].every((texts) => TEXTS.read(texts, 1));
    return isSound ? { preferences, choices } : undefined;
  },
};

/** Release 0.1.0 kept `show` under a key of its own. */
const RELEASED_AIDS: Format<string> = {
  version: 1,
  read: (data) => (Array.isArray(data) ? SHOWN_AIDS.filter((aid) => data.includes(aid)).join() : undefined),
};

export class SavedSettings {
  readonly #store: Store;
  readonly #tab: Store;

  constructor(store: Store, tab: Store) {
    this.#store = store;
    this.#tab = tab;
  }

  preferences(): SettingTexts {
    return { show: this.#store.read("aids", RELEASED_AIDS), ...this.#read().preferences };
  }

  /** A given setting beats what the pupil chose before, but not a preference that they have changed since, in this tab. */
  within(activity: Activity, given: Partial<Settings>): Partial<Settings> {
    const { choices } = this.#read();
    const chosen = { ...this.preferences(), ...(choices[activity.name] ?? choices[activity.legacyName]) };
    const overruled = this.#overruled(activity);
    const locked: readonly string[] = given.lock ?? [];
    const free = [...PREFERENCES, ...CHOICES].filter((name) => !locked.includes(name));
    const stored = readSettings(Object.fromEntries(free.map((name) => [name, chosen[name]]))).given;
    const since = free.filter((name) => name in stored && overruled[name] === String(given[name]));
    return { ...stored, ...given, ...Object.fromEntries(since.map((name) => [name, stored[name]])) };
  }

  /** `settings` are all of them, with `changes` made. */
  choose(activity: Activity, given: Partial<Settings>, settings: Settings, changes: Partial<Settings>): void {
    this.prefer(settingTexts(changes, PREFERENCES));
    const overruled = PREFERENCES.filter((name) => name in changes && name in given).map((name) => [
      name,
      String(given[name]),
    ]);
    if (overruled.length > 0) this.#overrule(activity, Object.fromEntries(overruled));
    if (!CHOICES.some((name) => name in changes)) return;
    const stored = this.#read();
    const others = Object.entries(stored.choices).filter(([name]) => name !== activity.name);
    const latest = [...others, [activity.name, settingTexts(settings, CHOICES)]].slice(-MOST_ACTIVITIES);
    this.#store.write(KEY, STORED, { ...stored, choices: Object.fromEntries(latest) });
  }

  prefer(preferences: SettingTexts): void {
    const stored = this.#read();
    this.#store.write(KEY, STORED, { ...stored, preferences: { ...stored.preferences, ...preferences } });
  }

  /** The page has set these anew, so they beat the pupil's choice again. */
  yieldTo(activity: Activity, names: readonly string[]): void {
    const overruled = names.filter((name) => name in this.#overruled(activity));
    if (overruled.length > 0) this.#overrule(activity, Object.fromEntries(overruled.map((name) => [name, "-"])));
  }

  /** The heir's own choices stand. The language stays here too, since it is the device's. */
  giveTo(heir: SavedSettings): void {
    const theirs = heir.#read();
    const preferences = { ...this.preferences(), ...theirs.preferences };
    heir.#store.write(KEY, STORED, { preferences, choices: { ...this.#read().choices, ...theirs.choices } });
    this.#store.write(KEY, STORED, { preferences: { lang: this.preferences().lang }, choices: {} });
    this.#store.remove("aids");
  }

  #read(): Stored {
    return this.#store.read(KEY, STORED) ?? { preferences: {}, choices: {} };
  }

  /** The given values that the pupil has changed. */
  #overruled({ name }: Activity): Record<string, string> {
    return this.#tab.read(`overruled:${name}`, TEXTS) ?? {};
  }

  #overrule(activity: Activity, values: Record<string, string>): void {
    this.#tab.write(`overruled:${activity.name}`, TEXTS, { ...this.#overruled(activity), ...values });
  }
}
