// The guide's first chapter: a game's six sessions, each ready to hand out.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { guide, lessons, names, teacherPages } from "../../generated/words.ts";
import { button, choice } from "../../widgets/controls.ts";
import { qrCode } from "../../widgets/qr.ts";
import { readAddress } from "../activity/address.ts";
import { linkButton } from "../common/fields.ts";
import { TEACHER_ICONS } from "../common/icons.ts";
import type { Page } from "../common/page.ts";
import { NEIGHBOURS } from "./outline.ts";
import { questionCard } from "./question.ts";
import { activityOf, type MainGame, type PrintOut, SESSIONS, type Session } from "./sessions.ts";

interface Plan {
  title: string;
  aim: string;
  steps: string;
  question: string;
  answer: string;
}

const GAMES = Object.keys(SESSIONS) as MainGame[];
const site = readAddress(location.href);
const canPupilsReach = !("fault" in site) && site.reach !== "this-computer";

function gameOf({ query }: Page): MainGame {
  return GAMES.find((game) => game === query.rules || NEIGHBOURS[game] === query.rules) ?? "oware";
}

export function unit(page: Page): TemplateResult {
  const words = guide[page.language].sessions;
  const { settings, rules } = names[page.language];
  const game = gameOf(page);
  const plans: Record<string, Plan> = words.plans[game];
  const choose = (chosen: MainGame): void => {
    page.remember({ rules: chosen });
    page.update();
  };
  const neighbour = NEIGHBOURS[game];
  return html`${choice({ legend: settings.rules, values: GAMES, chosen: game, label: (each) => rules[each], choose })}
    <p>${words.intro}</p>
    <p class="callout">
      ${words.neighbours[game]}
      <a href=${page.href("teachers", { rules: neighbour, lesson: "all" })}>${words.ownCourse(rules[neighbour])}</a>.
    </p>
    <ol class="sessions">
      ${Object.entries(SESSIONS[game]).map(([name, each], index) => session(page, each, plans[name] as Plan, index + 1))}
    </ol>
    <h3>${words.adaptTitle}</h3>
    <ul>${words.adapt.map((advice) => html`<li>${advice}</li>`)}</ul>`;
}

function session(page: Page, session: Session, plan: Plan, number: number): TemplateResult {
  const { language } = page;
  const words = guide[language].sessions;
  const { pages, qrLabel } = teacherPages[language];
  const rules = gameOf(page);
  const title = words.heading(number, plan.title);
  const activity: Record<string, string> = { ...activityOf(rules, session), heading: title };
  const link = new URL(page.href("index", activity), location.href).href;
  const code = canPupilsReach ? qrCode(link, qrLabel) : undefined;
  const enlarge = () => page.projector.open({ title, content: () => code, caption: link });
  const titles = session.lessons?.map((id) => lessons[language][id]?.title) ?? [words.gameForTwo];
  const work = session.puzzles ? [...titles, words.puzzles(session.puzzles.count)] : titles;
  const printOut = (sheet: PrintOut) => {
    const puzzles = sheet === "worksheet" && activity.puzzles;
    const href = page.href("paper", { sheet, rules, ...(puzzles && { puzzles }) });
    return linkButton(words.printOuts[sheet], href, TEACHER_ICONS.print);
  };
  return html`<li class="card session">
    ${code ?? nothing}
    <h3>${title}</h3>
    <p><b>${words.aim}</b> ${plan.aim}</p>
    <p>${plan.steps}</p>
    <p class="aside">${words.onScreen} ${work.join(" · ")}</p>
    <div class="buttons">
      ${code ? button({ label: words.projectCode, icon: TEACHER_ICONS.screen, look: "primary", press: enlarge }) : nothing}
      <a class="button" href=${link} target="_blank" rel="noopener">${words.pupilsLink}</a>
      ${linkButton(words.adjust, page.href("teachers", activity))}
    </div>
    <div class="buttons">
      ${session.printOuts.map(printOut)}
      ${session.pages?.map((name) => linkButton(pages[name].title, page.href(name)))}
    </div>
    <h4>${words.discuss}</h4>
    ${questionCard({ ...session, ...plan, rules }, page)}
  </li>`;
}
