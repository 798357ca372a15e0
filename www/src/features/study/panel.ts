// Beside the study board: the graph, Tux's line and the score sheet, over the buttons that step through them.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { type ListedMove, startOf } from "../../engine/index.ts";
import { review } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { playerNames } from "../../play/narration.ts";
import { buttonRow } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { describeStanding } from "../coach/coaching.ts";
import type { StudyController } from "./controller.ts";
import { graph } from "./graph.ts";
import { moveList } from "./move-list.ts";
import { type Display, lines } from "./opinion-view.ts";
import { scoreSheet } from "./score-sheet.ts";
import { START } from "./study.ts";

export function movesPanel(controller: StudyController, display: Display): TemplateResult {
  const { showsTux, study, opinion } = controller;
  const play = (houses: number[]) => controller.tryMoves(houses);
  return html`${graphOf(controller, display.language)}
    ${showsTux && !study.state.outcome ? lines(opinion, study.line, display, play) : nothing}
    ${listOf(controller, display.language)}`;
}

function listOf(controller: StudyController, language: Language): TemplateResult {
  const { study, commentary, report, subject } = controller;
  const words = review[language];
  const numbers = new Map(study.played.map((node, number) => [node, number]));
  const mark = ({ node }: ListedMove) => {
    if (controller.keyMoveAt(node)) return "keyMove";
    return report?.lost[(numbers.get(node) ?? 0) - 1] ? "mistake" : undefined;
  };
  const describe = (move: ListedMove): string => {
    const { node, row, side, house, taken } = move;
    const kind = mark(move);
    const facts = [
      numbers.has(node) ? `${words.move(row)}.` : words.whatIf,
      house ? commentary.sowing({ side, house }) : words.earlyEnd,
      house && taken > 0 && `+${taken}.`,
      kind && words[kind],
    ];
    return facts.filter(Boolean).join(" ");
  };
  return moveList({
    label: words.moves,
    rows: scoreSheet(study),
    first: startOf(subject.line).first,
    names: playerNames(subject.lineup, language),
    current: study.move(controller.current),
    number: ({ side, house = 1 }) => commentary.number({ side, house }),
    mark,
    describe,
    go: ({ node }) => controller.open(node),
  });
}

function graphOf(controller: StudyController, language: Language): unknown {
  const { study, report, progress, bottom, subject } = controller;
  const words = review[language];
  if (progress !== undefined) {
    return html`<div class="graph"><progress aria-label=${words.studying} .value=${progress}></progress></div>`;
  }
  if (!report) return nothing;
  const at = study.branchPoint;
  const standing = report.standings[at];
  const when = at > 0 ? words.move(study.rowAfter(at)) : words.beginning;
  return graph({
    report,
    label: words.graph,
    names: playerNames(subject.lineup, language),
    bottom,
    at,
    description: `${when}. ${standing ? describeStanding(standing, subject.lineup, language) : ""}`,
    go: (number) => controller.show(study.played[number] ?? START),
  });
}

export function stepButtons(
  controller: StudyController,
  language: Language,
  tools: { isOpen: boolean; setOpen(isOpen: boolean): void },
): TemplateResult {
  const words = review[language];
  const { nextKeyMove } = controller;
  return html`<div class="study-buttons">${buttonRow([
    {
      label: words.previous,
      icon: ICONS.back,
      look: "icon",
      disabled: !controller.canStepBack,
      press: () => controller.stepBack(),
    },
    {
      label: words.next,
      icon: ICONS.next,
      look: "icon",
      disabled: !controller.canStepForward,
      press: () => controller.stepForward(),
    },
    nextKeyMove !== undefined && {
      label: words.keyMove,
      icon: ICONS.lens,
      look: "primary",
      press: () => {
        tools.setOpen(false);
        controller.open(nextKeyMove);
      },
    },
    controller.subject.allowsTux && {
      label: words.askTux,
      icon: ICONS.bulb,
      look: nextKeyMove === undefined ? undefined : "icon",
      pressed: controller.showsTux,
      press: () => controller.switchTux(),
    },
    {
      label: words.tools,
      icon: ICONS.pencil,
      look: "icon",
      pressed: tools.isOpen,
      press: () => tools.setOpen(!tools.isOpen),
    },
  ])}</div>`;
}
