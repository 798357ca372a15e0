// What Tux thinks of the position on the board, deepening for as long as it stays there.
import { type Advice, type BookMove, type HouseValue, type Line, think } from "../../engine/index.ts";

/** Then he rests, for the sake of the tablet's battery. */
const MOST_MILLIS = 15_000;

export class Opinion {
  /** Best first. */
  values: readonly HouseValue[] = [];
  book: readonly BookMove[] = [];
  advice: Advice | undefined;
  isThinking = false;
  readonly #onChange: (line: Line) => void;
  #question: AbortController | undefined;
  #asked: [Line, boolean] | undefined;

  /** `onChange` hears of each new thing that he has to say. */
  constructor(onChange: (line: Line) => void) {
    this.#onChange = onChange;
  }

  /** With `explains`, he first names a house and its reason. Without a line, he stops. */
  follow(line?: Line, explains = false): void {
    [this.values, this.book, this.advice] = [[], [], undefined];
    this.#asked = line && [line, explains];
    this.isThinking = line !== undefined;
    this.setPaused(false);
  }

  /** What he has found stays on show meanwhile. */
  setPaused(isPaused: boolean): void {
    this.#question?.abort();
    this.#question = new AbortController();
    if (this.#asked && this.isThinking && !isPaused) void this.#think(...this.#asked, this.#question.signal);
  }

  async #think(line: Line, explains: boolean, signal: AbortSignal): Promise<void> {
    const show = (values: readonly HouseValue[]): void => {
      this.values = values;
      this.#onChange(line);
    };
    this.book = await think({ kind: "book", line }, { signal });
    if (explains) this.advice ??= await think({ kind: "hint", line }, { signal });
    if (this.advice || this.book.length > 0) this.#onChange(line);
    const values = await think({ kind: "analyse", line, millis: MOST_MILLIS }, { signal, onInterim: show });
    this.isThinking = false;
    show(values);
  }
}
