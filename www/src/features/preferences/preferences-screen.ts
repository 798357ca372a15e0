// The pupil's preferences, which apply at once.

import type { TemplateResult } from "lit/html.js";
import { coach, names, shell } from "../../generated/words.ts";
import { LANGUAGES } from "../../i18n/index.ts";
import { isLocked } from "../../settings/locks.ts";
import type { Preference, Settings } from "../../settings/table.ts";
import { SHOWN_AIDS, SPEEDS } from "../../settings/table.ts";
import { choice, sheet } from "../../widgets/controls.ts";
import type { Host, Screen } from "../screen.ts";

export class PreferencesScreen implements Screen {
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  title(): string {
    return shell[this.#host.language].settings;
  }

  render(): TemplateResult {
    const { language, settings } = this.#host;
    return sheet(this.title(), [
      this.#field("lang", LANGUAGES, (each) => names[each].language),
      this.#field("speed", SPEEDS, (speed) => names[language].speeds[speed]),
      this.#field("sound", ["on", "off"], (state) => shell[language][state]),
      ...SHOWN_AIDS.filter((aid) => settings.aids.includes(aid)).map((aid) => this.#aidSwitch(aid)),
    ]);
  }

  #aidSwitch(aid: Settings["show"][number]): TemplateResult {
    const { language, settings } = this.#host;
    return choice({
      legend: coach[language].aids[aid],
      values: [true, false],
      label: (isOn) => shell[language][isOn ? "on" : "off"],
      chosen: settings.show.includes(aid),
      choose: (isOn) =>
        this.#host.choose({ show: SHOWN_AIDS.filter((each) => (each === aid ? isOn : settings.show.includes(each))) }),
      locked: isLocked(settings, "show") && shell[language].locked,
    });
  }

  #field<Name extends Preference>(
    name: Name,
    values: readonly Settings[Name][],
    label: (value: Settings[Name]) => string,
  ): TemplateResult {
    const { settings, language } = this.#host;
    return choice({
      legend: names[language].settings[name],
      values,
      label,
      chosen: settings[name],
      choose: (value) => this.#host.choose({ [name]: value }),
      locked: isLocked(settings, name) && shell[language].locked,
    });
  }
}
