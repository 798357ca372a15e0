// What the sentences of this language share.
import { pluralsOf } from "../../plural.ts";
import type { Who } from "../../who.ts";

export const plural = /* @__PURE__ */ pluralsOf("pt-BR");
export const seeds = (count: number): string => plural(count, { one: "# semente", other: "# sementes" });
export const moves = (count: number): string => plural(count, { one: "# jogada", other: "# jogadas" });
export const times = (count: number): string => plural(count, { one: "uma vez", other: "# vezes" });

/** A pupil's name gets no article, which would have to guess at a gender. */
const WITH_ARTICLE = ["Tux", "Sul", "Norte", "Amigo"];

export const subject = ({ name, isYou }: Who): string =>
  isYou ? "Você" : WITH_ARTICLE.includes(name) ? `O ${name}` : name;
