// What the pages around the game keep, apart from classes and tournaments: the teachers', and a SCORM package's.
import * as v from "valibot";
import { format, TEXTS, whole } from "../format.ts";

/** By its path, how a teachers' page was last left in this tab. */
export const VISIT = format({ key: "visit:", scope: "tab", schema: v.object({ query: TEXTS, state: TEXTS }) });

/** The id of the class last chosen. It is here whenever the classes' database holds anything, even if only as "". */
export const LAST_CLASS = format({ key: "last-class", scope: "device", schema: v.string() });

/** By the folder of the teachers' pages, where the teacher said that pupils find the game. */
export const SITE_ADDRESS = format({ key: "site-address:", scope: "device", schema: v.string() });

/** By pupil and activity, work that an LMS is not yet known to have. */
export const UNSENT = format({
  key: "unsent:",
  scope: "device",
  schema: v.object({
    suspendData: v.string(),
    /** -1 while there is none. */
    score: whole(-1, 100),
    isComplete: v.boolean(),
    /** Hashes of the suspend data that the LMS may hold, unless the pupil has since worked elsewhere. */
    follows: v.array(v.string()),
  }),
});
