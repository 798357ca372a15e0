// The buttons that the game shows both while it lasts and when it is over.

import { shell } from "../../generated/words.ts";
import { allowsAid } from "../../play/aids.ts";
import type { Button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import type { Basics, Navigation, Play } from "../screen.ts";

type Host = Basics & Navigation & Play;

export function undoButton(host: Host): Button | false {
  const { language, match } = host;
  const label = shell[language].undo;
  return allowsAid(host, "undo") && { label, icon: ICONS.undo, disabled: !match.canUndo, press: () => match.undo() };
}

export function newGameButton(host: Host): Button {
  return { label: shell[host.language].newGame, icon: ICONS.plus, press: () => host.open("new-game") };
}
