// What a pupil chose. Preferences hold for the whole site, and the choice of game for one activity.
import { readSettings } from "../settings/read.ts";
import { type Settings, type SettingTexts, SHOWN_AIDS, settingsWhere, settingTexts } from "../settings/table.ts";
import type { Activity } from "./activity.ts";
import { withLatest } from "./format.ts";
import { CHOSEN_SETTINGS, LEGACY_AIDS, OVERRULED } from "./formats/settings.ts";
import type { Store } from "./store.ts";

const PREFERENCES = settingsWhere((row) => row.belongsTo === "pupil");
const CHOICES = settingsWhere((row) => row.belongsTo === "activity");
const MOST_ACTIVITIES = 100;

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
    const overruled = PREFERENCES.filter((name) => name in changes && name in given);
    this.#overrule(activity, overruled, (name) => String(given[name]));
    if (!CHOICES.some((name) => name in changes)) return;
    const { preferences, choices } = this.#read();
    const latest = withLatest(choices, activity.name, settingTexts(settings, CHOICES), MOST_ACTIVITIES);
    this.#store.write(CHOSEN_SETTINGS, { preferences, choices: latest });
  }

  prefer(changed: SettingTexts): void {
    const { preferences, choices } = this.#read();
    this.#store.write(CHOSEN_SETTINGS, { preferences: { ...preferences, ...changed }, choices });
  }

  /** The page has set these anew, so they beat the pupil's choice again. */
  yieldTo(activity: Activity, names: readonly string[]): void {
    const overruled = names.filter((name) => name in this.#overruled(activity));
    this.#overrule(activity, overruled, () => "-");
  }

  #read(): { preferences: SettingTexts; choices: Record<string, SettingTexts> } {
    return this.#store.read(CHOSEN_SETTINGS) ?? { preferences: {}, choices: {} };
  }

  /** The given values that the pupil has changed. */
  #overruled({ name }: Activity): Record<string, string> {
    return this.#store.read(OVERRULED, name) ?? {};
  }

  #overrule<Name extends string>(activity: Activity, names: Name[], givenText: (name: Name) => string): void {
    const texts = Object.fromEntries(names.map((name) => [name, givenText(name)]));
    if (names.length > 0) this.#store.write(OVERRULED, { ...this.#overruled(activity), ...texts }, activity.name);
  }
}
