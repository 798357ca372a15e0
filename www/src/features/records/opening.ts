// Opening a game by file, drop or paste. Whatever goes wrong, the game on the board stays as it was.

import type { TemplateResult } from "lit/html.js";
import {
  GameCore,
  isFailure,
  type Line,
  linkOf,
  mostRecordBytes,
  type RecordError,
  recordText,
  replayLine,
  type Summary,
} from "../../engine/index.ts";
import { names, records } from "../../generated/words.ts";
import type { Words } from "../../i18n/index.ts";
import { isByLink, type Lineup } from "../../settings/lineup.ts";
import { keepsLocks, lineupWithin } from "../../settings/locks.ts";
import type { Settings } from "../../settings/table.ts";
import { lineOf } from "../../storage/games.ts";
import { type Merit, type SavedGame, withSaved } from "../../storage/saved-game.ts";
import { type Note, sheet } from "../../widgets/controls.ts";
import { type Letter, readLetter } from "../friend/letter.ts";
import { receiveLetter } from "../friend/receiving.ts";
import { openHandIn } from "../hand-in/restoring.ts";
import type { Host, Screen } from "../screen.ts";
import { isOwnPage } from "./address.ts";
import { type Opened, readOpened } from "./exchange.ts";
import { gameList } from "./game-list.ts";
import { describeOpenError } from "./record-errors.ts";

export function open(host: Host, source: string | Uint8Array, index?: number): void {
  if (openHandIn(host, recordText(source))) return;
  try {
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
      text: assumed ? records[language].openedAs(names[language].rules[assumed]) : records[language].opened,
    }));
  }
}

/** The friend's link that the settings are, if any. Throws if its fragment is unsound. */
export function letterInAddress({ game, seat, opponent }: Partial<Settings>): Letter | undefined {
  return game && seat && opponent !== "tux" ? readLetter(game, seat, isOwnPage() ? location.hash : "") : undefined;
}

/** Under a locked opponent, Tux would take the friend's place. */
const allowsFriend = ({ settings }: Host): boolean => lineupWithin({}, settings).opponent === "human";

export function openLetter(host: Host, letter: Letter): void {
  const note = receiveLetter(host, letter, "borrowed");
  host.go();
  if (note) host.flashNote(note);
}

/** Puts a link's game on the board. If it is one of the pupil's, or goes on from one, it stays that game. */
export function beginLinked(host: Host, line: Line, lineup: Lineup, merit: Merit): void {
  const known = host.pupil.games.continuedBy(line, lineup);
  if (known) host.continueGame(known);
  if (known && host.match.game.toLink() === linkOf(line)) return;
  const game = replayLine(line);
  for (const [name, value] of Object.entries(known?.tags ?? {})) game.setTag(name, value);
  host.match.begin(
    game,
    { ...known?.lineup, ...lineup },
    { id: known?.id, merit: known?.merit === "borrowed" ? "borrowed" : merit },
  );
}

function beginRecorded(host: Host, { line, record }: Opened & { kind: "record" }, lineup: Lineup): void {
  const known = host.pupil.games.continuedBy(line, lineup);
  if (known && withSaved(known, (game) => game.toRecord()) === record) host.continueGame(known);
  else host.match.begin(GameCore.fromRecord(record), lineup);
}

/** Puts one of the pupil's games on the board, unless the teacher's locks forbid it. */
export function tryToContinue(host: Host, saved: SavedGame): boolean {
  const isWithinLocks = keepsLocks(lineOf(saved), host.settings) && (!isByLink(saved.lineup) || allowsFriend(host));
  const isAllowed = saved.id === host.match.id || isWithinLocks;
  if (!isAllowed) refuse(host, "locked");
  else if (saved.id !== host.match.id) host.continueGame(saved);
  return isAllowed;
}

/** Lets `replace` put another game on the board, then says where the one before went, with a way back. */
export function offerWayBack(host: Host, replace: () => void, news?: Note): void {
  const before = host.pupil.games.get(host.match.id);
  replace();
  const left = before?.id === host.match.id ? undefined : before;
  if (!left && !news) return;
  const goBack = (): void => {
    host.continueGame(host.pupil.games.get(left?.id ?? "") ?? (left as SavedGame));
    host.go();
  };
  host.flashNote((language) => ({
    text: [news?.(language).text, left && records[language].keptInList].filter(Boolean).join(" "),
    button: left && { label: records[language].backToMine, press: goBack },
  }));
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

/** Opens what is dropped or pasted on `surface`, until `signal` aborts. Text that is meant for a field goes there. */
export function acceptGames(host: Host, surface: HTMLElement, signal: AbortSignal): void {
  const receive = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData("text/plain");
    // A word processor puts a picture of the text on the clipboard too.
    const files = [...(data?.files ?? [])].filter(({ type }) => !text || !type.startsWith("image/"));
    const isForField = (event.composedPath()[0] as Element).matches?.("input, textarea");
    if (files.length > 0) void openFiles(host, files);
    else if (text && !isForField) open(host, text);
    else return;
    event.preventDefault();
  };
  // A friend's offer changes only the fragment, for which a browser loads no new page.
  const follow = () => isOwnPage() && location.hash.startsWith("#friend=") && open(host, location.href);
  addEventListener("hashchange", follow, { signal });
  // A hand-in leaves the address at once, so that a reload does not offer it to the tablet's next pupil.
  const restore = (): void => {
    const { hash, pathname, search } = location;
    if (!isOwnPage() || !hash.startsWith("#handin")) return;
    history.replaceState(history.state, "", pathname + search);
    openHandIn(host, hash);
  };
  addEventListener("hashchange", restore, { signal });
  queueMicrotask(restore);
  surface.addEventListener("dragover", (event) => event.preventDefault(), { signal });
  surface.addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  surface.addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
}

function refuse(host: Host, reason: keyof Words["records"]["refusals"]): void {
  host.flashNote(notOpened((language) => ({ text: records[language].refusals[reason] })));
}

function notOpened(cause: Note): Note {
  return (language) => ({ text: `${records[language].notOpened} ${cause(language).text}` });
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
