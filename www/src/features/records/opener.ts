// Opening a game by file, drop or paste. Whatever goes wrong, the game on the board stays as it was.

import { html } from "lit/html.js";
import { isFailure, type LeftOut, mostRecordBytes, type RecordError, type Summary } from "../../engine/index.ts";
import { recordText } from "../../engine/record.ts";
import { narration, records } from "../../generated/words.ts";
import type { Language, Words } from "../../i18n/index.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { describeOpenError } from "../../play/open-errors.ts";
import { gameRecordedIn, partsOf } from "../../storage/game-records.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import { openHandIn } from "../hand-in/restoring.ts";
import { type Opener, type Screen, sheetScreen, using } from "../screen.ts";
import { type Opened, readOpened } from "./exchange.ts";

const MOST_LINES_SHOWN = 20;

export const openerOf = using(["match", "pupil", "pupils", "notes", "voice", "visit", "starter"], (host): Opener => {
  const sayNotOpened = (cause: (language: Language) => string) =>
    host.notes.flash((language) => ({ text: `${records[language].notOpened} ${cause(language)}` }));
  const refuse = (reason: keyof Words["records"]["refusals"]) => sayNotOpened((tag) => records[tag].refusals[reason]);

  /** `index` says which game, where there are several. */
  function open(source: string | Uint8Array, index?: number): void {
    try {
      if (!openHandIn(host, recordText(source))) show(readOpened(source, { index, rules: host.match.state.rules }));
    } catch (error) {
      if (!isFailure(error)) throw error;
      const refusal = error as unknown as RecordError;
      if (refusal.code === "several-games") host.go(whichScreen(host, refusal.games, (each) => open(source, each)));
      else sayNotOpened((language) => describeOpenError(error, language));
    }
  }

  function show(opened: Opened): void {
    if (opened.kind === "several-links") {
      refuse("severalLinks");
    } else if (opened.kind === "activity") {
      // It would be a way round the teacher's locks, or out of the platform's activity.
      if (host.settings.lock.length > 0 || !host.pupils) refuse("otherActivity");
      else host.visit(opened.settings);
    } else if (opened.kind === "record") {
      const source = gameRecordedIn(opened, host.pupil.games);
      host.starter.open({ ...opened, ...partsOf(opened), source }, (language) => {
        const words = records[language];
        const text = opened.namesRules ? words.opened : words.openedAs(rulesName(opened.line.rules, language));
        return { text: [text, ...describeLeftOut(opened.leftOut, language)].join(" ") };
      });
    } else {
      host.starter.open(opened, (language) => ({ text: records[language].opened }));
    }
  }

  async function openFiles([file, another]: readonly File[]): Promise<void> {
    if (another) return refuse("severalFiles");
    if (!file) return;
    // A folder, or a file on a stick that has been pulled out, cannot be read.
    const start = file.slice(0, mostRecordBytes() + 1);
    const bytes = await start.arrayBuffer().catch(() => undefined);
    if (!host.isAlive) return;
    if (bytes) open(new Uint8Array(bytes));
    else refuse("unreadable");
  }

  return { open, openFiles, openHandIn: (text) => openHandIn(host, text) };
});

/** The games of one file, each with its players, its length and its result. */
const whichScreen = using([], (host, games: readonly Summary[], choose: (index: number) => void): Screen => {
  const words = () => records[host.language];
  const item = ({ south, north, event, moves, result }: Summary, index: number) => {
    const { sides } = narration[host.language];
    return html`<li><button type="button" class="button listed-game" @click=${() => choose(index)}>
      <span>
        <b>${index + 1}. <bdi>${south ?? sides.south}</bdi> – <bdi>${north ?? sides.north}</bdi></b>
        <small>${[words().moves(moves), result ?? words().unfinished, event].filter(Boolean).join(" · ")}</small>
      </span>
      ${icon(ICONS.next)}
    </button></li>`;
  };
  const content = () => html`<ul class="plain-list">${games.map(item)}</ul>`;
  return { ...sheetScreen(() => words().whichGame, content), subtitle: () => words().gamesInFile(games.length) };
});

function describeLeftOut(lines: readonly LeftOut[], language: Language): string[] {
  const words = records[language];
  const shown = lines.slice(0, MOST_LINES_SHOWN).map(({ line, text }) => words.leftOutLine(line, text));
  const more = lines.length > shown.length ? [words.moreLeftOut(lines.length - shown.length)] : [];
  return shown.length > 0 ? [words.leftOut, ...shown, ...more] : [];
}
