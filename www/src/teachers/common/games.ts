// The games that a teacher is offered, and how one page hands a game to another.
import type { Numbering } from "../../board/pits.ts";
import { type Rules, ruleSets } from "../../engine/index.ts";
import { SAO_PAULO } from "../../widgets/house-rules/sao-paulo.ts";

export interface ChosenGame {
  rules: Rules;
  numbers?: Numbering | undefined;
}

/** The named games, and São Paulo's. */
export const readyRules = (): Rules[] => [...ruleSets().map(({ id }) => id), SAO_PAULO.rules];

export const gameQuery = ({ rules, numbers }: ChosenGame) => ({ rules, ...(numbers && { numbers }) });
