// What the teachers' pages keep, apart from classes and tournaments.
import * as v from "valibot";
import { format, TEXTS } from "../format.ts";

/** By its path, how a page was last left in this tab. */
export const VISIT = format({ key: "visit:", scope: "tab", schema: v.object({ query: TEXTS, state: TEXTS }) });
