// A guest gives the name that a friend by link will see.

import { friend, shell } from "../../generated/words.ts";
import { buttonRow } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { nameField } from "../fields.ts";
import { sheetScreen, using } from "../screen.ts";

export const nameScreen = using(["match"], (host) => {
  const content = () => {
    const { match, language, go } = host;
    const { seat = "south", names } = match.lineup;
    const type = (name: string) => match.rename(seat, name);
    return [
      nameField({ label: friend[language].yourName, name: names?.[seat], type, enter: go }),
      buttonRow([{ label: shell[language].play, icon: ICONS.play, look: "primary", press: go }]),
    ];
  };
  return host.match.friend && sheetScreen(() => friend[host.language].giveName, content);
});
