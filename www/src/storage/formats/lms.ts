import * as v from "valibot";
import { format, whole } from "../format.ts";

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
