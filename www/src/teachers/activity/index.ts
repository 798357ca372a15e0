// The teachers' page: choose an activity, try it, and hand it out. Its address takes the game's own settings.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { badSettingNote } from "../../features/records/bad-setting.ts";
import { teachers } from "../../generated/words.ts";
import { LANGUAGES } from "../../i18n/index.ts";
import { puzzleSetValue } from "../../settings/course.ts";
import { readSettings } from "../../settings/read.ts";
import { Page } from "../common/page.ts";
import { nearestRange } from "../common/puzzle-fields.ts";
import { type Choices, choicesFrom, faultOf, settingsOf } from "./choices.ts";
import { renderForm } from "./form.ts";
import { platforms } from "./platforms.ts";
import { Preview } from "./preview.ts";
import { Share } from "./share.ts";

const page = new Page("teachers");
const isInPlugin = page.host === "wordpress" || location.pathname.includes("/wp-content/plugins/");

function step(number: number, title: string): TemplateResult {
  return html`<h2 class="step"><span>${number}</span>${title}</h2>`;
}

/** The choices that the game's settings cannot carry here: `lang` is this page's own, and `pupil` has no "off". */
function ownParameters({ lang, asks }: Choices): Record<string, string> {
  return { ...(lang && { "pupils-lang": lang }), ...(asks === false && { ask: "off" }) };
}

void page.start(() => {
  const { given, bad } = readSettings(page.query);
  let choices = choicesFrom(given, {
    lang: ([...LANGUAGES, "any"] as const).find((each) => each === page.query["pupils-lang"]),
    asks: page.query.ask === "off" ? false : undefined,
  });
  let address = page.state.address ?? new URL(".", location.href).href;
  let notes = bad.map(badSettingNote);
  const preview = new Preview();
  const share = new Share(page);

  const change = (changes: Partial<Choices>): void => {
    choices = { ...choices, ...changes };
    notes = [];
    // An address cannot hold a faulty activity, so it keeps the last sound one.
    if (!faultOf(choices, page.language))
      page.remember({ ...settingsOf(choices, page.language), ...ownParameters(choices) }, { address });
    page.update();
  };
  const changeAddress = (typed: string): void => {
    address = typed;
    change({});
  };

  return () => {
    const { language } = page;
    const words = teachers[language];
    const fault = faultOf(choices, language);
    const settings = fault ? undefined : settingsOf(choices, language);
    const worksheetLink = page.href("paper", { puzzles: puzzleSetValue(nearestRange(choices.rules, choices.puzzles)) });
    if (settings) preview.show(settings);
    return html`${notes.map((note) => html`<p class="callout bad">${note(language).text}</p>`)}
      <div class="workbench">
        <section>
          ${step(1, words.choose)}
          <div class="card">
            ${renderForm({ choices, language, change }, worksheetLink)}
            <a class="button primary onward" href="#share">${words.onward}</a>
          </div>
        </section>
        <section class="preview">
          <h2 class="step">${words.preview}</h2>
          <div ?hidden=${!settings}>${preview.element}<p class="aside">${words.previewNote}</p></div>
          ${fault ? html`<p class="callout bad">${fault}</p>` : nothing}
        </section>
      </div>
      <section id="share">${step(2, words.share)}${share.render({ settings, isInPlugin, address, changeAddress })}</section>
      <section>${step(3, words.platformsTitle)}${platforms(isInPlugin, language)}</section>`;
  };
});
