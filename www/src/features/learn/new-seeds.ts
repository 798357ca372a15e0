import { learn } from "../../generated/words.ts";
import type { Button } from "../../widgets/controls.ts";
import type { Host } from "../screen.ts";
import { EMBLEMS } from "./emblems.ts";
import type { Growth } from "./plant.ts";

/** The way to a kind of seed that has just been earned. A small menu has no Settings to choose it in. */
export function newSeedsButton(host: Host, now: Growth, before: Growth): Button | false {
  const isOffered = now.seedKinds > before.seedKinds && host.settings.menu !== "small";
  return (
    isOffered && { label: learn[host.language].newSeeds, icon: EMBLEMS.kroo, press: () => host.open("preferences") }
  );
}
