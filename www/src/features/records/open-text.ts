// Opening a game by file, drop or paste. Whatever goes wrong, the game on the board stays as it was.

import type { TemplateResult } from "lit/html.js";
import { isFailure, type LeftOut, mostRecordBytes, type RecordError, type Summary } from "../../engine/index.ts";
import { recordText } from "../../engine/record.ts";
import { records } from "../../generated/words.ts";
import type { Language, Words } from "../../i18n/index.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { describeOpenError } from "../../play/open-errors.ts";
import { gameRecordedIn, partsOf } from "../../storage/game-records.ts";
import { sheet } from "../../widgets/controls.ts";
import { openGame } from "../game/starting.ts";
import { openHandIn } from "../hand-in/restoring.ts";
import type { Basics, Navigation, Notes, Play, Pupils, Screen, Speaking } from "../screen.ts";
import { type Opened, readOpened } from "./exchange.ts";
import { gameList } from "./game-list.ts";

type Host = Basics & Navigation & Speaking & Notes & Pupils & Play;

export { openHandIn };

const MOST_LINES_SHOWN = 20;

export function open(host: Host, source: string | Uint8Array, index?: number): void {
  try {
    if (openHandIn(host, recordText(source))) return;
    act(host, readOpened(source, { index, rules: host.match.state.rules }));
  } catch (error) {
    if (!isFailure(error)) throw error;
    const refusal = error as unknown as RecordError;
    if (refusal.code === "several-games") host.go(new ChoiceScreen(host, source, refusal.games));
    else sayNotOpened(host, (language) => describeOpenError(error, language));
  }
}

function act(host: Host, opened: Opened): void {
  if (opened.kind === "several-links") {
    refuse(host, "severalLinks");
  } else if (opened.kind === "activity") {
    // It would be a way round the teacher's locks, or out of the platform's activity.
    if (host.settings.lock.length > 0 || !host.pupils) refuse(host, "otherActivity");
    else host.visit(opened.settings);
  } else if (opened.kind === "record") {
    const source = gameRecordedIn(opened, host.pupil.games);
    openGame(host, { ...opened, ...partsOf(opened), source }, (language) => {
      const words = records[language];
      const text = opened.namesRules ? words.opened : words.openedAs(rulesName(opened.line.rules, language));
      return { text: [text, ...describeLeftOut(opened.leftOut, language)].join(" ") };
    });
  } else {
    openGame(host, opened, (language) => ({ text: records[language].opened }));
  }
}

function describeLeftOut(lines: readonly LeftOut[], language: Language): string[] {
  const words = records[language];
  const shown = lines.slice(0, MOST_LINES_SHOWN).map(({ line, text }) => words.leftOutLine(line, text));
  const more = lines.length > shown.length ? [words.moreLeftOut(lines.length - shown.length)] : [];
  return shown.length > 0 ? [words.leftOut, ...shown, ...more] : [];
}

function refuse(host: Host, reason: keyof Words["records"]["refusals"]): void {
  sayNotOpened(host, (language) => records[language].refusals[reason]);
}

function sayNotOpened(host: Host, cause: (language: Language) => string): void {
  host.flashNote((language) => ({ text: `${records[language].notOpened} ${cause(language)}` }));
}

export async function openFiles(host: Host, [file, another]: readonly File[]): Promise<void> {
  if (another) return refuse(host, "severalFiles");
  if (!file) return;
  // A folder, or a file on a stick that has been pulled out, cannot be read.
  const start = file.slice(0, mostRecordBytes() + 1);
  const bytes = await start.arrayBuffer().catch(() => undefined);
  if (!host.isAlive) return;
  if (bytes) open(host, new Uint8Array(bytes));
  else refuse(host, "unreadable");
}

class ChoiceScreen implements Screen {
  readonly #host: Host;
  readonly #source: string | Uint8Array;
  readonly #games: readonly Summary[];

  constructor(host: Host, source: string | Uint8Array, games: readonly Summary[]) {
    this.#host = host;
    this.#source = source;
    this.#games = games;
  }

  title(): string {
    return records[this.#host.language].whichGame;
  }

  subtitle(): string {
    return records[this.#host.language].gamesInFile(this.#games.length);
  }

  render(): TemplateResult {
    const rows = this.#games.map((game, index) => ({
      ...game,
      label: `${index + 1}.`,
      press: () => open(this.#host, this.#source, index),
    }));
    return sheet(this.title(), gameList(rows, this.#host.language));
  }
}
