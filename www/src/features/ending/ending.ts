// A finished game: the harvests counted out, what Tux makes of it, and one way on. The last board lies under it.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { tux } from "../../board/tux.ts";
import type { Outcome, Side } from "../../engine/index.ts";
import { board, ending, friend, learn, names, review, shell, voice } from "../../generated/words.ts";
import { lessonTitle } from "../../i18n/lesson-words.ts";
import { choicesLike } from "../../play/choices.ts";
import { describeEnding, describeResult, playerNames } from "../../play/narration.ts";
import { otherSide, ownSide, tuxSide } from "../../settings/lineup.ts";
import { art } from "../../widgets/art.ts";
import { type Button, button, buttonRow, pictureBox, unbroken } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { rematchButton, sendButton } from "../friend/buttons.ts";
import { describeNews } from "../game/commentary.ts";
import { newGameButton, renderFarMessage, undoButton } from "../game/footer.ts";
import { type Ending, MOODS, ownOutcome } from "../game/result.ts";
import { handInButton } from "../hand-in/button.ts";
import { lessonEmblem } from "../learn/emblems.ts";
import { newSeedsButton } from "../learn/new-seeds.ts";
import { type Growth, growthOf, plant } from "../learn/plant.ts";
import { type Host, using } from "../screen.ts";
import { type Heap, heaps } from "./heaps.ts";
import { type NextStep, nextStep } from "./next-step.ts";
import { RESULT_ART } from "./pictures.ts";

const USES = ["board", "frame", "match", "current", "pupil", "pupils", "notes", "voice"] as const;
type Uses = (typeof USES)[number];

export const endingOf = using(USES, (host, outcome: Outcome): Ending => {
  const { language, match } = host;
  const { lineup, state } = match;
  const { reason } = outcome;
  const result = ownOutcome(outcome, lineup);
  const step = tuxSide(lineup) && nextStep(host);
  const isCounted = reason !== "resigned" && reason !== "out-of-time";
  const isFacing = host.settings.facing === "on" && !ownSide(lineup);
  const headline = describeResult(outcome, lineup, language);
  const cause = describeEnding(outcome, state, language);
  // The heaps show who reached 25, to those who can see them.
  const causeLook = reason === "majority" ? "unseen" : "cause";
  const remark = step ? remarkOn(host, step) : match.friend && !match.friend.isSent ? friend[language].toSend : "";
  const words = [headline, cause, remark].filter(Boolean).join(" ");

  const picture = tux(MOODS[result], lineup.level);
  const press = () => host.voice.say(words);
  const speaker = host.voice.isOn
    ? button({ label: voice[language].repeat, picture, look: "icon", press })
    : pictureBox(picture);
  const render = (lastBoard: HTMLElement): TemplateResult =>
    html`<div class="sheet ending" role="group" aria-label=${headline} tabindex="0">
      <div class="result" data-result=${result} ?data-facing=${isFacing} ?data-at-once=${host.settings.speed === "instant"}>
        ${isFacing ? renderFarMessage({ prompt: headline }) : nothing}
        <div class="result-scene" ?data-uncounted=${!isCounted}>
          ${step ? html`<div class="result-tux">${speaker}</div>` : nothing}
          <div class="result-emblem">${pictureBox(art(RESULT_ART[result]))}</div>
          ${step && result === "win" ? plant(...growth(host)) : nothing}
          ${isCounted ? heaps(heapsOf(host, outcome)) : nothing}
        </div>
        <p class="message"><span><strong>${headline}</strong> <span class=${causeLook}>${unbroken(cause)}</span> <b>${unbroken(remark)}</b></span></p>
        ${waysOn(host, step)}
      </div>
      <div class="last-board">
        ${lastBoard}
        <div class="footer"><p class="small-print">${describeNews(host)}</p>
          ${buttonRow([undoButton(host)])}</div>
      </div>
    </div>`;
  return { words, render };
});

function remarkOn({ language, match }: Host<Uses>, { remark, lesson = "" }: NextStep): string {
  const words = ending[language];
  if (remark === "lesson") return words.tryLesson(lessonTitle(lesson, language));
  if (remark === "beaten") return words.beaten(board[language].tuxes[match.lineup.level - 1] ?? "");
  return words.remarks[remark];
}

/** The pupil's own is on the left. */
function heapsOf({ language, match: { lineup } }: Host<Uses>, outcome: Outcome): [Heap, Heap] {
  const names = playerNames(lineup, language);
  const heap = (side: Side): Heap => ({ side, name: names[side], seeds: outcome[side] });
  const own = ownSide(lineup) ?? "south";
  return [heap(own), heap(otherSide(own))];
}

/** The plant as it is, and as it was before this game. */
function growth({ pupil: { progress }, match, current }: Host<Uses>): [Growth, Growth] {
  const { rules } = match.state;
  const [achieved, now] = [progress.read(), growthOf(rules, progress)];
  const levels = { ...achieved.levels, [rules]: current.levelBefore ?? achieved.levels[rules] ?? 0 };
  const daisies = now.daisies - Number(progress.wins(rules).pop() === match.id);
  return [now, { ...growthOf(rules, progress, { ...achieved, levels }), daisies }];
}

/** Another game like the one on the board, which may have been opened and so differ from the settings. */
function playAgain(host: Host<Uses>, level = host.match.lineup.level): void {
  const { names, pupils } = host.match.lineup;
  host.current.start({ ...choicesLike(host.match, host.settings), level }, { names, pupils });
  host.go();
}

function mainButton(host: Host<Uses>, step: NextStep | undefined): Button {
  const { language, match } = host;
  if (match.friend) return match.friend.isSent ? rematchButton(host) : sendButton(host);
  if (!step || step.level === match.lineup.level) {
    return { label: shell[language].playAgain, icon: ICONS.play, isFinal: true, press: () => playAgain(host) };
  }
  const { level } = step;
  const label = `${names[language].level(level)}: ${board[language].tuxes[level - 1]}`;
  return { label, picture: tux("happy", level), isFinal: true, press: () => playAgain(host, level) };
}

function waysOn(host: Host<Uses>, step: NextStep | undefined): TemplateResult {
  const { language, match } = host;
  const id = step?.lesson;
  const lesson = id && {
    label: learn[language].lesson(lessonTitle(id, language)),
    icon: lessonEmblem(id),
    press: () => host.open("lessons", id),
  };
  const showBoard = (): void => {
    const page = host.board.element.closest(".ending");
    page?.scrollTo({ top: page.scrollHeight });
    host.board.focus();
  };
  const study = () => host.open("review");
  const quiet = [
    match.friend && (match.friend.isSent ? sendButton(host) : rematchButton(host)),
    match.state.played > 0 && { label: review[language].reviewButton, icon: ICONS.graph, press: study },
    newGameButton(host),
    { label: ending[language].board, icon: ICONS.board, press: showBoard },
  ];
  return html`<div class="result-ways">
    ${button({ ...mainButton(host, step), look: "primary" })}
    ${buttonRow([lesson || undefined, newSeedsButton(host, ...growth(host)), handInButton(host)])}
    <div class="quiet">${buttonRow(quiet)}</div>
  </div>`;
}
