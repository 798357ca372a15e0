import type { Differences } from "../../regions.ts";

export const aids: Differences<"aids"> = {
  lands: { own: (house) => `A última semente cai na sua casa ${house}.`, oasis: "A última semente cai no seu oásis." },
  pressAgain: (house) => `Toque de novo no ${house} para semear.`,
};
