// Choosing the next game. Nothing changes until Start, so one stray tap loses no game.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { replayLine, ruleSet, ruleSets } from "../../engine/index.ts";
import { names, shell } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { lineupOf, tuxSide } from "../../settings/lineup.ts";
import { isLocked } from "../../settings/locks.ts";
import { startingLine } from "../../settings/read.ts";
import type { Settings } from "../../settings/table.ts";
import { LEVELS, OPPONENTS, SIDES } from "../../settings/table.ts";
import { buttonRow, type Choice, choice, sheet } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import type { Host, Screen } from "../screen.ts";
import { playerNames } from "./narration.ts";

export function levelName(level: number, language: Language): string {
  return level === LEVELS.length ? names[language].master : names[language].level(level);
}

/** Puts a new game on the board, as the settings describe it. */
export function resetGame({ match, settings }: Host): void {
  match.begin(replayLine(startingLine(settings)), lineupOf(settings));
}

export function startGame(host: Host, changes: Partial<Settings> = {}): void {
  host.choose(changes);
  resetGame(host);
  host.go();
}

/** Another game like the one on the board, which may have been opened and so differ from the settings. */
export function playAgain(host: Host, level = host.match.lineup.level): void {
  const { state, lineup } = host.match;
  const otherRules = state.rules !== host.settings.rules && {
    rules: state.rules,
    position: undefined,
    seeds: undefined,
  };
  startGame(host, { ...otherRules, opponent: lineup.opponent, level });
}

type Field = "rules" | "seeds" | "opponent" | "level" | "first" | "position";

export class NewGameScreen implements Screen {
  readonly #host: Host;
  #changes: Partial<Settings> = {};

  constructor(host: Host) {
    this.#host = host;
  }

  title(): string {
    return shell[this.#host.language].newGame;
  }

  render(): TemplateResult {
    const host = this.#host;
    const words = shell[host.language];
    const { isUnderWay } = host.match;
    return html`${sheet(this.title(), this.#fields())}
      <div class="footer">
        <p class="small-print">${isUnderWay ? words.replacesGame : nothing}</p>
        ${buttonRow([
          { label: words.start, icon: ICONS.play, look: "primary", press: () => startGame(host, this.#changes) },
          isUnderWay && { label: words.keepPlaying, press: () => host.go() },
        ])}
      </div>`;
  }

  #fields(): unknown[] {
    const { settings, language } = this.#host;
    const next = { ...settings, ...this.#changes };
    const words = names[language];
    const { offeredSeeds, usualSeeds } = ruleSet(next.rules);
    const sideNames = playerNames(next, language);
    const offersPosition = settings.position !== undefined && next.rules === settings.rules;
    return [
      this.#field("rules", {
        values: ruleSets().map(({ id }) => id),
        chosen: next.rules,
        label: (rules) => words.rules[rules],
      }),
      offersPosition &&
        this.#field("position", {
          values: [settings.position, undefined],
          chosen: next.position,
          label: (position) => (position ? shell[language].setPosition : shell[language].usualPosition),
        }),
      !next.position &&
        offeredSeeds.length > 1 &&
        this.#field("seeds", { values: offeredSeeds, chosen: next.seeds ?? usualSeeds, label: String }),
      this.#field("opponent", { values: OPPONENTS, chosen: next.opponent, label: (each) => words.opponents[each] }),
      tuxSide(next) &&
        this.#field("level", {
          values: LEVELS,
          chosen: next.level,
          label: (level) => (level === LEVELS.length ? `${level} · ${words.master}` : String(level)),
        }),
      !next.position && this.#field("first", { values: SIDES, chosen: next.first, label: (side) => sideNames[side] }),
    ].map((field) => field || nothing);
  }

  #field<Name extends Field>(
    name: Name,
    options: Pick<Choice<Settings[Name]>, "values" | "chosen" | "label">,
  ): TemplateResult {
    const { settings, language } = this.#host;
    const choose = (value: Settings[Name]): void => {
      const forgotten = name === "rules" ? { position: undefined, seeds: undefined } : {};
      this.#changes = { ...this.#changes, ...forgotten, [name]: value };
      this.#host.update();
    };
    return choice({
      ...options,
      choose,
      legend: names[language].settings[name],
      locked: isLocked(settings, name) && shell[language].locked,
    });
  }
}
