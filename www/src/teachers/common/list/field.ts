// Where a class list is pasted or dropped, with what was understood as a table of ticks.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { decodeText } from "../../../engine/text.ts";
import { teacherPages } from "../../../generated/words.ts";
import { choice } from "../../../widgets/controls.ts";
import { filePicker } from "../../../widgets/file-picker.ts";
import { LONGEST_FULL_NAME } from "../../names.ts";
import { choicesIn, tick } from "../fields.ts";
import { page, wordsIn } from "../page.ts";
import { ledger, notice } from "../parts.ts";
import { gridOf } from "./grid.ts";
import { JOINS, proposeTicks, pupilsOf, type Ticks } from "./ticks.ts";

const words = wordsIn(teacherPages);

const LONGEST_TEXT = 100_000;
const MOST_ROWS = 1000;
/** A gradebook may have hundreds. The names are among the first. */
const SHOWN_COLUMNS = 12;

/** All that the field holds, as plain data. */
export interface Pasted {
  text: string;
  /** Each line is a name as it stands, as in a class's own list, until the teacher types. */
  isVerbatim?: boolean;
}

/** It reads the text when that changes, and never while the page is drawn. */
export class ListField {
  readonly #changed: ((pasted: Pasted) => void) | undefined;
  #pasted: Pasted = { text: "" };
  #rows: string[][] = [];
  #ticks: Ticks = { columns: [], join: "given-first", rows: [] };
  #pupils: string[][] = [];
  /** Why the last paste or file was not taken. What was there before stays. */
  #refusal: "tooLong" | "notText" | undefined;

  constructor(changed?: (pasted: Pasted) => void) {
    this.#changed = changed;
  }

  /** In the list's order, given name first, and all different. */
  get names(): string[] {
    return this.#pupils.flat();
  }

  /** Why the names cannot be taken. */
  get fault(): string | undefined {
    const long = this.names.find((name) => name.length > LONGEST_FULL_NAME);
    return long && words.nameList.nameTooLong(long.slice(0, 30), LONGEST_FULL_NAME);
  }

  /** Takes a text in place of the one that it had. The caller draws the page. */
  fill(pasted: Pasted): void {
    const { text, isVerbatim } = pasted;
    const lines = text.length > LONGEST_TEXT ? undefined : text.split(/[\n\r]+/).filter(Boolean);
    const isShort = lines && lines.length <= MOST_ROWS;
    const grid = isShort && (isVerbatim ? { rows: lines.map((line) => [line]), isTyped: false } : gridOf(text));
    this.#refusal = grid && grid.rows.length <= MOST_ROWS ? undefined : "tooLong";
    if (!grid || this.#refusal) return;
    this.#pasted = pasted;
    this.#rows = grid.rows;
    this.#tick(
      isVerbatim ? { columns: [0], join: "given-first", rows: grid.rows.map(() => true) } : proposeTicks(grid),
    );
    this.#changed?.(pasted);
  }

  clear(): void {
    this.fill({ text: "" });
  }

  /** `count` gives such as "3 players". `fault` is the page's own reason to refuse the names, such as their number. */
  render(count: (names: number) => string, fault?: string): TemplateResult {
    const { nameList } = words;
    const refusal =
      this.#refusal === "tooLong" ? nameList.tooLong(LONGEST_TEXT, MOST_ROWS) : this.#refusal && nameList.notText;
    const leftOut = this.#pupils.filter((names) => names.length === 0).length;
    const summary = [count(this.names.length), leftOut > 0 && nameList.rowsLeftOut(leftOut)]
      .filter(Boolean)
      .join(" · ");
    const numbered = this.#pasted.isVerbatim
      ? []
      : this.names.filter((name) => /\(\d+\)$/.test(name) && !this.#pasted.text.includes(name));
    const type = (event: Event): void => {
      this.fill({ text: (event.target as HTMLTextAreaElement).value });
      page.update();
    };
    return html`<div class="list-field" @dragover=${allowFiles} @drop=${(event: DragEvent) => this.#drop(event)}>
      <div class="field">
        <label for="names">${nameList.label}</label>
        <textarea id="names" rows="4" spellcheck="false" autocomplete="off" aria-describedby="names-help"
          .value=${live(this.#pasted.text)} @input=${type}
          @paste=${(event: ClipboardEvent) => this.#refuseIfLong(event, event.clipboardData?.getData("text"))}
          @beforeinput=${(event: InputEvent) => this.#refuseIfLong(event, event.data)}></textarea>
        <small id="names-help">${nameList.help}</small>
      </div>
      ${filePicker(nameList.openFile, (file) => this.#open(file))}
      ${notice(refusal ?? fault ?? this.fault, "bad")}
      <p role="status">${this.#rows.length > 0 ? html`<b>${summary}</b>` : nothing}</p>
      ${this.#rows.length > 0 ? this.#table() : nothing}
      ${notice(numbered.length > 0 && nameList.repeated(numbered.slice(0, 8).join(" · ")))}
    </div>`;
  }

  #table(): TemplateResult {
    const { nameList } = words;
    const { columns, rows: ticked } = this.#ticks;
    const mend = (changes: Partial<Ticks>): void => {
      this.#tick(changes);
      page.update();
    };
    const all = (this.#rows[0] ?? []).map((_, column) => column);
    const shown = all.length > 1 ? all.filter((column) => column < SHOWN_COLUMNS || columns.includes(column)) : [];
    const heading = (column: number) => {
      const toggle = () => mend({ columns: all.filter((each) => columns.includes(each) !== (each === column)) });
      return html`<th scope="col">${tick(nameList.column(column + 1), columns.includes(column), toggle)}</th>`;
    };
    const row = (cells: string[], index: number) => {
      const names = this.#pupils[index] ?? [];
      const toggle = () =>
        mend({
          rows: ticked.map((each, nth) => (nth === index ? names.length === 0 : each)),
          ...(columns.length === 0 && { columns: [cells.findIndex(Boolean)] }),
        });
      const text = names.join(" · ") || cells.filter(Boolean).join(" ");
      const label = html`<span><bdi translate="no">${cut(text)}</bdi> ${names.length > 0 ? nothing : html`<small>${nameList.leftOut}</small>`}</span>`;
      return html`<tr ?data-left-out=${names.length === 0}>
        <th scope="row">${tick(label, names.length > 0, toggle)}</th>
        ${shown.map((column) => html`<td translate="no" ?data-name=${columns.includes(column)}>${cut(cells[column] ?? "")}</td>`)}
      </tr>`;
    };
    const example = this.#rows.find((cells, index) => ticked[index] && columns.every((column) => cells[column]));
    const joined = (each: Ticks["join"]) => pupilsOf([example ?? []], { columns, join: each, rows: [true] }).flat();
    const joins = choicesIn(this.#ticks, mend)("join", nameList.join, JOINS, (each) => cut(joined(each).join(" + ")));
    const head = html`<tr><th scope="col">${words.pupil}</th>${shown.map(heading)}</tr>`;
    return html`${columns.length > 1 && example ? choice(joins) : nothing}
      ${ledger("list-table", nameList.table, shown.length > 0 ? head : nothing, this.#rows.map(row))}`;
  }

  #tick(changes: Partial<Ticks>): void {
    this.#ticks = { ...this.#ticks, ...changes };
    this.#pupils = pupilsOf(this.#rows, this.#ticks, this.#pasted.isVerbatim);
  }

  /** A browser takes many seconds just to lay out millions of characters in the field. */
  #refuseIfLong(event: Event, text: string | null | undefined): void {
    if (!text || text.length <= LONGEST_TEXT) return;
    event.preventDefault();
    this.#refusal = "tooLong";
    page.update();
  }

  #drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void this.#open(file);
  }

  async #open(file: File): Promise<void> {
    // No character takes more than four bytes.
    const text = textOf(new Uint8Array(await file.slice(0, 4 * LONGEST_TEXT).arrayBuffer()));
    if (text === undefined) this.#refusal = "notText";
    else if (file.size > 4 * LONGEST_TEXT) this.#refusal = "tooLong";
    else this.fill({ text });
    page.update();
  }
}

const cut = (text: string): string => (text.length > LONGEST_FULL_NAME ? `${text.slice(0, LONGEST_FULL_NAME)}…` : text);

function allowFiles(event: DragEvent): void {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

/** Nothing for a spreadsheet's own format, a PDF or a picture. */
function textOf(bytes: Uint8Array): string | undefined {
  try {
    const text = decodeText(bytes);
    return /^(%PDF|\{\\rtf|\s*<(!doctype|html|\?xml))|[^\P{Cc}\s]/iu.test(text) ? undefined : text;
  } catch {
    return undefined;
  }
}
