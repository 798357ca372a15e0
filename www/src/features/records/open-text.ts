// Opening a game by file, drop or paste. Whatever goes wrong, the game on the board stays as it was.

import type { TemplateResult } from "lit/html.js";
import {
  GameCore,
  isFailure,
  mostRecordBytes,
  type RecordError,
  recordText,
  type Summary,
} from "../../engine/index.ts";
import { records } from "../../generated/words.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import type { Lineup } from "../../settings/lineup.ts";
import { keepsLocks, lineupWithin } from "../../settings/locks.ts";
import { withSaved } from "../../storage/saved-game.ts";
import { sheet } from "../../widgets/controls.ts";
import { offerWayBack } from "../game/starting.ts";
import { openHandIn } from "../hand-in/restoring.ts";
import type { Basics, Navigation, Notes, Play, Pupils, Screen, Speaking } from "../screen.ts";
import { type Opened, readOpened } from "./exchange.ts";
import { gameList } from "./game-list.ts";
import { allowsFriend, beginLinked, notOpened, openLetter, refuse } from "./opening.ts";
import { describeOpenError } from "./record-errors.ts";

type Host = Basics & Navigation & Speaking & Notes & Pupils & Play;

export { openHandIn };

export function open(host: Host, source: string | Uint8Array, index?: number): void {
  try {
    if (openHandIn(host, recordText(source))) return;
    act(host, readOpened(source, { index, rules: host.match.state.rules }));
  } catch (error) {
    if (!isFailure(error)) throw error;
    const refusal = error as unknown as RecordError;
    if (refusal.code === "several-games") host.go(new ChoiceScreen(host, source, refusal.games));
    else host.flashNote(notOpened((language) => ({ text: describeOpenError(error, language) })));
  }
}

function act(host: Host, opened: Opened): void {
  if (opened.kind === "several-links") {
    refuse(host, "severalLinks");
  } else if (opened.kind === "activity") {
    // It would be a way round the teacher's locks, or out of the platform's activity.
    if (host.settings.lock.length > 0 || !host.pupils) refuse(host, "otherActivity");
    else host.visit(opened.settings);
  } else if (!keepsLocks(opened.line, host.settings) || (opened.kind === "letter" && !allowsFriend(host))) {
    refuse(host, "locked");
  } else if (opened.kind === "letter") {
    openLetter(host, opened.letter);
  } else {
    const lineup = lineupWithin(opened.lineup, host.settings);
    const assumed = opened.kind === "record" && !opened.namesRules && opened.line.rules;
    const begin = (): void => {
      if (opened.kind === "link") beginLinked(host, opened.line, lineup, "borrowed");
      else beginRecorded(host, opened, lineup);
      host.go();
    };
    offerWayBack(host, begin, (language) => ({
      text: assumed ? records[language].openedAs(rulesName(assumed, language)) : records[language].opened,
    }));
  }
}

function beginRecorded(host: Host, { line, record }: Opened & { kind: "record" }, lineup: Lineup): void {
  const known = host.pupil.games.continuedBy(line, lineup);
  if (known && withSaved(known, (game) => game.toRecord()) === record) host.current.continue(known);
  else host.match.begin(GameCore.fromRecord(record), lineup);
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
