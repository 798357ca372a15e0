import type { Differences } from "../../regions.ts";

export const board: Differences<"board"> = {
  toPlay: (name) => (name === "Você" ? "sua vez" : "joga"),
  marks: { named: "é desta que estamos falando", start: "conte a partir daqui", marked: "marcada" },
  tuxes: [
    "Filhote",
    "Sapeca",
    "Jardineiro",
    "Marujo",
    "Cozinheiro",
    "Piloto",
    "Pirata",
    "Professor",
    "Mago",
    "Campeão",
  ],
  callouts: { skip: "Pula", "extra-turn": "Joga de novo!" },
};
