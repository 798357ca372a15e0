// What the sentences of this language share.
import { pluralsOf } from "../../plural.ts";
import type { Who } from "../../who.ts";

export const plural = /* @__PURE__ */ pluralsOf("pt-PT");
export const seeds = (count: number): string => plural(count, { one: "# semente", other: "# sementes" });
export const subject = ({ name }: Who): string => (name === "Tux" ? "O Tux" : name);
export const does = (who: Who, you: string, other: string): string => (who.isYou ? you : `${subject(who)} ${other}`);
export const times = (count: number): string => plural(count, { one: "# vez", other: "# vezes" });
