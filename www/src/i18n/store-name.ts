import { board } from "../generated/words.ts";
import type { Language } from "./index.ts";

/** In Mancala's family a store is called an oasis. */
export const storeName = (oasis: boolean, language: Language): string => board[language][oasis ? "oasis" : "store"];
