// What a tab's screens need to outlast a reload, by activity.
import * as v from "valibot";
import { SIDES } from "../../settings/table.ts";
import { format, TEXTS, whole } from "../format.ts";

/** The route of the open screen. */
export const SCREEN = format({ key: "screen:", scope: "pupil-tab", schema: TEXTS });

/** More than any rules allow, so that a pupil can be told so, and few enough to draw. */
export const MOST_SEEDS = 99;

/** The position being set up. `from` is where the pupil's game stood when it was begun. */
export const EDITOR_DRAFT = format({
  key: "editor:",
  scope: "pupil-tab",
  schema: v.object({
    from: v.string(),
    rules: v.string(),
    pits: v.pipe(v.array(whole(0, MOST_SEEDS)), v.length(14)),
    turn: v.picklist(SIDES),
    typed: v.exactOptional(v.string()),
  }),
  lms: "extras",
});

/** That a pupil has been told that the browser may not keep their work: in this frame, and in Safari. */
export const WARNED_IN_TAB = format({ key: "warned", scope: "pupil-tab", schema: v.boolean() });
export const WARNED_ON_DEVICE = format({ key: "warned", scope: "pupil", schema: v.boolean() });
