// What the study board keeps, apart from a game's own record.
import * as v from "valibot";
import { byName, format, whole } from "../format.ts";

export const MOST_STUDIED = 100;

/** By a game's id, the seeds that the pupil lost to mistakes in it. */
export const STUDIED = format({
  key: "studied",
  scope: "pupil",
  schema: byName(whole()),
  merge: (here, restored) => ({ ...restored, ...here }),
});

/** By activity, the variations of the position that was last set up and studied. */
export const STUDIED_POSITION = format({
  key: "position-study:",
  scope: "pupil-tab",
  schema: v.object({ link: v.string(), record: v.string() }),
});
