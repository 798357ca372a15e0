// What a pupil chose. Preferences hold for the whole site, and the choice of game for one activity.
import { readSettings } from "../settings/read.ts";
import { type Settings, type SettingTexts, SHOWN_AIDS, settingsWhere, settingTexts } from "../settings/table.ts";
import type { Activity } from "./activity.ts";
import { CHOSEN_SETTINGS, LEGACY_AIDS, OVERRULED } from "./formats/settings.ts";
import type { Store } from "./store.ts";

const PREFERENCES = settingsWhere((row) => row.belongsTo === "pupil");
const CHOICES = settingsWhere((row) => row.belongsTo === "activity");
const MOST_ACTIVITIES = 100;

interface Chosen {
  preferences: SettingTexts;
  choices: Record<string, SettingTexts>;
}

export class SavedSettings {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  preferences(): SettingTexts {
    const aids = this.#store.read(LEGACY_AIDS);
    return {
      ...(aids && { show: SHOWN_AIDS.filter((aid) => aids.includes(aid)).join() }),
      ...this.#read().preferences,
    };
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
    this.#write({ ...stored, choices: Object.fromEntries(latest) });
  }

  prefer(preferences: SettingTexts): void {
    const stored = this.#read();
    this.#write({ ...stored, preferences: { ...stored.preferences, ...preferences } });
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
    heir.#write({ preferences, choices: { ...this.#read().choices, ...theirs.choices } });
    this.#write({ preferences: { lang: this.preferences().lang }, choices: {} });
    this.#store.remove(LEGACY_AIDS);
  }

  #read(): Chosen {
    return this.#store.read(CHOSEN_SETTINGS) ?? { preferences: {}, choices: {} };
  }

  #write(chosen: Chosen): void {
    this.#store.write<Chosen>(CHOSEN_SETTINGS, chosen);
  }

  /** The given values that the pupil has changed. */
  #overruled({ name }: Activity): Record<string, string> {
    return this.#store.read(OVERRULED, name) ?? {};
  }

  #overrule(activity: Activity, values: Record<string, string>): void {
    this.#store.write(OVERRULED, { ...this.#overruled(activity), ...values }, activity.name);
  }
}
