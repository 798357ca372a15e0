import { nothing } from "lit/html.js";
import { untilFetched } from "../../engine/retry.ts";
import { shell } from "../../generated/words.ts";
import { button } from "../../widgets/controls.ts";
import type { Host } from "../screen.ts";
import { portrait } from "./portrait.ts";

let animals: typeof import("./animals.ts") | undefined;

/** Who is playing, for the header. In an LMS the platform has decided that. */
export function pupilChip(host: Host<"pupil" | "pupils">): unknown {
  const { name = shell[host.language].guest, animal } = host.pupil;
  if (!host.pupils) return nothing;
  if (animal && !animals) {
    void untilFetched(() => import("./animals.ts")).then((arrived) => {
      animals = arrived;
      host.update();
    });
  }
  return button({
    label: name,
    picture: animals?.face(animal) ?? portrait(),
    look: "tool",
    press: () => host.open("pupils"),
  });
}
