// The teachers' page: choose an activity, try it, and hand it out. Its address takes the game's own settings.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { badSettingNote } from "../../features/records/bad-setting.ts";
import { teachers } from "../../generated/words.ts";
import { LANGUAGES } from "../../i18n/index.ts";
import { readSettings } from "../../settings/read.ts";
import { Page } from "../common/page.ts";
import { showWithEngine } from "../common/with-engine.ts";
import { type Choices, choicesFrom, positionFault, settingsOf } from "./choices.ts";
import { renderForm } from "./form.ts";
import { Preview } from "./preview.ts";
import { Share } from "./share.ts";

const page = new Page("teachers");

function step(number: number, title: string): TemplateResult {
  return html`<h2 class="step"><span>${number}</span>${title}</h2>`;
}

function platforms(): TemplateResult {
  const words = teachers[page.language];
  const platform = ([name, steps]: [string, string[]]) =>
    html`<details><summary>${name}</summary><ol>${steps.map((text) => html`<li>${text}</li>`)}</ol></details>`;
  return html`<div class="card platforms"><p>${words.untried}</p>${Object.entries(words.platforms).map(platform)}</div>`;
}

showWithEngine(page, () => {
  const { given, bad } = readSettings(page.query);
  const kept: { address?: string; lang?: string } = history.state ?? {};
  const keptLanguage = ([...LANGUAGES, "as-pupil"] as const).find((each) => each === kept.lang);
  let choices: Choices = { ...choicesFrom(given), lang: keptLanguage ?? "as-page" };
  let address = kept.address ?? new URL(".", location.href).href;
  let notes = bad.map(badSettingNote);
  const preview = new Preview();
  const share = new Share(page);

  const change = (changes: Partial<Choices>): void => {
    choices = { ...choices, ...changes };
    notes = [];
    page.remember(settingsOf(choices, page.language), { address, lang: choices.lang });
    page.update();
  };
  const changeAddress = (typed: string): void => {
    address = typed;
    change({});
  };

  return () => {
    const { language } = page;
    const words = teachers[language];
    const fault = positionFault(choices, language);
    const settings = fault ? undefined : settingsOf(choices, language);
    if (settings) preview.show(settings);
    return html`${notes.map((note) => html`<p class="callout bad">${note(language).text}</p>`)}
      <div class="workbench">
        <section>
          ${step(1, words.choose)}
          <div class="card">
            ${renderForm({ choices, language, change })}
            <a class="button primary onward" href="#share">${words.onward}</a>
          </div>
        </section>
        <section class="preview">
          <h2 class="step">${words.preview}</h2>
          <div ?hidden=${!settings}>${preview.element}<p class="aside">${words.previewNote}</p></div>
          ${fault ? html`<p class="callout bad">${fault}</p>` : nothing}
        </section>
      </div>
      <section id="share">${step(2, words.share)}${share.render({ settings, address, changeAddress })}</section>
      <section>${step(3, words.platformsTitle)}${platforms()}</section>`;
  };
});
