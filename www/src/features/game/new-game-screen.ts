// Choosing the next game. Nothing changes until Start, so one stray tap loses no game.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { tux } from "../../board/tux.ts";
import { type Rules, replayLine, ruleSet, ruleSets } from "../../engine/index.ts";
import { game, names, shell } from "../../generated/words.ts";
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
import { levelPicture, rulesPicture, twoPlayersPicture } from "./pictures.ts";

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
  startGame(host, { ...otherRules, opponent: lineup.opponent, seat: lineup.seat, level });
}

type Field = "rules" | "seeds" | "opponent" | "level" | "first" | "position";
type Options<Value> = Pick<Choice<Value>, "values" | "chosen" | "label" | "picture" | "detail">;

/** The two that most children play. Their neighbours are a level down. */
const MAIN_RULES: readonly Rules[] = ["oware", "mancala"];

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
    const next = { ...host.settings, ...this.#changes };
    const fields = html`${this.#rulesField(next, isLocked(next, "rules") ? [next.rules] : MAIN_RULES)}
      ${this.#playerFields(next)}
      <details class="more" ?open=${!MAIN_RULES.includes(host.settings.rules) || Boolean(host.settings.position)}>
        <summary>${game[host.language].moreChoices}</summary>
        ${this.#rareFields(next)}
      </details>`;
    return html`${sheet(this.title(), fields)}
      <div class="footer starting">
        <p class="small-print">${isUnderWay ? words.replacesGame : nothing}</p>
        ${buttonRow([
          { label: words.start, icon: ICONS.play, look: "primary", press: () => startGame(host, this.#changes) },
          isUnderWay && { label: words.keepPlaying, press: () => host.go() },
        ])}
      </div>`;
  }

  #rulesField(next: Settings, values: readonly Rules[], legend?: string): TemplateResult {
    const { language } = this.#host;
    const label = (rules: Rules) => names[language].rules[rules];
    const detail = (rules: Rules) => game[language].differences[rules];
    return this.#field("rules", { values, chosen: next.rules, label, detail, picture: rulesPicture }, legend);
  }

  #playerFields(next: Settings): TemplateResult {
    const words = names[this.#host.language];
    const opponent = this.#field("opponent", {
      values: OPPONENTS,
      chosen: next.opponent,
      label: (each) => words.opponents[each],
      picture: (each) => (each === "tux" ? tux("idle") : twoPlayersPicture()),
    });
    const level = this.#field("level", {
      values: LEVELS,
      chosen: next.level,
      label: (each) => (each === LEVELS.length ? `${each} · ${words.master}` : String(each)),
      picture: levelPicture,
    });
    return html`${opponent}${tuxSide(next) ? html`<div class="levels">${level}</div>` : nothing}`;
  }

  #rareFields(next: Settings): unknown[] {
    const { settings, language } = this.#host;
    const { offeredSeeds, usualSeeds } = ruleSet(next.rules);
    const sideNames = playerNames(next, language);
    const offersPosition = settings.position !== undefined && next.rules === settings.rules;
    const otherRules = ruleSets().flatMap(({ id }) => (MAIN_RULES.includes(id) ? [] : [id]));
    return [
      !isLocked(settings, "rules") && this.#rulesField(next, otherRules, game[language].otherGames),
      offersPosition &&
        this.#field("position", {
          values: [settings.position, undefined],
          chosen: next.position,
          label: (position) => (position ? shell[language].setPosition : shell[language].usualPosition),
        }),
      !next.position &&
        offeredSeeds.length > 1 &&
        this.#field("seeds", { values: offeredSeeds, chosen: next.seeds ?? usualSeeds, label: String }),
      !next.position && this.#field("first", { values: SIDES, chosen: next.first, label: (side) => sideNames[side] }),
    ].map((field) => field || nothing);
  }

  #field<Name extends Field>(name: Name, options: Options<Settings[Name]>, legend?: string): TemplateResult {
    const { settings, language } = this.#host;
    const choose = (value: Settings[Name]): void => {
      const forgotten = name === "rules" ? { position: undefined, seeds: undefined } : {};
      this.#changes = { ...this.#changes, ...forgotten, [name]: value };
      this.#host.update();
    };
    return choice({
      ...options,
      choose,
      legend: legend ?? names[language].settings[name],
      locked: isLocked(settings, name) && shell[language].locked,
    });
  }
}
