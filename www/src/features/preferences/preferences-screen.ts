// The pupil's preferences, which apply at once.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { type EarnedSeeds, loadLooks } from "../../board/looks/look.ts";
import { boardSample, seedSample } from "../../board/samples.ts";
import { coach, looks, shell, voice } from "../../generated/words.ts";
import { valueName } from "../../i18n/value-name.ts";
import { type Settings, SHOWN_AIDS } from "../../settings/table.ts";
import { SEED_KIND } from "../../storage/formats/settings.ts";
import { type Art, art } from "../../widgets/art.ts";
import { choice, pictureBox } from "../../widgets/controls.ts";
import { helpText, plainSettings, settingChoice, settingFields } from "../fields.ts";
import { type Host, sheetScreen, using } from "../screen.ts";
import { turnVoice } from "../voice/controls.ts";
import { earnedSeeds, SEED_GOALS, SEED_KINDS } from "./earned-seeds.ts";
import { FLAGS, MARKED_HOUSES, PACES, PLAIN_HOUSE, SOUNDS, VOICES } from "./pictures.ts";

/** The picture of a board or of its seeds, which `paint` makes the first time that `name` is asked for. */
type Sample = (name: string, paint: () => HTMLCanvasElement) => TemplateResult;

const drawnFrom =
  <Value extends string>(pictures: Record<Value, Art>) =>
  (value: Value) =>
    art(pictures[value]);

export const preferencesScreen = using(["pupil", "choose", "voice"], (host) => {
  /** There are none until the other boards have loaded. */
  let samples: Map<string, HTMLCanvasElement> | undefined;
  void loadLooks().then(() => {
    samples = new Map();
    host.update();
  });
  const sample: Sample = (name, paint) => {
    if (samples && !samples.has(name)) samples.set(name, paint());
    return html`<span class="sample">${samples?.get(name) ?? nothing}</span>`;
  };
  const chooseVoice = (state: Settings["voice"]): void => {
    turnVoice(host, state);
    host.voice.say(voice[host.language].greeting);
  };

  function content(): TemplateResult {
    const { language, settings } = host;
    const field = settingFields(host, settings, host.choose);
    const picture = (surface: Settings["board"]) => sample(surface, () => boardSample({ surface }));
    const missing = helpText(!host.voice.isAvailable && voice[language].missing);
    const fields = [
      field("board", { picture }),
      seedsField(host, sample),
      field("lang", { picture: drawnFrom(FLAGS) }),
      field("speed", { picture: drawnFrom(PACES) }),
      field("sound", { picture: drawnFrom(SOUNDS) }),
      [field("voice", { picture: drawnFrom(VOICES), choose: chooseVoice }), missing],
      ...plainSettings("pupil", ["board", "lang", "speed", "sound", "voice"]).map((name) => field(name)),
      ...SHOWN_AIDS.filter((aid) => settings.aids.includes(aid)).map((aid) => aidSwitch(host, aid)),
    ];
    return html`<div class="preferences">${fields.map((each) => html`<div>${each}</div>`)}</div>`;
  }

  return sheetScreen(() => shell[host.language].settings, content);
});

function aidSwitch(host: Host<"choose">, aid: Settings["show"][number]): TemplateResult {
  const { show } = host.settings;
  return settingChoice(host, "show", {
    legend: coach[host.language].aids[aid],
    values: [true, false],
    chosen: show.includes(aid),
    label: (isOn) => valueName("sound", isOn ? "on" : "off", host.language),
    picture: (isOn) => art(isOn ? MARKED_HOUSES[aid] : PLAIN_HOUSE),
    choose: (isOn) => host.choose({ show: SHOWN_AIDS.filter((each) => (each === aid ? isOn : show.includes(each))) }),
  });
}

function seedsField({ pupil, settings, language }: Host<"pupil">, sample: Sample): TemplateResult {
  const words = looks[language];
  const chosen = pupil.store.read(SEED_KIND);
  const earned = earnedSeeds(pupil.progress.read());
  const offered = SEED_KINDS.filter((kind) => earned.includes(kind) || kind === chosen);
  const picture = (seedKind?: EarnedSeeds) =>
    sample(`${settings.board} ${seedKind}`, () => seedSample({ surface: settings.board, seedKind }));
  const toEarn = SEED_KINDS.filter((kind) => !offered.includes(kind)).map(
    (kind) =>
      html`<li>${pictureBox(picture(kind))}<span><b>${words.kinds[kind]}</b> ${words.goals[kind](SEED_GOALS[kind].needed)}</span></li>`,
  );
  const field = choice({
    legend: words.seeds,
    values: [undefined, ...offered],
    chosen,
    label: (kind) => (kind ? words.kinds[kind] : words.own[settings.board]),
    picture,
    choose: (kind) => (kind ? pupil.store.write(SEED_KIND, kind) : pupil.store.remove(SEED_KIND)),
  });
  const list = html`<ul class="plain-list pictured-list seeds-to-earn" aria-label=${words.toEarn}>${toEarn}</ul>`;
  return html`<div class="seeds">${field}${toEarn.length > 0 ? list : nothing}</div>`;
}
