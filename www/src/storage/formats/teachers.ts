// What the teachers' pages keep, apart from classes and tournaments.
import * as v from "valibot";
import { format, TEXTS } from "../format.ts";

/** By its path, how a page was last left in this tab. */
export const VISIT = format({ key: "visit:", scope: "tab", schema: v.object({ query: TEXTS, state: TEXTS }) });

/** The id of the class last chosen. It is here whenever the classes' database holds anything, even if only as "". */
export const LAST_CLASS = format({ key: "last-class", scope: "device", schema: v.string() });
