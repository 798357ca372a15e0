// The study board: a game's key moves first, then any other move, with Tux thinking along.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { tux } from "../../board/tux.ts";
import { allowsAid } from "../../play/aids.ts";
import { ownSide } from "../../settings/lineup.ts";
import { lineupWithin } from "../../settings/locks.ts";
import { boardWithPanel } from "../../widgets/board-with-panel.ts";
import { buttonRow, pictureBox } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { type Screen, using } from "../screen.ts";
import { StudyController, USES } from "./controller.ts";
import { graph } from "./graph.ts";
import { moveList } from "./move-list.ts";
import { lines, worths } from "./opinion-view.ts";
import { remarkOn, sentences } from "./remark.ts";
import { tools } from "./tools.ts";

const KEYS: Record<string, (study: StudyController) => void> = {
  ArrowLeft: (study) => study.show(study.current.parent),
  ArrowRight: (study) => study.stepForward(),
  ArrowUp: (study) => study.switchBranch(-1),
  ArrowDown: (study) => study.switchBranch(1),
  Home: (study) => study.show(study.tree.start),
  End: (study) => study.show(study.tree.end),
};

export const studyScreen = using([...USES, "board", "starter", "voice"], (host, query?: string): Screen => {
  const study = new StudyController(host, query, tell);
  const { subject } = study;
  let showsTools = false;
  const followVisibility = (): void => study.opinion.setPaused(document.hidden);

  /** Tux speaks aloud only where the words are his. */
  function tell(): void {
    const { heading, text, mood } = remarkOn(study);
    host.tellScreenReader(sentences(heading, text, study.current.comment));
    if (mood) host.voice.say(sentences(heading, text));
  }

  function playOn(): void {
    const seat = ownSide(subject.lineup) ?? study.state.turn;
    const against = lineupWithin({ opponent: "tux", level: subject.lineup.level, seat }, host.settings);
    host.starter.playFrom(study.line, against.opponent === "tux" ? against : { ...against, seat: undefined });
  }

  function showTools(isShown: boolean): void {
    showsTools = isShown;
    host.update();
  }

  function render(): TemplateResult {
    study.refresh();
    const { state, bottom, current } = study;
    const { heading, text, marks, mood, tone } = remarkOn(study);
    host.board.show({
      language: host.language,
      numbers: host.settings.numbers,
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
    const comment = current.comment && !showsTools ? html`<q>${current.comment}</q>` : nothing;
    const message = html`<span class="remark">${pictureBox(mood && tux(mood))}<span><b>${heading}</b> ${text} ${comment}</span></span>`;
    const above = showsTools
      ? tools(study, allowsAid(host, "undo") ? playOn : undefined)
      : [graph(study), lines(study)];
    const panel = html`<div class="study-middle" ?data-with-tux=${study.showsTux}>${above}${moveList(study)}</div>
      <div class="study-buttons">${stepButtons(study, showsTools, showTools)}</div>`;
    return boardWithPanel({ board: host.board.element, message, tone }, panel, showsTools);
  }

  return {
    kind: "exercise",
    route: () => ({ name: "review", detail: study.query }),
    title: () => (subject.isPosition ? study.words.study : study.words.reviewButton),
    subtitle: () => (subject.isPosition ? "" : `${study.names.south} – ${study.names.north}`),
    render,
    enter() {
      document.addEventListener("visibilitychange", followVisibility);
      study.enter();
    },
    leave() {
      document.removeEventListener("visibilitychange", followVisibility);
      study.leave();
    },
    back: () => host.open(subject.isPosition ? "editor" : "game"),
    key({ key }) {
      KEYS[key]?.(study);
      return key in KEYS;
    },
    onHouse: (house) => study.tryMoves([house]),
  };
});

function stepButtons(
  study: StudyController,
  showsTools: boolean,
  showTools: (isShown: boolean) => void,
): TemplateResult {
  const { words, node, current, nextKeyMove, showsTux } = study;
  const openKeyMove = (): void => {
    showTools(false);
    study.open(nextKeyMove);
  };
  const [isFirst, isLast] = [!current.parent, node.children.length === 0 && !study.nextHouse];
  const tuxLook = nextKeyMove && "icon";
  return buttonRow([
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
      pressed: showsTools,
      press: () => showTools(!showsTools),
    },
  ]);
}
