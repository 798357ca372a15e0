// Opening a game by file, drop or paste. Whatever goes wrong, the game on the board stays as it was.

import { isFailure, type LeftOut, mostRecordBytes, type RecordError, type Summary } from "../../engine/index.ts";
import { recordText } from "../../engine/record.ts";
import { records } from "../../generated/words.ts";
import type { Language, Words } from "../../i18n/index.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { describeOpenError } from "../../play/open-errors.ts";
import { gameRecordedIn, partsOf } from "../../storage/game-records.ts";
import { sheet } from "../../widgets/controls.ts";
import type { GameStarter } from "../game/starter.ts";
import { openHandIn } from "../hand-in/restoring.ts";
import { type Host, WithHost } from "../screen.ts";
import { type Opened, readOpened } from "./exchange.ts";
import { gameList } from "./game-list.ts";

type Uses = "match" | "pupil" | "pupils" | "notes" | "voice" | "visit";

const MOST_LINES_SHOWN = 20;

export class Opener extends WithHost<Uses> {
  readonly #starter: GameStarter;

  constructor(host: Host<Uses>, starter: GameStarter) {
    super(host);
    this.#starter = starter;
  }

  /** `index` says which game, where there are several. */
  open(source: string | Uint8Array, index?: number): void {
    try {
      if (!this.openHandIn(recordText(source)))
        this.#show(readOpened(source, { index, rules: this.host.match.state.rules }));
    } catch (error) {
      if (!isFailure(error)) throw error;
      const refusal = error as unknown as RecordError;
      if (refusal.code === "several-games") this.#askWhich(source, refusal.games);
      else this.#sayNotOpened((language) => describeOpenError(error, language));
    }
  }

  openHandIn(text: string): boolean {
    return openHandIn(this.host, text);
  }

  async openFiles([file, another]: readonly File[]): Promise<void> {
    if (another) return this.#refuse("severalFiles");
    if (!file) return;
    // A folder, or a file on a stick that has been pulled out, cannot be read.
    const start = file.slice(0, mostRecordBytes() + 1);
    const bytes = await start.arrayBuffer().catch(() => undefined);
    if (!this.host.isAlive) return;
    if (bytes) this.open(new Uint8Array(bytes));
    else this.#refuse("unreadable");
  }

  #show(opened: Opened): void {
    const { host } = this;
    if (opened.kind === "several-links") {
      this.#refuse("severalLinks");
    } else if (opened.kind === "activity") {
      // It would be a way round the teacher's locks, or out of the platform's activity.
      if (host.settings.lock.length > 0 || !host.pupils) this.#refuse("otherActivity");
      else host.visit(opened.settings);
    } else if (opened.kind === "record") {
      const source = gameRecordedIn(opened, host.pupil.games);
      this.#starter.open({ ...opened, ...partsOf(opened), source }, (language) => {
        const words = records[language];
        const text = opened.namesRules ? words.opened : words.openedAs(rulesName(opened.line.rules, language));
        return { text: [text, ...describeLeftOut(opened.leftOut, language)].join(" ") };
      });
    } else {
      this.#starter.open(opened, (language) => ({ text: records[language].opened }));
    }
  }

  #askWhich(source: string | Uint8Array, games: readonly Summary[]): void {
    const { host } = this;
    const title = () => records[host.language].whichGame;
    const rows = games.map((game, index) => ({
      ...game,
      label: `${index + 1}.`,
      press: () => this.open(source, index),
    }));
    host.go({
      title,
      subtitle: () => records[host.language].gamesInFile(games.length),
      render: () => sheet(title(), gameList(rows, host.language)),
    });
  }

  #refuse(reason: keyof Words["records"]["refusals"]): void {
    this.#sayNotOpened((language) => records[language].refusals[reason]);
  }

  #sayNotOpened(cause: (language: Language) => string): void {
    this.host.notes.flash((language) => ({ text: `${records[language].notOpened} ${cause(language)}` }));
  }
}

function describeLeftOut(lines: readonly LeftOut[], language: Language): string[] {
  const words = records[language];
  const shown = lines.slice(0, MOST_LINES_SHOWN).map(({ line, text }) => words.leftOutLine(line, text));
  const more = lines.length > shown.length ? [words.moreLeftOut(lines.length - shown.length)] : [];
  return shown.length > 0 ? [words.leftOut, ...shown, ...more] : [];
}
