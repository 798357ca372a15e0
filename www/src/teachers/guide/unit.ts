// The guide's first chapter: a game's six sessions, each ready to set as a task.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { isRules, ruleSet } from "../../engine/index.ts";
import { guide, teacherPages } from "../../generated/words.ts";
import { lessonTitle } from "../../i18n/lesson-words.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { puzzleSetValue } from "../../settings/course.ts";
import { readSettings } from "../../settings/read.ts";
import { gameName, SAO_PAULO } from "../../widgets/house-rules/sao-paulo.ts";
import { qrCode } from "../../widgets/qr.ts";
import { choicesFrom, settingsOf } from "../activity/choices.ts";
import { addressIfNeeded, pupilsSite } from "../activity/pupils-site.ts";
import { type PrintOut, planOf, type Session, sessionsOf } from "../activity/sessions.ts";
import { activityLink } from "../activity/snippets.ts";
import { type ChosenGame, gameQuery, readyRules } from "../common/games.ts";
import { ICONS } from "../common/icons.ts";
import { page } from "../common/page.ts";
import { linkButton, listItems, notice } from "../common/parts.ts";
import { rulesChoice } from "../common/rules-field.ts";
import { questionCard } from "./question.ts";

export function unit(): TemplateResult {
  const { language, query } = page;
  const words = guide[language].sessions;
  const asked = ruleSet(isRules(query.rules) ? query.rules : "oware");
  const rules = readyRules().includes(asked.id) ? asked.id : asked.nearest;
  const game = rules === SAO_PAULO.rules ? SAO_PAULO : { rules };
  const isOther = rules !== asked.id && !asked.sameAs;
  return html`<div class="on-screen">${rulesChoice(rules, (chosen) => page.remember(gameQuery(chosen)))}</div>
    <p class="on-paper"><b>${gameName(rules, language)}</b></p>
    ${notice(isOther ? words.otherRules(rulesName(rules, language)) : game === SAO_PAULO && words.saoPaulo)}
    <p>${words.intro} ${rules === "oware" ? words.inSaoPaulo : nothing}</p>
    <div class="on-screen">${addressIfNeeded()}</div>
    <ol class="bare">${sessionsOf(rules).map((each) => session(game, each))}</ol>
    <h3>${words.adaptTitle}</h3>
    <ul>${listItems(words.adapt)}</ul>`;
}

function session(game: ChosenGame, session: Session): TemplateResult {
  const { language } = page;
  const words = guide[language].sessions;
  const { pages, qrLabel } = teacherPages[language];
  const plan = planOf(game.rules, session, language, game.numbers);
  const query = gameQuery(game);
  const task = { ...query, session: String(session.number) };
  // Paper has no buttons, so there a code takes pupils straight to the work.
  const settings = settingsOf(choicesFrom(readSettings(query).given, task), language);
  const site = pupilsSite();
  const code = site && site.reach !== "this-computer" && qrCode(activityLink(site.page, settings), qrLabel);
  const titles = session.lessons?.map((id) => lessonTitle(id, language)) ?? [words.gameForTwo];
  const work = session.puzzles ? [...titles, words.puzzles(session.puzzles.count)] : titles;
  const printOut = (sheet: PrintOut) => {
    const puzzles = sheet === "worksheet" && session.puzzles && { puzzles: puzzleSetValue(session.puzzles) };
    return linkButton(words.printOuts[sheet], page.href("paper", { sheet, ...query, ...puzzles }), ICONS.print);
  };
  return html`<li class="card session">
    <div class="on-paper">${code || nothing}</div>
    <h3>${plan.title}</h3>
    <p><b>${words.aim}</b> ${plan.aim}</p>
    <p>${plan.steps}</p>
    <p class="aside">${words.onScreen} ${work.join(" · ")}</p>
    <div class="buttons">
      ${linkButton(words.setTask, page.href("teachers", { ...task, step: "whom" }), ICONS.send, "primary")}
      ${session.printOuts.map(printOut)}
      ${session.pages?.map((name) => linkButton(pages[name].tab, page.href(name, name === "tournament" ? query : {})))}
    </div>
    <h4>${words.discuss}</h4>
    ${questionCard({ ...session, ...plan, ...game })}
  </li>`;
}
