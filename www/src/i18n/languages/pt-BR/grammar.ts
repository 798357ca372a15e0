// What the sentences of this language share.
import { pluralsOf } from "../../plural.ts";
import type { Who } from "../../who.ts";

export const plural = /* @__PURE__ */ pluralsOf("pt-BR");
export const seeds = (count: number): string => plural(count, { one: "# semente", other: "# sementes" });
export const times = (count: number): string => plural(count, { one: "# vez", other: "# vezes" });

export const subject = ({ name, isYou }: Who): string => (isYou ? "Você" : name === "Tux" ? "O Tux" : name);
