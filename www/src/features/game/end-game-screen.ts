// The ways to end a game early. Each leads back to the board, where it is asked about.

import { html } from "lit/html.js";
import type { EarlyEnd, Side } from "../../engine/index.ts";
import { game } from "../../generated/words.ts";
import { who } from "../../play/narration.ts";
import { roleOf } from "../../settings/lineup.ts";
import { SIDES } from "../../settings/table.ts";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { helpText } from "../fields.ts";
import { sheetScreen, using } from "../screen.ts";

const CLOCK = "M4 13a8 8 0 1016 0 8 8 0 00-16 0M12 9v4l3 2M9.5 2.5h5";

export const endGameScreen = using(["match"], (host) => {
  const way = (ending: EarlyEnd, label: string, icon: string, help: string) => {
    const press = (): void => {
      host.go();
      void host.match.propose(ending);
    };
    return html`<li>${button({ label, icon, press })}${helpText(help)}</li>`;
  };
  const content = () => {
    const { lineup, state } = host.match;
    const words = game[host.language];
    const resign = (side: Side) =>
      way(`${side}-resigned`, words.resign(who(side, lineup, host.language)), ICONS.flag, words.endHelp.resign);
    return html`<ul class="plain-list ways">
      ${way("counted", words.stopAndCount, CLOCK, words.endHelp.count)}
      ${SIDES.filter((side) => roleOf(lineup, side) === "here").map(resign)}
      ${state.canEndCycle ? way("agreed-cycle", words.proposeCycle, ICONS.cycle, words.endHelp.cycle) : null}
    </ul>`;
  };
  return host.match.mayEnd && sheetScreen(() => game[host.language].endTitle, content);
});
