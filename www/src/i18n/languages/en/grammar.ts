// What the sentences of this language share.
import { pluralsOf } from "../../plural.ts";
import type { Who } from "../../who.ts";

export const plural = /* @__PURE__ */ pluralsOf("en");
export const seeds = (count: number): string => plural(count, { one: "# seed", other: "# seeds" });
export const moves = (count: number): string => plural(count, { one: "# move", other: "# moves" });
export const does = (who: Who, you: string, other: string): string =>
  who.isYou ? `You ${you}` : `${who.name} ${other}`;
export const times = (count: number): string => plural(count, { one: "once", other: "# times" });
