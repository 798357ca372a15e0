// Opening a game by file, drop or paste. Whatever goes wrong, the game on the board stays as it was.
import type { TemplateResult } from "lit/html.js";
import { isFailure, mostRecordBytes, type RecordError, type Summary } from "../../engine/index.ts";
import { records } from "../../generated/words.ts";
import { keepsLocks, lineupWithin } from "../../settings/locks.ts";
import type { Note } from "../../widgets/controls.ts";
import { sheet } from "../../widgets/controls.ts";
import type { Host, Screen } from "../screen.ts";
import { openGame } from "./exchange.ts";
import { gameList } from "./game-list.ts";
import { describeOpenError } from "./record-errors.ts";

export function open(host: Host, source: string | Uint8Array, index?: number): void {
  try {
    const opened = openGame(source, index);
    if (!keepsLocks(opened.game.line(), host.settings)) {
      opened.game.free();
      refuse(host, "locked");
      return;
    }
    const { match, savedGames } = host;
    const before = savedGames.all().find(({ id }) => id === match.id);
    match.begin(opened.game, lineupWithin(opened.lineup, host.settings));
    host.go();
    host.flashNote((language) => ({
      text: records[language].opened,
      button: before && { label: records[language].backToMine, press: () => host.resume(before) },
    }));
  } catch (error) {
    if (!isFailure(error)) throw error;
    const refusal = error as unknown as RecordError;
    if (refusal.code === "several-games") host.go(new ChoiceScreen(host, source, refusal.games));
    else host.flashNote(notOpened((language) => ({ text: describeOpenError(error, language) })));
  }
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
  surface.addEventListener("dragover", (event) => event.preventDefault(), { signal });
  surface.addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  surface.addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
}

function refuse(host: Host, reason: "locked" | "severalFiles" | "unreadable"): void {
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
