// Choosing the next game. Nothing changes until Start, so one stray tap loses no game.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Rules, ruleSet, ruleSets } from "../../engine/index.ts";
import { friend, game, names, shell } from "../../generated/words.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { choicesLike } from "../../play/choices.ts";
import { playerNames } from "../../play/narration.ts";
import { MAIN_RULES } from "../../settings/course.ts";
import { isByLink, tuxSide } from "../../settings/lineup.ts";
import { isLocked } from "../../settings/locks.ts";
import type { Settings } from "../../settings/table.ts";
import { LEVELS, OPPONENTS, SIDES } from "../../settings/table.ts";
import { buttonRow, type Choice, choice, sheet } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import type { Basics, Navigation, Notes, Play, Pupils, Screen } from "../screen.ts";
import { levelPicture, opponentPicture, rulesPicture, sidePicture } from "./pictures.ts";
import { SeatingFields } from "./seating-fields.ts";
import { startGame } from "./starting.ts";

type Host = Basics & Navigation & Notes & Pupils & Play;

type Field = "rules" | "seeds" | "level" | "first" | "position";
type Options<Value> = Pick<Choice<Value>, "values" | "chosen" | "label" | "picture" | "detail">;

export class NewGameScreen implements Screen {
  readonly #host: Host;
  readonly #seating: SeatingFields;
  #changes: Partial<Settings>;

  constructor(host: Host) {
    this.#host = host;
    this.#seating = new SeatingFields(host);
    this.#changes = choicesLike(host.match, host.settings);
  }

  title(): string {
    return shell[this.#host.language].newGame;
  }

  render(): TemplateResult {
    const host = this.#host;
    const words = shell[host.language];
    const { isUnderWay } = host.match;
    const next = { ...host.settings, ...this.#changes };
    const start = () => startGame(host, this.#changes, this.#seating.seating(next));
    const fields = html`${this.#rulesField(next, isLocked(next, "rules") ? [next.rules] : MAIN_RULES)}
      ${this.#playerFields(next)}
      <details class="more" ?open=${!MAIN_RULES.includes(host.settings.rules) || Boolean(host.settings.position)}>
        <summary>${game[host.language].moreChoices}</summary>
        ${this.#rareFields(next)}
      </details>`;
    return html`${sheet(this.title(), fields)}
      <div class="footer">
        <p class="small-print">${isUnderWay ? words.replacesGame : nothing}</p>
        ${buttonRow([
          { label: words.start, icon: ICONS.play, look: "primary", isFinal: isUnderWay, press: start },
          isUnderWay && { label: words.keepPlaying, icon: ICONS.back, look: "tool", press: () => host.go() },
        ])}
      </div>`;
  }

  #rulesField(next: Settings, values: readonly Rules[], legend?: string): TemplateResult {
    const { language } = this.#host;
    const label = (rules: Rules) => rulesName(rules, language);
    const detail = (rules: Rules) => names[language].differences[ruleSet(rules).nearest];
    return this.#field("rules", { values, chosen: next.rules, label, detail, picture: rulesPicture }, legend);
  }

  #playerFields(next: Settings): TemplateResult {
    const { settings, language } = this.#host;
    const words = names[language];
    const seats = { tux: tuxSide(settings) && settings.seat, human: undefined, friend: "south" } as const;
    const opponent = choice<keyof typeof seats>({
      legend: words.settings.opponent,
      values: [...OPPONENTS, "friend"],
      chosen: isByLink(next) ? "friend" : next.opponent,
      label: (each) => (each === "friend" ? friend[language].opponent : words.opponents[each]),
      picture: opponentPicture,
      choose: (each) => this.#change({ opponent: each === "tux" ? each : "human", seat: seats[each] }),
      locked: isLocked(settings, "opponent") && shell[language].locked,
    });
    const level = this.#field("level", {
      values: LEVELS,
      chosen: next.level,
      label: String,
      picture: levelPicture,
    });
    return html`${opponent}${tuxSide(next) ? html`<div class="levels">${level}</div>` : this.#seating.render(next)}`;
  }

  #rareFields(next: Settings): unknown[] {
    const { settings, language } = this.#host;
    const { offeredSeeds, usualSeeds } = ruleSet(next.rules);
    const sideNames = playerNames({ ...next, ...this.#seating.seating(next) }, language);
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
      !next.position &&
        this.#field("first", {
          values: SIDES,
          chosen: next.first,
          label: (side) => sideNames[side],
          picture: sidePicture,
        }),
    ].map((field) => field || nothing);
  }

  #change(changes: Partial<Settings>): void {
    this.#changes = { ...this.#changes, ...changes };
    this.#host.update();
  }

  #field<Name extends Field>(name: Name, options: Options<Settings[Name]>, legend?: string): TemplateResult {
    const { settings, language } = this.#host;
    const forgotten = name === "rules" ? { position: undefined, seeds: undefined } : {};
    return choice({
      ...options,
      choose: (value) => this.#change({ ...forgotten, [name]: value }),
      legend: legend ?? names[language].settings[name],
      locked: isLocked(settings, name) && shell[language].locked,
    });
  }
}
