/** Where each pit lies as the players see it: South's row runs rightwards, North's leftwards. */
import type { Side } from "../engine/index.ts";

export const STORE: Record<Side, number> = { south: 12, north: 13 };
export const COLUMNS = [0, 1, 2, 3, 4, 5];
export const PITS = Array.from({ length: 14 }, (_, pit) => pit);

export const isStore = (pit: number): boolean => pit >= STORE.south;
export const sideOf = (pit: number): Side => (pit < 6 || pit === STORE.south ? "south" : "north");
export const houseOf = (pit: number): number => (pit % 6) + 1;
export const columnOf = (pit: number): number => (pit < 6 ? pit : 11 - pit);
export const pitAt = (side: Side, column: number): number => (side === "south" ? column : 11 - column);
export const pitOf = (side: Side, house: number): number => (side === "south" ? house - 1 : house + 5);

/** Each row counts from 1, or North's goes on from 7. */
export type Numbering = "1-6" | "1-12";

/** The number that people see and hear for a house. Moves, records and `data-house` always count from 1 to 6. */
export const shownNumber = (pit: number, numbering?: Numbering): number =>
  numbering === "1-12" ? pit + 1 : houseOf(pit);
