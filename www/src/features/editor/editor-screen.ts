// Setting up a position by moving seeds, to play it, ask Tux about it or share it.

import { live } from "lit/directives/live.js";
import { html, type TemplateResult } from "lit/html.js";
import type { Mark } from "../../board/marks.ts";
import { pitOf } from "../../board/pits.ts";
import { type GameState, type Line, linkOf, ruleSet, ruleSets } from "../../engine/index.ts";
import { board as boardWords, editor, names, records, shell } from "../../generated/words.ts";
import { fullRulesName, rulesName } from "../../i18n/rules-name.ts";
import { allowsAid } from "../../play/aids.ts";
import { describeError, playerNames } from "../../play/narration.ts";
import { isBoardLocked } from "../../settings/locks.ts";
import { SIDES } from "../../settings/table.ts";
import { boardWithPanel } from "../../widgets/board-with-panel.ts";
import { type Button, buttonRow, choice, type PlayArea } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { rulesPicture, sidePicture } from "../game/pictures.ts";
import { shareScreen } from "../records/share.ts";
import { type Host, type Screen, WithHost } from "../screen.ts";
import type { Arrangement } from "./arrangement.ts";
import { keepArrangement, openArrangement } from "./draft.ts";

type Uses = "board" | "match" | "pupil" | "activityName" | "starter" | "notes" | "sound";

/**
 * Any position can be set up here, so a teacher who fixes the start closes the editor.
 * Without hints it is closed during a game too, where Tux's answer to a copy of the board would be one.
 */
export function isEditorOffered(host: Host<"match">): boolean {
  return !isBoardLocked(host.settings) && (allowsAid(host, "hint") || !host.match.isUnderWay);
}

export class EditorScreen extends WithHost<Uses> implements Screen {
  #arrangement!: Arrangement;
  #isConfirming = false;

  title(): string {
    return editor[this.host.language].editor;
  }

  subtitle(): string {
    return boardWords[this.host.language].seeds(this.#arrangement.total);
  }

  enter(): void {
    this.#arrangement = openArrangement(this.host);
    this.#obeyLocks();
  }

  key({ key }: KeyboardEvent): boolean {
    if (key !== "+" && key !== "-") return false;
    this.#edit((arrangement) => arrangement.add(key === "+" ? 1 : -1));
    return true;
  }

  onHouse(house: number): void {
    this.onPit(pitOf(this.#arrangement.turn, house));
  }

  onPit(pit: number): void {
    const { isSpent, source } = this.#arrangement;
    if (isSpent && pit !== source) this.host.sound("refuse");
    this.#edit((arrangement) => arrangement.press(pit), pit);
  }

  render(): TemplateResult {
    const { board, language, settings } = this.host;
    const { rules, pits, turn, source, isSpent } = this.#arrangement;
    const marks: Mark[] = source === undefined ? [] : [{ pit: source, kind: "selected" }];
    board.show({
      language,
      pits,
      oasis: ruleSet(rules).oasis,
      names: playerNames(settings, language),
      numbers: settings.numbers,
      panel: turn,
      turn,
      playable: [1, 2, 3, 4, 5, 6],
      marks,
      pointAt: isSpent && source !== undefined ? { pit: source } : undefined,
      pickPits: true,
    });
    const tools = html`<div class="editor-options">${buttonRow(this.#seedButtons())}${this.#fields()}</div>
      ${buttonRow(this.#isConfirming ? this.#confirmation() : this.#uses())}`;
    return boardWithPanel({ board: board.element, ...this.#words() }, tools);
  }

  /** Makes a change, and tells a screen reader what `pit` holds now. */
  #edit(change: (arrangement: Arrangement) => void, pit?: number): void {
    const said = this.#words().message;
    change(this.#arrangement);
    this.#obeyLocks();
    keepArrangement(this.host, this.#arrangement);
    this.#isConfirming = false;
    const seeds = this.#arrangement.pits[pit ?? this.#arrangement.source ?? -1];
    if (seeds !== undefined) this.host.tellScreenReader(boardWords[this.host.language].seeds(seeds));
    if (this.#words().message === said) this.host.update();
    else this.#speak();
  }

  #obeyLocks(): void {
    const { lock, rules, first } = this.host.settings;
    if (lock.includes("rules") && this.#arrangement.rules !== rules) this.#arrangement.setRules(rules);
    if (lock.includes("first") && this.#arrangement.turn !== first) this.#arrangement.setTurn(first);
  }

  #speak(): void {
    this.host.tellScreenReader(this.#words().message);
    this.host.update();
  }

  /** The game that the arrangement makes, or what is wrong with it. */
  #checked(): GameState | string {
    const { language } = this.host;
    const checked = this.#arrangement.check();
    if ("error" in checked) return describeError(checked.error, language);
    const { outcome } = checked.state;
    const causes: Record<string, string> = editor[language].overBecause;
    return outcome ? `${editor[language].alreadyOver} ${causes[outcome.reason]}` : checked.state;
  }

  #words(): { message: string; tone?: PlayArea["tone"] } {
    const { language } = this.host;
    const words = editor[language];
    const checked = this.#checked();
    if (this.#arrangement.isSpent && !this.#isConfirming) return { message: words.spent, tone: "even" };
    if (typeof checked === "string") {
      // Clearing the houses is a first step, so it also needs the way on.
      const isCleared = this.#arrangement.source === undefined && !this.#arrangement.pits.slice(0, 12).some(Boolean);
      return isCleared ? { message: `${checked} ${words.pickAPit}` } : { message: checked, tone: "bad" };
    }
    if (this.#isConfirming) return { message: shell[language].replacesGame, tone: "even" };
    return { message: this.#arrangement.source === undefined ? words.pickAPit : words.pickATarget };
  }

  #uses(): PlayArea["buttons"] {
    const { language } = this.host;
    const words = editor[language];
    const disabled = typeof this.#checked() === "string";
    return [
      { label: shell[language].play, icon: ICONS.play, look: "primary", disabled, press: () => this.#offerPlay() },
      allowsAid(this.host, "hint") && {
        label: words.askTux,
        icon: ICONS.bulb,
        look: "tool",
        disabled,
        press: () => this.#ask(),
      },
      { label: records[language].share, icon: ICONS.link, look: "icon", disabled, press: () => this.#share() },
    ];
  }

  /** Cancel comes first, under the finger that pressed Play. */
  #confirmation(): Button[] {
    const words = editor[this.host.language];
    return [
      { label: words.cancel, icon: ICONS.back, press: () => this.#edit(() => {}) },
      { label: words.replace, icon: ICONS.play, look: "primary", isFinal: true, press: () => this.#play() },
    ];
  }

  #seedButtons(): Button[] {
    const words = editor[this.host.language];
    const adding = (seeds: 1 | -1, label: string, icon: string): Button => ({
      label,
      icon,
      look: "icon",
      disabled: !this.#arrangement.canAdd(seeds),
      press: () => this.#edit((arrangement) => arrangement.add(seeds)),
    });
    return [
      adding(-1, words.removeSeed, ICONS.minus),
      adding(1, words.addSeed, ICONS.plus),
      {
        label: words.emptyHouses,
        icon: ICONS.close,
        look: "tool",
        press: () => this.#edit((arrangement) => arrangement.emptyHouses()),
      },
      {
        label: words.usualStart,
        icon: ICONS.undo,
        look: "tool",
        press: () => this.#edit((arrangement) => arrangement.reset()),
      },
    ];
  }

  #fields(): TemplateResult {
    const { language, settings } = this.host;
    const words = editor[language];
    const locked = (name: "rules" | "first") => settings.lock.includes(name) && shell[language].locked;
    const type = (event: Event): void =>
      this.#edit((arrangement) => arrangement.type((event.target as HTMLInputElement).value));
    return html`${choice({
      legend: words.whoMoves,
      values: SIDES,
      chosen: this.#arrangement.turn,
      label: (side) => playerNames(settings, language)[side],
      picture: sidePicture,
      choose: (side) => this.#edit((arrangement) => arrangement.setTurn(side)),
      locked: locked("first"),
    })}
    ${choice({
      legend: names[language].settings.rules,
      values: [...new Set([...ruleSets().map(({ id }) => id), settings.rules, this.#arrangement.rules])],
      chosen: this.#arrangement.rules,
      label: (rules) => (ruleSet(rules).changes.length > 0 ? fullRulesName : rulesName)(rules, language),
      picture: rulesPicture,
      choose: (rules) => this.#edit((arrangement) => arrangement.setRules(rules)),
      locked: locked("rules"),
    })}
    <label class="position-text">${words.positionText}
      <input type="text" .value=${live(this.#arrangement.text)} @input=${type} maxlength="200"
        autocomplete="off" autocapitalize="off" spellcheck="false" />
    </label>`;
  }

  #line(): Line {
    return { rules: this.#arrangement.rules, start: (this.#checked() as GameState).position, moves: "" };
  }

  #ask(): void {
    this.host.open("review", `position=${linkOf(this.#line())}&tux`);
  }

  #share(): void {
    const host = this.host;
    host.go(shareScreen(host, { line: this.#line(), lineup: host.settings }, () => host.go(this)));
  }

  #offerPlay(): void {
    this.#isConfirming = this.host.match.isUnderWay;
    if (this.#isConfirming) this.#speak();
    else this.#play();
  }

  #play(): void {
    const { rules, start } = this.#line();
    this.host.starter.start({ rules, position: start, seeds: undefined });
    this.host.go();
  }
}
