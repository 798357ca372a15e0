// The buttons that the game shows both while it lasts and when it is over.

import { shell } from "../../generated/words.ts";
import { allowsAid } from "../../play/aids.ts";
import type { Button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import type { Host } from "../screen.ts";

export function undoButton(host: Host<"match">): Button | false {
  const { language, match } = host;
  const label = shell[language].undo;
  return allowsAid(host, "undo") && { label, icon: ICONS.undo, disabled: !match.canUndo, press: () => match.undo() };
}

export function newGameButton(host: Host<"match">): Button {
  return { label: shell[host.language].newGame, icon: ICONS.plus, press: () => host.open("new-game") };
}
