/** The board in words, for a screen reader. */
import { html, type TemplateResult } from "lit/html.js";
import type { Side } from "../engine/index.ts";
import { board } from "../generated/words.ts";
import { storeName } from "../i18n/store-name.ts";
import { turnedPit } from "./orientation.ts";
import { COLUMNS, isStore, pitOf, STORE, shownNumber, sideOf } from "./pits.ts";
import type { BoardProps } from "./props.ts";

type Described = Omit<BoardProps, "panel" | "playable">;

/** The seeds in a pit, and any marks on it. */
function contents({ language, pits, marks = [], worths = [] }: Described, pit: number): string {
  const words = board[language];
  const notes = marks.filter((mark) => mark.pit === pit).map(({ kind }) => words.marks[kind]);
  const worth = worths.filter((each) => each.pit === pit).map(({ label }) => label);
  return [words.seeds(pits[pit] ?? 0), ...notes, ...worth].join(", ");
}

/** `pit` and `props` are as the board is drawn, which may be turned. */
export const numberOf = ({ bottom = "south", numbers }: BoardProps, pit: number): number =>
  shownNumber(turnedPit(pit, bottom), numbers);

export function pitLabel(props: BoardProps, pit: number): string {
  const name = isStore(pit)
    ? storeName(props.oasis, props.language)
    : board[props.language].house(numberOf(props, pit));
  return `${name}: ${contents(props, pit)}`;
}

export const ownedPitLabel = (props: BoardProps, pit: number): string =>
  `${props.names[sideOf(pit)]}, ${pitLabel(props, pit)}`;

/** The short name of the Tux of this level. */
export const nickname = ({ tux, level, language }: Described): string | undefined =>
  tux && level ? board[language].tuxes[level - 1] : undefined;

/** A row for each player, with the houses in that player's own order. */
export function boardTable(props: Described): TemplateResult {
  const words = board[props.language];
  const houses = COLUMNS.map((column) => column + 1);
  const row = (side: Side) => {
    const pits = houses.map((house) => pitOf(side, house));
    const notes = [
      side === "north" && nickname(props),
      props.turn === side && words.toPlay(props.names[side]),
      props.clocks?.[side]?.text,
    ].filter(Boolean);
    return html`<tr>
      <th scope="row">${props.names[side]}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}</th>
      ${[...pits, STORE[side]].map((pit) => html`<td>${contents(props, pit)}</td>`)}
    </tr>`;
  };
  return html`<div class="unseen board-unseen"><table>
    <caption>${words.board}</caption>
    <thead><tr>
      <th scope="col">${words.player}</th>
      ${houses.map((house) => html`<th scope="col">${words.house(house)}${props.numbers === "1-12" ? ` / ${shownNumber(pitOf("north", house), props.numbers)}` : ""}</th>`)}
      <th scope="col">${storeName(props.oasis, props.language)}</th>
    </tr></thead>
    <tbody>${row("north")}${row("south")}</tbody>
  </table></div>`;
}
