// A starting position, as a board to fill in and as text to paste. Each follows the other.
import { live } from "lit/directives/live.js";
import { html, type TemplateResult } from "lit/html.js";
import { COLUMNS, houseOf, isStore, pitAt, STORE, sideOf } from "../../board/pits.ts";
import { type Arrangement, positionText, readArrangement, type Side } from "../../engine/index.ts";
import { board, narration, teachers } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { textField } from "../common/fields.ts";

/** The text, however wrong, and the last board that it could be read as. */
export interface TypedPosition extends Arrangement {
  text: string;
}

export const arranged = ({ pits, turn }: Arrangement): TypedPosition => ({
  pits,
  turn,
  text: positionText(pits, turn),
});

export const typedPosition = (text: string): TypedPosition => ({ ...readArrangement(text), text });

export function retyped(before: TypedPosition, text: string): TypedPosition {
  try {
    return typedPosition(text);
  } catch {
    return { ...before, text };
  }
}

export function positionField(
  { position, oasis, fault }: { position: TypedPosition; oasis: boolean; fault: string | undefined },
  change: (position: TypedPosition) => void,
  language: Language,
): TemplateResult {
  const words = teachers[language];
  const { sides } = narration[language];
  const store = oasis ? board[language].oasis : board[language].store;

  const hollow = (pit: number) => {
    const name = isStore(pit) ? store : board[language].house(houseOf(pit));
    const type = (event: Event) => {
      const digits = (event.target as HTMLInputElement).value.replace(/\D/g, "");
      const pits = position.pits.map((seeds, each) => (each === pit ? Number(digits) : seeds));
      change(arranged({ ...position, pits }));
    };
    return html`<input type="text" inputmode="numeric" maxlength="2" placeholder="0" autocomplete="off"
      aria-label="${sides[sideOf(pit)]}: ${name}" .value=${live(String(position.pits[pit] || ""))} @input=${type} />`;
  };
  const retype = (text: string) => change(retyped(position, text));
  const row = (side: Side) => COLUMNS.map((column) => hollow(pitAt(side, column)));
  return html`<div class="position" role="group" aria-label=${words.positionBoard}>
      ${hollow(STORE.north)}<span aria-hidden="true">${sides.north}: ${store}</span>
      ${row("north")}${row("south")}
      <span class="south" aria-hidden="true">${sides.south}: ${store}</span>${hollow(STORE.south)}
    </div>
    ${textField({ id: "position", label: words.positionText, value: position.text, fault, change: retype, verbatim: true })}`;
}
