// Setting up a position by moving seeds, to play it, ask Tux about it or share it.

import { live } from "lit/directives/live.js";
import { html, type TemplateResult } from "lit/html.js";
import { pitOf } from "../../board/pits.ts";
import { type GameState, isRules, type Line, linkOf, ruleSet, ruleSets } from "../../engine/index.ts";
import { board, editor, records, shell } from "../../generated/words.ts";
import { describeError } from "../../i18n/describe-error.ts";
import type { Language } from "../../i18n/index.ts";
import { fullRulesName, rulesName } from "../../i18n/rules-name.ts";
import { allowsAid } from "../../play/aids.ts";
import { playerNames } from "../../play/narration.ts";
import { isBoardLocked, isLocked } from "../../settings/locks.ts";
import { SIDES } from "../../settings/table.ts";
import { EDITOR_DRAFT } from "../../storage/formats/screens.ts";
import { boardWithPanel } from "../../widgets/board-with-panel.ts";
import { type Button, buttonRow, type PlayArea } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { settingChoice } from "../fields.ts";
import { rulesPicture, sidePicture } from "../game/pictures.ts";
import { ask, type Question } from "../question.ts";
import { shareScreen } from "../records/share.ts";
import { type Host, type Screen, using } from "../screen.ts";
import { Arrangement } from "./arrangement.ts";

const USES = ["board", "match", "current", "pupil", "activityName", "notes", "sound", "voice"] as const;

/** Makes a change, and tells a screen reader what `pit` holds now. */
type Edit = (change: () => void, pit?: number) => void;

/**
 * Any position can be set up here, so a teacher who fixes the start closes the editor.
 * Without hints it is closed during a game too, where Tux's answer to a copy of the board would be one.
 */
export function isEditorOffered(host: Host<"match">): boolean {
  return !isBoardLocked(host.settings) && (allowsAid(host, "hint") || !host.match.isUnderWay);
}

export const editorScreen = using(USES, (host): Screen | undefined => {
  if (!isEditorOffered(host)) return undefined;
  // The arrangement outlives a visit elsewhere and a reload, for as long as the pupil's game stands where it did.
  const { state } = host.match;
  const from = `${state.rules} ${state.position}`;
  const kept = host.pupil.store.read(EDITOR_DRAFT, host.activityName);
  const draft = kept?.from === from && isRules(kept.rules) && { ...kept, rules: kept.rules };
  const seeds = new Arrangement(draft || state);
  if (!draft && state.outcome) seeds.reset();

  function obeyLocks(): void {
    const { settings } = host;
    if (isLocked(settings, "rules") && seeds.rules !== settings.rules) seeds.setRules(settings.rules);
    if (isLocked(settings, "first") && seeds.turn !== settings.first) seeds.setTurn(settings.first);
  }

  const edit: Edit = (change, pit) => {
    const said = describe(seeds, host.language).message;
    change();
    obeyLocks();
    host.pupil.store.write(EDITOR_DRAFT, { ...seeds.draft, from }, host.activityName);
    const held = seeds.pits[pit ?? seeds.source ?? -1];
    const { message } = describe(seeds, host.language);
    if (held !== undefined) host.tellScreenReader(board[host.language].seeds(held));
    if (message !== said) host.tellScreenReader(message);
    host.update();
  };

  function onPit(pit: number): void {
    if (seeds.isSpent && pit !== seeds.source) host.sound("refuse");
    edit(() => seeds.press(pit), pit);
  }

  function render(): TemplateResult {
    const { language, settings } = host;
    const { rules, pits, turn, source, isSpent } = seeds;
    host.board.show({
      language,
      pits,
      oasis: ruleSet(rules).oasis,
      names: playerNames(settings, language),
      numbers: settings.numbers,
      panel: turn,
      turn,
      playable: [1, 2, 3, 4, 5, 6],
      marks: source === undefined ? [] : [{ pit: source, kind: "selected" }],
      pointAt: isSpent && source !== undefined ? { pit: source } : undefined,
      pickPits: true,
    });
    const tools = html`<div class="editor-options">${options(host, seeds, edit)}</div>${buttonRow(waysOn(host, seeds))}`;
    return boardWithPanel({ board: host.board.element, ...describe(seeds, language) }, tools);
  }

  return {
    title: () => editor[host.language].editor,
    subtitle: () => board[host.language].seeds(seeds.total),
    render,
    enter: obeyLocks,
    onPit,
    onHouse: (house) => onPit(pitOf(seeds.turn, house)),
    key({ key }) {
      if (key !== "+" && key !== "-") return false;
      edit(() => seeds.add(key === "+" ? 1 : -1));
      return true;
    },
  };
});

/** The game that the arrangement makes, or what is wrong with it. */
function check(seeds: Arrangement, language: Language): GameState | string {
  const checked = seeds.check();
  if ("error" in checked) return describeError(checked.error, language);
  const { outcome } = checked.state;
  const causes: Record<string, string> = editor[language].overBecause;
  return outcome ? `${editor[language].alreadyOver} ${causes[outcome.reason]}` : checked.state;
}

function describe(seeds: Arrangement, language: Language): { message: string; tone?: PlayArea["tone"] } {
  const words = editor[language];
  const checked = check(seeds, language);
  const isPicking = seeds.source === undefined;
  if (seeds.isSpent) return { message: words.spent, tone: "even" };
  if (typeof checked !== "string") return { message: isPicking ? words.pickAPit : words.pickATarget };
  // Clearing the houses is a first step, so it also needs the way on.
  const isCleared = isPicking && !seeds.pits.slice(0, 12).some(Boolean);
  return isCleared ? { message: `${checked} ${words.pickAPit}` } : { message: checked, tone: "bad" };
}

function options(host: Host, seeds: Arrangement, edit: Edit): TemplateResult {
  const { language, settings } = host;
  const words = editor[language];
  const adding = (count: 1 | -1, label: string, icon: string): Button => {
    return { label, icon, look: "icon", disabled: !seeds.canAdd(count), press: () => edit(() => seeds.add(count)) };
  };
  const buttons = buttonRow([
    adding(-1, words.removeSeed, ICONS.minus),
    adding(1, words.addSeed, ICONS.plus),
    { label: words.emptyHouses, icon: ICONS.close, look: "tool", press: () => edit(() => seeds.emptyHouses()) },
    { label: words.usualStart, icon: ICONS.undo, look: "tool", press: () => edit(() => seeds.reset()) },
  ]);
  const first = settingChoice(host, "first", {
    legend: words.whoMoves,
    values: SIDES,
    chosen: seeds.turn,
    label: (side) => playerNames(settings, language)[side],
    picture: sidePicture,
    choose: (side) => edit(() => seeds.setTurn(side)),
  });
  const rules = settingChoice(host, "rules", {
    values: [...new Set([...ruleSets().map(({ id }) => id), settings.rules, seeds.rules])],
    chosen: seeds.rules,
    label: (each) => (ruleSet(each).changes.length > 0 ? fullRulesName : rulesName)(each, language),
    picture: rulesPicture,
    choose: (each) => edit(() => seeds.setRules(each)),
  });
  const type = (event: Event) => edit(() => seeds.type((event.target as HTMLInputElement).value));
  return html`${buttons}${first}${rules}<label class="labelled">${words.positionText}
    <input class="field" type="text" .value=${live(seeds.text)} @input=${type} maxlength="200"
      autocomplete="off" autocapitalize="off" spellcheck="false" /></label>`;
}

const ASK_TO_REPLACE: Question = (language) => {
  const { editor: title, replace: yes, cancel: no } = editor[language];
  return { title, text: shell[language].replacesGame, yes, no };
};

function waysOn(host: Host<(typeof USES)[number]>, seeds: Arrangement): PlayArea["buttons"] {
  const { language } = host;
  const checked = check(seeds, host.language);
  const disabled = typeof checked === "string";
  const line: Line = { rules: seeds.rules, start: disabled ? "" : checked.position, moves: "" };
  const yes = (): void => {
    host.current.start({ rules: line.rules, position: line.start, seeds: undefined });
    host.go();
  };
  const play = () => (host.match.isUnderWay ? ask(host, ASK_TO_REPLACE, { yes, icon: ICONS.play }) : yes());
  const study = () => host.open("review", `position=${linkOf(line)}&tux`);
  const share = () => host.go(shareScreen(host, { line, lineup: host.settings }));
  return [
    { label: shell[language].play, icon: ICONS.play, look: "primary", disabled, press: play },
    allowsAid(host, "hint") && {
      label: editor[language].askTux,
      icon: ICONS.bulb,
      look: "tool",
      disabled,
      press: study,
    },
    { label: records[language].share, icon: ICONS.link, look: "icon", disabled, press: share },
  ];
}
