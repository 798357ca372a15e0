// The words and the buttons under the game's board.

import { html, type TemplateResult } from "lit/html.js";
import { friend, game, shell } from "../../generated/words.ts";
import { allowsAid } from "../../play/aids.ts";
import { describeResult } from "../../play/narration.ts";
import { isRefusal } from "../../play/news.ts";
import { type Button, button, type PlayArea, unbroken } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { sendButton } from "../friend/buttons.ts";
import type { Host } from "../screen.ts";
import type { GameCoach } from "./coach.ts";
import { describeNews, describeWait } from "./commentary.ts";

type Uses = "frame" | "match" | "current" | "pupil" | "notes";
type Slot = (Button & { isWide?: boolean }) | false | undefined;

interface Footer {
  text: string;
  /** What is wanted of the pupil now. */
  prompt?: string;
  tone?: PlayArea["tone"];
  /**
   * Four places that never move, of which a wide button takes two. So that a second press is harmless, only the third
   * may end a game and only the fourth replace one, and nothing else in those two changes the game.
   */
  slots: readonly Slot[];
}

/** More than this does not fit a phone's three lines. */
const MOST_CHARACTERS = 72;

export function undoButton(host: Host<"match">): Button | false {
  const { match } = host;
  const label = shell[host.language].undo;
  return allowsAid(host, "undo") && { label, icon: ICONS.undo, disabled: !match.canUndo, press: () => match.undo() };
}

export function newGameButton(host: Host): Button {
  return { label: shell[host.language].newGame, icon: ICONS.plus, press: () => host.open("new-game") };
}

export function footerOf(host: Host<Uses>, coach: GameCoach, invitation: Slot): Footer {
  const { language, match } = host;
  const { phase, state, news, lineup } = match;
  const words = shell[language];
  const undo = undoButton(host);
  const newGame = newGameButton(host);
  if (phase === "over" && state.outcome)
    return { text: describeResult(state.outcome, lineup, language), slots: [undo, false, newGame] };

  const redo = undo && state.canRedo && { label: words.redo, icon: ICONS.redo, press: () => match.redo() };
  const help = coach.words();
  const text = describeNews(host);
  const prompt = describeWait(host);
  const tone = isRefusal(news) ? "bad" : undefined;
  if (phase === "asking") {
    const isOffer = match.friend && match.question === "agreed-cycle" && !match.offer;
    const label = isOffer ? game[language].proposeCycle : words.endGame;
    const agree: Button = { label, icon: ICONS.flag, isFinal: true, press: () => match.answer(true) };
    const decline: Button = { label: words.keepPlaying, icon: ICONS.play, press: () => match.answer(false) };
    return { text: help, prompt, tone: "even", slots: [undo, redo, agree, { ...decline, look: "primary" }] };
  }
  if (phase === "waiting") {
    const reply = { label: friend[language].openReply, icon: ICONS.folder, press: () => host.open("records") };
    return { text, prompt, tone, slots: [{ ...sendButton(host), isWide: true }, reply, newGame] };
  }

  const end = { label: game[language].endTitle, icon: ICONS.cycle, press: () => host.open("end-game") };
  const first = invitation ? [{ ...invitation, isWide: true }] : [undo, redo];
  const slots = [...first, coach.hintButton(), state.repeated ? end : newGame];
  if (help) return { text: help, tone: "good", slots };
  if (invitation && !text) return { text: prompt, prompt: game[language].invitation, slots };
  return { text, prompt, tone, slots };
}

export const wordsOf = ({ text, prompt }: Footer): string => [text, prompt].filter(Boolean).join(" ");

export function renderFooter(footer: Footer): TemplateResult {
  const { text, prompt, tone, slots } = footer;
  const isLong = wordsOf(footer).length > MOST_CHARACTERS;
  const words = html`<span>${unbroken(text)} <b>${unbroken(prompt)}</b></span>`;
  const slot = (each: Slot) =>
    each ? html`<div class="slot" ?data-wide=${each.isWide}>${button(each)}</div>` : html`<div class="slot"></div>`;
  return html`<div class="footer game-footer">
    <p class="message ${tone ?? ""}" ?data-long=${isLong}>${words}</p>
    <div class="buttons slots">${slots.map(slot)}</div>
  </div>`;
}

/** The same words, the right way up for a player who sits opposite. */
export const renderFarMessage = ({ text, prompt, tone }: Partial<Footer>): TemplateResult =>
  html`<p class="far-message ${tone ?? ""}" aria-hidden="true"><span>${text} <b>${prompt}</b></span></p>`;
