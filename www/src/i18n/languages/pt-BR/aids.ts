import type * as en from "../en/aids.ts";
import { plural } from "./grammar.ts";

export const aids: typeof en.aids = {
  hint: "Dica",
  lands: {
    own: (house) => `A última semente cai na sua casa ${house}.`,
    other: (house) => `A última semente cai na casa ${house} do adversário.`,
    oasis: "A última semente cai no seu oásis.",
  },
  pressAgain: (house) => `Toque de novo no ${house} para semear.`,
  inDanger: (houses) => `${plural(houses.length, { one: "Casa", other: "Casas" })} em perigo: ${houses.join(", ")}.`,
};
