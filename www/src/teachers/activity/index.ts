// Setting a task, in three steps: what, for whom, and send. The page's address takes the game's own settings.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { teachers } from "../../generated/words.ts";
import { readSettings } from "../../settings/read.ts";
import { ICONS } from "../common/icons.ts";
import { page, wordsIn } from "../common/page.ts";
import { actions, notice } from "../common/parts.ts";
import { opening, start } from "../common/shell.ts";
import { withTask } from "../gradebook/links.ts";
import { choicesFrom, faultOf, queryOf, settingsOf, type TaskChoices } from "./choices.ts";
import { Preview } from "./preview.ts";
import { sendView } from "./send.ts";
import { whatFields } from "./what.ts";
import { whomFields } from "./whom.ts";

const STEPS = ["what", "whom", "send"] as const;
type Step = (typeof STEPS)[number];

const words = wordsIn(teachers);
const preview = new Preview();
/** Where it has no room beside the form, the preview opens over it. */
const roomy = matchMedia("(min-width: 60rem)");
let choices: TaskChoices;

const stepNow = (): Step => STEPS.find((each) => each === page.query.step) ?? "what";
const addressOf = (step: Step) => ({ ...queryOf(choices, page.language), ...(step !== "what" && { step }) });

function change(changes: Partial<TaskChoices>): void {
  choices = { ...choices, ...changes };
  // An address cannot hold a faulty activity, so it keeps the last sound one.
  page.remember(faultOf(choices, page.language) ? page.query : addressOf(stepNow()));
}

function content(): TemplateResult {
  const { language } = page;
  const fault = faultOf(choices, language);
  const step = fault ? "what" : stepNow();
  const schoolClass = choices.isForAnyone ? undefined : page.schoolClass;
  const own = fault ? {} : settingsOf(choices, language);
  const isBeside = !fault && roomy.matches && !page.projector.isOpen;
  if (isBeside) preview.show(own);

  const views = {
    what: () => whatFields({ choices, change }),
    whom: () => whomFields({ choices, change }, schoolClass),
    send: () => sendView(schoolClass ? withTask(own, schoolClass) : own, schoolClass),
  };
  const go = (to: Step) => () => page.go(addressOf(to));
  const tab = (each: Step, index: number) =>
    html`<button type="button" class="row" aria-current=${each === step ? "step" : nothing} ?disabled=${!!fault && each !== "what"}
      @click=${go(each)}><span>${index + 1}</span>${words.steps[each]}</button>`;
  const tryIt = (): void => {
    preview.show(own);
    page.projector.open({ title: words.preview, content: () => preview.element });
  };
  const next = STEPS[STEPS.indexOf(step) + 1];
  const beside = html`<h2>${words.preview}</h2>${preview.element}<p class="aside">${words.previewNote}</p>`;
  return html`${opening(readSettings(page.query).bad)}
    <div class=${roomy.matches ? "columns" : nothing}>
      <div>
        <nav class="row task-steps" aria-label=${words.stepsLabel}>${STEPS.map(tab)}</nav>
        <section class="card">
          <h2 tabindex="-1">${words.stepTitles[step]}</h2>
          ${views[step]()}${notice(fault, "bad")}
          <div class="onward filled" ?data-has-next=${!!next}>${actions(
            !roomy.matches && { label: words.tryIt, icon: ICONS.play, disabled: !!fault, press: tryIt },
            next && { label: words.next, icon: ICONS.next, look: "primary", disabled: !!fault, press: go(next) },
          )}</div>
        </section>
      </div>
      <section class="preview" ?hidden=${!roomy.matches}>${isBeside ? beside : nothing}</section>
    </div>`;
}

void start(content, () => {
  choices = choicesFrom(readSettings(page.query).given, page.query);
  roomy.addEventListener("change", () => page.update());
  // Back returns to an earlier step, with the choices as they are now.
  addEventListener("popstate", () => setTimeout(() => change({})));
});
