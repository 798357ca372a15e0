// The study board: a game's key moves first, then any other move, with Tux thinking along.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { review } from "../../generated/words.ts";
import { allowsAid } from "../../play/aids.ts";
import { playerNames } from "../../play/narration.ts";
import { ownSide } from "../../settings/lineup.ts";
import { lineupWithin } from "../../settings/locks.ts";
import { boardWithPanel } from "../../widgets/board-with-panel.ts";
import type { Host, Route, Screen } from "../screen.ts";
import { StudyController } from "./controller.ts";
import { worths } from "./opinion-view.ts";
import { movesPanel, stepButtons } from "./panel.ts";
import { START } from "./study.ts";
import { tools } from "./tools.ts";

type Uses = "board" | "starter" | "match" | "pupil" | "animator" | "notes" | "voice" | "sound";

export class StudyScreen implements Screen {
  readonly kind = "exercise";
  readonly #host: Host<Uses>;
  readonly #controller: StudyController;
  #showsTools = false;
  readonly #followVisibility = (): void => this.#controller.opinion.setPaused(document.hidden);

  constructor(host: Host<Uses>, query?: string) {
    this.#host = host;
    this.#controller = new StudyController(host, query);
  }

  route(): Route {
    return { name: "review", detail: this.#controller.query };
  }

  title(): string {
    const words = review[this.#host.language];
    return this.#controller.subject.isPosition ? words.study : words.reviewButton;
  }

  subtitle(): string {
    const { lineup, isPosition } = this.#controller.subject;
    const { south, north } = playerNames(lineup, this.#host.language);
    return isPosition ? "" : `${south} – ${north}`;
  }

  enter(): void {
    document.addEventListener("visibilitychange", this.#followVisibility);
    this.#controller.enter();
  }

  leave(): void {
    document.removeEventListener("visibilitychange", this.#followVisibility);
    this.#controller.leave();
  }

  back(): void {
    this.#host.open(this.#controller.subject.isPosition ? "editor" : "game");
  }

  key({ key }: KeyboardEvent): boolean {
    const controller = this.#controller;
    if (key === "ArrowLeft") controller.stepBack();
    else if (key === "ArrowRight") controller.stepForward();
    else if (key === "ArrowUp" || key === "ArrowDown") controller.switchBranch(key === "ArrowUp" ? -1 : 1);
    else if (key === "Home") controller.show(START);
    else if (key === "End") controller.show(controller.study.end);
    else return false;
    return true;
  }

  onHouse(house: number): void {
    this.#controller.tryMoves([house]);
  }

  render(): TemplateResult {
    const controller = this.#controller;
    controller.refresh();
    const { board, language, settings } = this.#host;
    const { subject, study, bottom, opinion, remark } = controller;
    const { state } = study;
    const display = { language, numbers: settings.numbers };
    board.show({
      ...display,
      pits: state.pits,
      oasis: state.oasis,
      names: playerNames(subject.lineup, language),
      bottom,
      panel: state.outcome ? bottom : state.turn,
      turn: state.outcome ? null : state.turn,
      playable: subject.allowsMoves ? state.legal : [],
      marks: remark.marks,
      worths: worths(opinion.values, state.turn, display),
    });
    const comment = this.#showsTools ? "" : study.comment(controller.current);
    const message = html`<b>${remark.heading}</b> ${remark.text} ${comment ? html`<q>${comment}</q>` : nothing}`;
    const playOn = allowsAid(this.#host, "undo") ? () => this.#playOn() : undefined;
    const setOpen = (isOpen: boolean): void => {
      this.#showsTools = isOpen;
      this.#host.update();
    };
    const panel = html`<div class="study-middle" ?data-with-tux=${controller.showsTux}>
        ${this.#showsTools ? tools(controller, language, playOn) : movesPanel(controller, display)}
      </div>
      ${stepButtons(controller, language, { isOpen: this.#showsTools, setOpen })}`;
    return boardWithPanel(
      { board: board.element, message, tone: controller.keyMove && "even" },
      panel,
      this.#showsTools,
    );
  }

  #playOn(): void {
    const host = this.#host;
    const { line, state } = this.#controller.study;
    const { lineup } = this.#controller.subject;
    const against = lineupWithin(
      { opponent: "tux", level: lineup.level, seat: ownSide(lineup) ?? state.turn },
      host.settings,
    );
    host.starter.playFrom(line, against.opponent === "tux" ? against : { ...against, seat: undefined });
  }
}
