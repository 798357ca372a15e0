import type { TemplateResult } from "lit/html.js";
import { rulebook } from "../generated/words.ts";
import type { Language } from "../i18n/index.ts";
import { storeName } from "../i18n/store-name.ts";
import { diagram } from "./diagram.ts";
import type { Mark } from "./marks.ts";
import { type Numbering, STORE } from "./pits.ts";

interface PictureProps {
  pits: readonly number[];
  oasis: boolean;
  marks?: readonly Mark[];
  northNumbers?: boolean;
  numbering?: Numbering | undefined;
}

/** A diagram that a screen reader can read too. */
export function picture({ pits, oasis, ...rest }: PictureProps, language: Language): TemplateResult {
  const store = storeName(oasis, language);
  const row = (first: number, storePit: number) =>
    `${pits.slice(first, first + 6).join(", ")}; ${store} ${pits[storePit]}`;
  return diagram({ pits, ...rest, label: rulebook[language].picture(row(0, STORE.south), row(6, STORE.north)) });
}

/** The mark on the house that South plays. */
export const played = (house: number): Mark => ({ pit: house - 1, kind: "selected" });
