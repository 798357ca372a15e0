// The study board: a game's key moves first, then any other move, with Tux thinking along.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { tux } from "../../board/tux.ts";
import { allowsAid } from "../../play/aids.ts";
import { ownSide } from "../../settings/lineup.ts";
import { lineupWithin } from "../../settings/locks.ts";
import { boardWithPanel } from "../../widgets/board-with-panel.ts";
import { type Button, buttonRow, pictureBox } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import type { Host, Route, Screen } from "../screen.ts";
import { StudyController, type Uses } from "./controller.ts";
import { graph } from "./graph.ts";
import { moveList } from "./move-list.ts";
import { lines, worths } from "./opinion-view.ts";
import { remarkOn, sentences } from "./remark.ts";
import { tools } from "./tools.ts";

type StudyHost = Host<Uses | "board" | "starter">;

const KEYS: Record<string, (study: StudyController) => void> = {
  ArrowLeft: (study) => study.show(study.current.parent),
  ArrowRight: (study) => study.stepForward(),
  ArrowUp: (study) => study.switchBranch(-1),
  ArrowDown: (study) => study.switchBranch(1),
  Home: (study) => study.show(study.tree.start),
  End: (study) => study.show(study.tree.end),
};

export class StudyScreen implements Screen {
  readonly kind = "exercise";
  readonly #host: StudyHost;
  readonly #study: StudyController;
  #showsTools = false;
  readonly #followVisibility = (): void => this.#study.opinion.setPaused(document.hidden);

  constructor(host: StudyHost, query?: string) {
    this.#host = host;
    this.#study = new StudyController(host, query, () => this.#tell());
  }

  route(): Route {
    return { name: "review", detail: this.#study.query };
  }

  title(): string {
    const { subject, words } = this.#study;
    return subject.isPosition ? words.study : words.reviewButton;
  }

  subtitle(): string {
    const { subject, names } = this.#study;
    return subject.isPosition ? "" : `${names.south} – ${names.north}`;
  }

  enter(): void {
    document.addEventListener("visibilitychange", this.#followVisibility);
    this.#study.enter();
  }

  leave(): void {
    document.removeEventListener("visibilitychange", this.#followVisibility);
    this.#study.leave();
  }

  back(): void {
    this.#host.open(this.#study.subject.isPosition ? "editor" : "game");
  }

  key({ key }: KeyboardEvent): boolean {
    KEYS[key]?.(this.#study);
    return key in KEYS;
  }

  onHouse(house: number): void {
    this.#study.tryMoves([house]);
  }

  render(): TemplateResult {
    const [study, { board, language, settings }] = [this.#study, this.#host];
    study.refresh();
    const { subject, state, bottom, current } = study;
    const { heading, text, marks, mood, tone } = remarkOn(study);
    board.show({
      language,
      numbers: settings.numbers,
      pits: state.pits,
      oasis: state.oasis,
      names: study.names,
      bottom,
      panel: state.outcome ? bottom : state.turn,
      turn: state.outcome ? null : state.turn,
      playable: subject.allowsMoves ? state.legal : [],
      marks,
      worths: worths(study),
    });
    const comment = current.comment && !this.#showsTools ? html`<q>${current.comment}</q>` : nothing;
    const message = html`<span class="remark">${pictureBox(mood && tux(mood))}<span><b>${heading}</b> ${text} ${comment}</span></span>`;
    const playOn = allowsAid(this.#host, "undo") ? () => this.#playOn() : undefined;
    const panel = html`<div class="study-middle" ?data-with-tux=${study.showsTux}>
        ${this.#showsTools ? tools(study, playOn) : [graph(study), lines(study)]}${moveList(study)}
      </div>
      <div class="study-buttons">${buttonRow(this.#buttons())}</div>`;
    return boardWithPanel({ board: board.element, message, tone }, panel, this.#showsTools);
  }

  #buttons(): (Button | false | undefined)[] {
    const study = this.#study;
    const { words, node, current, nextKeyMove, showsTux } = study;
    const showTools = (isShown: boolean): void => {
      this.#showsTools = isShown;
      this.#host.update();
    };
    const openKeyMove = (): void => {
      showTools(false);
      study.open(nextKeyMove);
    };
    const [isFirst, isLast] = [!current.parent, node.children.length === 0 && !study.nextHouse];
    const tuxLook = nextKeyMove && "icon";
    return [
      {
        label: words.previous,
        icon: ICONS.back,
        look: "icon",
        disabled: isFirst,
        press: () => study.show(current.parent),
      },
      { label: words.next, icon: ICONS.next, look: "icon", disabled: isLast, press: () => study.stepForward() },
      nextKeyMove && { label: words.keyMove, icon: ICONS.lens, look: "primary", press: openKeyMove },
      study.subject.allowsTux && {
        label: words.askTux,
        icon: ICONS.bulb,
        look: tuxLook,
        pressed: showsTux,
        press: () => study.switchTux(),
      },
      {
        label: words.tools,
        icon: ICONS.pencil,
        look: "icon",
        pressed: this.#showsTools,
        press: () => showTools(!this.#showsTools),
      },
    ];
  }

  /** Tux speaks aloud only where the words are his. */
  #tell(): void {
    const { heading, text, mood } = remarkOn(this.#study);
    this.#host.tellScreenReader(sentences(heading, text, this.#study.current.comment));
    if (mood) this.#host.voice.say(sentences(heading, text));
  }

  #playOn(): void {
    const { line, state, subject } = this.#study;
    const seat = ownSide(subject.lineup) ?? state.turn;
    const against = lineupWithin({ opponent: "tux", level: subject.lineup.level, seat }, this.#host.settings);
    this.#host.starter.playFrom(line, against.opponent === "tux" ? against : { ...against, seat: undefined });
  }
}
