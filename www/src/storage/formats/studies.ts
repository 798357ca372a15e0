// What the study board keeps, apart from a game's own record.
import { byName, format, mergeByName, TEXTS, whole } from "../format.ts";

export const MOST_STUDIED = 100;
export const MOST_POSITIONS = 20;

/** By a game's id, the seeds that the pupil lost to mistakes in it. */
export const STUDIED = format({ key: "studied", scope: "pupil", schema: byName(whole()), merge: mergeByName });

/** By the link's code of a position that was set up, the record of its variations and comments. */
export const STUDIED_POSITIONS = format({
  key: "studied-positions",
  scope: "pupil",
  schema: TEXTS,
  merge: mergeByName,
});
