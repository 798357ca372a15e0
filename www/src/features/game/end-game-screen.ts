// The ways to end a game early. Each leads back to the board, where it is asked about.

import { html, type TemplateResult } from "lit/html.js";
import type { EarlyEnd } from "../../engine/index.ts";
import { game } from "../../generated/words.ts";
import { who } from "../../play/narration.ts";
import { roleOf } from "../../settings/lineup.ts";
import { SIDES } from "../../settings/table.ts";
import { button, sheet } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { type Screen, WithHost } from "../screen.ts";

const CLOCK = "M4 13a8 8 0 1016 0 8 8 0 00-16 0M12 9v4l3 2M9.5 2.5h5";

export class EndGameScreen extends WithHost<"match"> implements Screen {
  title(): string {
    return game[this.host.language].endTitle;
  }

  render(): TemplateResult {
    const host = this.host;
    const { language, match } = host;
    const { lineup, state } = match;
    const words = game[language];
    const way = (ending: EarlyEnd, label: string, icon: string, help: string) => {
      const press = (): void => {
        host.go();
        void match.propose(ending);
      };
      return html`<li>${button({ label, icon, press })}<p>${help}</p></li>`;
    };
    const resigners = SIDES.filter((side) => roleOf(lineup, side) === "here");
    const ways = [
      way("counted", words.stopAndCount, CLOCK, words.endHelp.count),
      ...resigners.map((side) =>
        way(`${side}-resigned`, words.resign(who(side, lineup, language)), ICONS.flag, words.endHelp.resign),
      ),
      ...(state.canEndCycle ? [way("agreed-cycle", words.proposeCycle, ICONS.cycle, words.endHelp.cycle)] : []),
    ];
    return sheet(this.title(), html`<ul class="ways">${ways}</ul>`);
  }
}
