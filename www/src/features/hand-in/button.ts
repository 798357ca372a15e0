import { handIn } from "../../generated/words.ts";
import { isTask } from "../../settings/course.ts";
import type { Button } from "../../widgets/controls.ts";
import type { Host } from "../screen.ts";

export const TRAY = "M12 15V4M8 8l4-4 4 4M4 14v6h16v-6";

/** Only where a teacher has set something, or named a class. In an LMS the platform gets the results. */
export function handInButton(host: Host<"pupils">): Button | undefined {
  if (!host.pupils || !(host.settings.group || isTask(host.settings))) return undefined;
  return { label: handIn[host.language].handIn, icon: TRAY, press: () => host.open("hand-in") };
}
