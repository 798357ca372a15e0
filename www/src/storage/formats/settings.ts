// What a pupil has chosen, each setting as the text of its attribute.
import * as v from "valibot";
import { byName, format, TEXTS } from "../format.ts";

/** `choices` are by activity, and the one that was changed last comes last. */
export const CHOSEN_SETTINGS = format({
  key: "settings",
  scope: "pupil",
  schema: v.object({ preferences: TEXTS, choices: byName(TEXTS) }),
  lms: "extras",
  merge: (here, restored) => ({
    preferences: { ...restored.preferences, ...here.preferences },
    choices: { ...restored.choices, ...here.choices },
  }),
});

/** By activity, the given preferences that the pupil has since changed. */
export const OVERRULED = format({ key: "overruled:", scope: "pupil-tab", schema: TEXTS, lms: "extras" });

/** Where release 0.1.0 kept the setting `show`. */
export const LEGACY_AIDS = format({
  key: "aids",
  scope: "pupil",
  schema: v.array(v.string()),
  lms: "extras",
  merge: (here) => here,
});

/** The earned seeds that the pupil sows with, on any board. Without it, each board has its own. */
export const SEED_KIND = format({
  key: "seed-kind",
  scope: "pupil",
  schema: v.picklist(["maize", "cowries", "marbles"]),
  lms: "extras",
  merge: (here) => here,
});
