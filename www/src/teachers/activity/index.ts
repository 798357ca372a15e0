// Setting a task, in three steps: what, for whom, and send. The page's address takes the game's own settings.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { badSettingNote } from "../../features/records/bad-setting.ts";
import { teachers } from "../../generated/words.ts";
import { readSettings } from "../../settings/read.ts";
import { ICONS } from "../../widgets/icons.ts";
import { withTask } from "../class/links.ts";
import { Page } from "../common/page.ts";
import { actions, notice } from "../common/parts.ts";
import { RulesField } from "../common/rules-field.ts";
import { type Choices, choicesFrom, faultOf, queryOf, settingsOf } from "./choices.ts";
import { Preview } from "./preview.ts";
import { Send } from "./send.ts";
import { whatFields } from "./what.ts";
import { whomFields } from "./whom.ts";

const STEPS = ["what", "whom", "send"] as const;
type Step = (typeof STEPS)[number];

const page = new Page("teachers");
/** Where it has no room beside the form, the preview opens over it. */
const roomy = matchMedia("(min-width: 60rem)");

void page.start(() => {
  const { given, bad } = readSettings(page.query);
  let choices = choicesFrom(given, page.query);
  let notes = bad.map(badSettingNote);
  const preview = new Preview();
  const rulesField = new RulesField(page);
  const send = new Send(page);
  const stepNow = (): Step => STEPS.find((each) => each === page.query.step) ?? "what";
  const addressOf = (step: Step) => ({ ...queryOf(choices, page.language), ...(step !== "what" && { step }) });

  const change = (changes: Partial<Choices>): void => {
    choices = { ...choices, ...changes };
    notes = [];
    // An address cannot hold a faulty activity, so it keeps the last sound one.
    if (!faultOf(choices, page.language)) page.remember(addressOf(stepNow()));
    page.update();
  };
  roomy.addEventListener("change", () => page.update());
  // Back returns to an earlier step, with the choices as they are now.
  addEventListener("popstate", () => setTimeout(() => change({})));

  return () => {
    const { language } = page;
    const words = teachers[language];
    const fault = faultOf(choices, language);
    const step = fault ? "what" : stepNow();
    const schoolClass = choices.isForAnyone ? undefined : page.schoolClass;
    const own = fault ? undefined : settingsOf(choices, language);
    const form = { choices, language, change };
    const isBeside = roomy.matches && !page.projector.isOpen;
    if (own && isBeside) preview.show(own);

    const go = (to: Step) => page.go(addressOf(to));
    const tab = (
      each: Step,
      index: number,
    ) => html`<button type="button" aria-current=${each === step ? "step" : nothing}
      ?disabled=${!!fault && each !== "what"} @click=${() => go(each)}><span>${index + 1}</span>${words.steps[each]}</button>`;
    const tryIt = (): void => {
      if (own) preview.show(own);
      page.projector.open({ title: words.preview, content: () => preview.element });
    };
    const next = STEPS[STEPS.indexOf(step) + 1];
    const content = (): TemplateResult => {
      if (step === "what" || !own) return whatFields(form, rulesField, page);
      if (step === "whom") return whomFields(form, page);
      return send.render({ settings: schoolClass ? withTask(own, schoolClass) : own, schoolClass });
    };
    return html`${notes.map((note) => notice(note(language).text, "bad"))}
      <div class="workbench">
        <div>
          <nav class="task-steps" aria-label=${words.stepsLabel}>${STEPS.map(tab)}</nav>
          <section class="card">
            <h2 tabindex="-1">${words.stepTitles[step]}</h2>
            ${content()}${notice(fault, "bad")}
            <div class="onward" ?data-has-next=${!!next}>${actions(
              !roomy.matches && { label: words.tryIt, icon: ICONS.play, disabled: !!fault, press: tryIt },
              next && {
                label: words.next,
                icon: ICONS.next,
                look: "primary",
                disabled: !!fault,
                press: () => go(next),
              },
            )}</div>
          </section>
        </div>
        ${
          isBeside && own
            ? html`<section class="preview"><h2>${words.preview}</h2>${preview.element}<p class="aside">${words.previewNote}</p></section>`
            : nothing
        }
      </div>`;
  };
});
