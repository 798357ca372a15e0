// A starting position, as a board to fill in and as text to paste. Each follows the other.
import { live } from "lit/directives/live.js";
import { html, type TemplateResult } from "lit/html.js";
import { COLUMNS, houseOf, isStore, pitAt, STORE, sideOf } from "../../board/pits.ts";
import { readArrangement, type Side } from "../../engine/index.ts";
import { board, narration, teachers } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { textField } from "../common/fields.ts";

const FIELDS = 15;
const MOVER = FIELDS - 1;

/** The parts of a position's text, however wrong it is. */
function fieldsOf(position: string): string[] {
  try {
    const { pits, turn } = readArrangement(position);
    return [...pits.map(String), turn === "south" ? "S" : "N"];
  } catch {
    const parts = position.trim().split(/[\s,-]+/);
    return Array.from({ length: FIELDS }, (_, index) => parts[index] ?? (index === MOVER ? "S" : "0"));
  }
}

function withField(position: string, index: number, value: string): string {
  return Object.assign(fieldsOf(position), { [index]: value }).join("-");
}

export const moverOf = (position: string): Side => (/n\s*$/i.test(position) ? "north" : "south");
export const withMover = (position: string, side: Side): string =>
  withField(position, MOVER, side === "south" ? "S" : "N");

export interface PositionField {
  position: string;
  oasis: boolean;
  fault: string | undefined;
  change(position: string): void;
}

export function positionField({ position, oasis, fault, change }: PositionField, language: Language): TemplateResult {
  const words = teachers[language];
  const { sides } = narration[language];
  const store = oasis ? board[language].oasis : board[language].store;
  const counts = fieldsOf(position);

  const hollow = (pit: number) => {
    const name = isStore(pit) ? store : board[language].house(houseOf(pit));
    const type = (event: Event) => {
      const digits = (event.target as HTMLInputElement).value.replace(/\D/g, "");
      change(withField(position, pit, String(Number(digits))));
    };
    return html`<input type="text" inputmode="numeric" maxlength="2" placeholder="0" autocomplete="off"
      aria-label="${sides[sideOf(pit)]}: ${name}" .value=${live(counts[pit] === "0" ? "" : counts[pit])} @input=${type} />`;
  };
  const row = (side: Side) => COLUMNS.map((column) => hollow(pitAt(side, column)));
  return html`<div class="position" role="group" aria-label=${words.positionBoard}>
      ${hollow(STORE.north)}<span aria-hidden="true">${sides.north}: ${store}</span>
      ${row("north")}${row("south")}
      <span class="south" aria-hidden="true">${sides.south}: ${store}</span>${hollow(STORE.south)}
    </div>
    ${textField({ id: "position", label: words.positionText, value: position, fault, change, verbatim: true })}`;
}
