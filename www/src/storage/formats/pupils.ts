// The pupils of a device.
import * as v from "valibot";
import { format, TIME, whole } from "../format.ts";

export const ANIMALS = [
  "cat",
  "dog",
  "fox",
  "frog",
  "owl",
  "rabbit",
  "bear",
  "lion",
  "panda",
  "koala",
  "canary",
  "fish",
] as const;
export type Animal = (typeof ANIMALS)[number];

/** In the order in which they joined. */
export const PUPILS = format({
  key: "pupils",
  scope: "device",
  schema: v.array(
    v.object({ id: v.pipe(v.string(), v.regex(/^[\w-]+$/)), name: v.string(), animal: v.picklist(ANIMALS) }),
  ),
  isWork: () => true,
  merge: (here, restored) => [...here, ...restored.filter(({ id }) => !here.some((pupil) => pupil.id === id))],
  forget: (pupils, { isKnown }) => pupils.filter(({ id }) => isKnown(id)),
});

/** `chosenAt` tells one answer to "Who is playing?" from the next. It is 0 until somebody has answered. */
const TURN = v.object({
  id: v.string(),
  chosenAt: TIME,
  /** The question is open, even if the link does not ask it. */
  isAsked: v.optional(v.boolean()),
});
export type Turn = v.InferOutput<typeof TURN>;

/** Who was chosen last, in any tab. */
export const LAST_PLAYING = format({
  key: "playing",
  scope: "device",
  schema: TURN,
  forget: (turn, { isKnown }) => (isKnown(turn.id) ? turn : undefined),
});

export const PLAYING = format({ key: "playing", scope: "tab", schema: TURN });

/** The links that the answer holds for, and when it was last given or used. */
export const ANSWERED = format({
  key: "answered",
  scope: "tab",
  schema: v.object({ links: v.array(v.string()), time: TIME }),
});

/** The random number that marks a profile's hand-ins. */
export const PROFILE_ID = format({ key: "badge", scope: "pupil", schema: whole() });
