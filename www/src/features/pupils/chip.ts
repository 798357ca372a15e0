import { nothing } from "lit/html.js";
import { shell } from "../../generated/words.ts";
import { button } from "../../widgets/controls.ts";
import type { Basics, Navigation, Pupils } from "../screen.ts";
import { face } from "./animals.ts";

type Host = Basics & Navigation & Pupils;

/** Who is playing, for the header. In an LMS the platform has decided that. */
export function pupilChip(host: Host): unknown {
  const { name = shell[host.language].guest, animal } = host.pupil;
  if (!host.pupils) return nothing;
  return button({ label: name, picture: face(animal), look: "tool", press: () => host.open("pupils") });
}
