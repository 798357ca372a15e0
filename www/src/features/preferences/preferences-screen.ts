// The pupil's preferences, which apply at once.

import { html, type TemplateResult } from "lit/html.js";
import { coach, names, shell } from "../../generated/words.ts";
import { LANGUAGES } from "../../i18n/index.ts";
import { isLocked } from "../../settings/locks.ts";
import type { Preference, Settings } from "../../settings/table.ts";
import { SHOWN_AIDS, SPEEDS } from "../../settings/table.ts";
import { type Art, art } from "../../widgets/art.ts";
import { choice, sheet } from "../../widgets/controls.ts";
import type { Host, Screen } from "../screen.ts";
import { voiceChoice } from "../voice/controls.ts";
import { BoardFields } from "./boards.ts";
import { FLAGS, MARKED_HOUSES, PACES, PLAIN_HOUSE, SOUNDS, VOICES } from "./pictures.ts";

export class PreferencesScreen implements Screen {
  readonly #host: Host<"pupil" | "choose" | "voice">;
  readonly #boards: BoardFields;

  constructor(host: Host<"pupil" | "choose" | "voice">) {
    this.#host = host;
    this.#boards = new BoardFields(host);
  }

  title(): string {
    return shell[this.#host.language].settings;
  }

  render(): TemplateResult {
    const { language, settings } = this.#host;
    const fields = [
      ...this.#boards.render(),
      this.#field("lang", LANGUAGES, FLAGS, (each) => names[each].language),
      this.#field("speed", SPEEDS, PACES, (speed) => names[language].values.speed[speed]),
      this.#field("sound", ["on", "off"], SOUNDS, (state) => shell[language][state]),
      voiceChoice(this.#host, (state) => art(VOICES[state])),
      ...SHOWN_AIDS.filter((aid) => settings.aids.includes(aid)).map((aid) => this.#aidSwitch(aid)),
    ];
    return sheet(
      this.title(),
      html`<div class="preferences">${fields.map((field) => html`<div>${field}</div>`)}</div>`,
    );
  }

  #aidSwitch(aid: Settings["show"][number]): TemplateResult {
    const { language, settings } = this.#host;
    return choice({
      legend: coach[language].aids[aid],
      values: [true, false],
      label: (isOn) => shell[language][isOn ? "on" : "off"],
      picture: (isOn) => art(isOn ? MARKED_HOUSES[aid] : PLAIN_HOUSE),
      chosen: settings.show.includes(aid),
      choose: (isOn) =>
        this.#host.choose({ show: SHOWN_AIDS.filter((each) => (each === aid ? isOn : settings.show.includes(each))) }),
      locked: isLocked(settings, "show") && shell[language].locked,
    });
  }

  #field<Name extends Exclude<Preference, "show">>(
    name: Name,
    values: readonly Settings[Name][],
    pictures: Record<Settings[Name], Art>,
    label: (value: Settings[Name]) => string,
  ): TemplateResult {
    const { settings, language } = this.#host;
    return choice({
      legend: names[language].settings[name],
      values,
      label,
      picture: (value) => art(pictures[value]),
      chosen: settings[name],
      choose: (value) => this.#host.choose({ [name]: value }),
      locked: isLocked(settings, name) && shell[language].locked,
    });
  }
}
