// The fields that several screens share.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { names, shell } from "../generated/words.ts";
import { valueName } from "../i18n/value-name.ts";
import { isLocked } from "../settings/locks.ts";
import { type Lockable, SETTINGS, type Setting, type Settings, settingsWhere } from "../settings/table.ts";
import { LONGEST_NAME } from "../storage/roster.ts";
import { type Choice, choice } from "../widgets/controls.ts";
import type { Host } from "./screen.ts";

/** A choice under a setting's name, which holds still where the teacher has locked that setting. */
export function settingChoice<Value>(
  host: Host,
  name: Lockable,
  given: Omit<Choice<Value>, "legend"> & { legend?: string },
) {
  const legend = given.legend ?? names[host.language].settings[name];
  return choice({ ...given, legend, locked: isLocked(host.settings, name) && shell[host.language].locked });
}

/** Returns what makes a setting's field from its row. The field shows its value in `shown`, and tells `change` of another. */
export function settingFields(host: Host, shown: Settings, change: (changes: Partial<Settings>) => void) {
  return <Name extends Lockable>(name: Name, given: Partial<Choice<Settings[Name]>> = {}): TemplateResult =>
    settingChoice(host, name, {
      values: SETTINGS[name].values as Settings[Name][],
      chosen: shown[name],
      label: (value) => valueName(name, value, host.language),
      choose: (value) => change({ [name]: value }),
      ...given,
    });
}

/** The pupil's or the activity's settings that are one of a few values, and are not among those with their `own` fields. */
export function plainSettings(owner: Setting["belongsTo"], own: readonly Lockable[]): Lockable[] {
  const plain = settingsWhere(
    ({ belongsTo, values, isList, lock }) => belongsTo === owner && values && !isList && lock,
  );
  return (plain as Lockable[]).filter((name) => !own.includes(name));
}

interface NameField {
  label: string;
  name: string | undefined;
  placeholder?: string;
  type(name: string): void;
  enter?(): void;
}

export function nameField({ label, name = "", placeholder, type, enter }: NameField): TemplateResult {
  // Enter also confirms a composed character. Safari then gives no other sign of it than this code.
  const onKey = ({ key, isComposing, keyCode }: KeyboardEvent) =>
    key === "Enter" && !isComposing && keyCode !== 229 && enter?.();
  return html`<label class="labelled">${label}<input class="field" autocomplete="off" maxlength=${LONGEST_NAME}
    value=${name} placeholder=${placeholder ?? nothing} @keydown=${onKey}
    @input=${(event: Event) => type((event.target as HTMLInputElement).value)} /></label>`;
}

export const helpText = (text: string | false | undefined) => (text ? html`<p class="help">${text}</p>` : nothing);

export const card = (title: string, content: unknown): TemplateResult =>
  html`<section class="card"><h3>${title}</h3>${content}</section>`;
