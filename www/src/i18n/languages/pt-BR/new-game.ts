import type { Differences } from "../../regions.ts";

export const newGame: Differences<"newGame"> = {
  clockAgainstTux: "Você tem esses minutos, e ganha esses segundos a cada jogada. O Tux não tem relógio.",
};
