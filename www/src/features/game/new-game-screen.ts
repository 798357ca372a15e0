// Choosing the next game. Nothing changes until Start, so one stray tap loses no game.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { facingPicture } from "../../board/seating.ts";
import { tux } from "../../board/tux.ts";
import { type Rules, ruleSet, ruleSets, type Side } from "../../engine/index.ts";
import { board, friend, names, newGame, shell } from "../../generated/words.ts";
import { fullRulesName } from "../../i18n/rules-name.ts";
import { valueName } from "../../i18n/value-name.ts";
import { choicesLike } from "../../play/choices.ts";
import { playerNames } from "../../play/narration.ts";
import { MAIN_RULES } from "../../settings/course.ts";
import { isByLink, ownSide, tuxSide } from "../../settings/lineup.ts";
import { isBoardLocked, isLocked } from "../../settings/locks.ts";
import { handicapOf } from "../../settings/read.ts";
import type { Settings } from "../../settings/table.ts";
import { CLOCKS, HANDICAP_SEEDS, LEVELS, OPPONENTS, SIDES } from "../../settings/table.ts";
import { buttonRow, type Choice, choice, sheet } from "../../widgets/controls.ts";
import { HouseRules } from "../../widgets/house-rules/house-rules.ts";
import { gameDetail, gameName, SAO_PAULO } from "../../widgets/house-rules/sao-paulo.ts";
import { ICONS } from "../../widgets/icons.ts";
import { type Host, type Screen, WithHost } from "../screen.ts";
import { opponentPicture, rulesPicture, sidePicture } from "./pictures.ts";
import { SeatingFields } from "./seating-fields.ts";

type Uses = "match" | "pupil" | "pupils" | "given" | "starter";

type Field = "rules" | "seeds" | "level" | "first" | "position" | "facing" | "clock" | "handicap";
type Options<Value> = Pick<Choice<Value>, "values" | "label"> & Partial<Choice<Value>>;

const USUAL_HANDICAP = 4;

const otherRules = (): Rules[] => [
  ...ruleSets().flatMap(({ id }) => (MAIN_RULES.includes(id) ? [] : id)),
  SAO_PAULO.rules,
];

export class NewGameScreen extends WithHost<Uses> implements Screen {
  readonly #seating: SeatingFields;
  readonly #houseRules: HouseRules;
  /** The position that was set up for the game on the board, or by the page, with its rules. */
  readonly #setUp: Pick<Settings, "rules" | "position">;
  /** They stay as they are while the screen is open, so that nothing moves under the finger. */
  readonly #mainRules: readonly Rules[];
  readonly #startsOpen: boolean;
  #changes: Partial<Settings>;

  constructor(host: Host<Uses>) {
    super(host);
    this.#seating = new SeatingFields(host);
    this.#houseRules = new HouseRules(() => host.update());
    this.#changes = choicesLike(host.match, host.settings);
    const { rules, position, clock, handicap } = this.#next;
    this.#setUp = position ? { rules, position } : host.settings;
    this.#mainRules = otherRules().includes(rules) ? MAIN_RULES : [...new Set([...MAIN_RULES, rules])];
    // No choice that is in force stays out of sight.
    this.#startsOpen = !this.#mainRules.includes(rules) || Boolean(position) || clock !== "off" || handicap !== "none";
  }

  title(): string {
    return shell[this.host.language].newGame;
  }

  render(): TemplateResult {
    const host = this.host;
    const words = shell[host.language];
    const { isUnderWay } = host.match;
    const next = this.#next;
    const start = (): void => {
      host.starter.start(this.#changes, this.#seating.seating(next));
      host.go();
    };
    const isFixed = isLocked(host.settings, "rules");
    const rare = [...(isFixed ? [] : this.#otherRulesFields()), ...this.#startFields(), this.#clockField()];
    const fields = html`${this.#rulesField(isFixed ? [next.rules] : this.#mainRules)}
      ${this.#playerFields()}
      <details class="more" ?open=${this.#startsOpen}>
        <summary>${newGame[host.language].moreChoices}</summary>
        ${rare.map((field) => field || nothing)}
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

  get #next(): Settings {
    return { ...this.host.settings, ...this.#changes };
  }

  #rulesField(values: readonly Rules[], legend?: string): TemplateResult {
    const { language, given } = this.host;
    const choose = (rules: Rules): void => {
      const numbers = rules === SAO_PAULO.rules ? SAO_PAULO.numbers : (given.numbers ?? "1-6");
      this.#change({ rules, numbers, position: undefined, seeds: undefined });
    };
    return this.#field("rules", {
      values,
      legend,
      choose,
      picture: rulesPicture,
      label: (rules) => gameName(rules, language),
      detail: (rules) => gameDetail(rules, language),
    });
  }

  #otherRulesFields(): unknown[] {
    const { language } = this.host;
    const { rules } = this.#next;
    const isOwn = ![...this.#mainRules, ...otherRules()].includes(rules);
    return [
      this.#rulesField(otherRules(), newGame[language].otherGames),
      this.#houseRules.render({ rules, language, change: (rules) => this.#change({ rules, position: undefined }) }),
      helpLine(isOwn && fullRulesName(rules, language)),
    ];
  }

  #playerFields(): TemplateResult {
    const { settings, language } = this.host;
    const next = this.#next;
    const words = names[language];
    const playersFor = (opponent: Settings["opponent"] | "friend"): Partial<Settings> => {
      if (opponent === "friend") return { opponent: "human", seat: "south" };
      return { opponent, seat: opponent === settings.opponent && !isByLink(settings) ? settings.seat : undefined };
    };
    const opponent = choice<Settings["opponent"] | "friend">({
      legend: words.settings.opponent,
      values: [...OPPONENTS, "friend"],
      chosen: isByLink(next) ? "friend" : next.opponent,
      label: (each) => (each === "friend" ? friend[language].opponent : words.opponents[each]),
      picture: opponentPicture,
      choose: (each) => this.#change(playersFor(each)),
      locked: isLocked(settings, "opponent") && shell[language].locked,
    });
    if (tuxSide(next)) {
      const legend = `${words.level(next.level)} · ${board[language].tuxes[next.level - 1]}`;
      const level = this.#field("level", {
        values: LEVELS,
        label: String,
        picture: (each) => tux("idle", each),
        legend,
      });
      return html`${opponent}<div class="levels">${level}</div>`;
    }
    const facing = this.#field("facing", {
      values: ["off", "on"],
      label: (each) => words.values.facing[each],
      picture: (each) => facingPicture(each === "on"),
    });
    return html`${opponent}${ownSide(next) ? nothing : facing}${this.#seating.render(next)}`;
  }

  #clockField(): TemplateResult | false {
    const next = this.#next;
    const words = newGame[this.host.language];
    const values = [...new Set([...CLOCKS, next.clock])];
    const label = (clock: string) => valueName("clock", clock, this.host.language);
    const help = next.clock !== "off" && (tuxSide(next) ? words.clockAgainstTux : words.clockHelp);
    return !isByLink(next) && html`${this.#field("clock", { values, label })}${helpLine(help)}`;
  }

  /** How the seeds lie at the start, and who sows first. */
  #startFields(): (TemplateResult | false)[] {
    const { settings, language } = this.host;
    const next = this.#next;
    const { offeredSeeds, usualSeeds } = ruleSet(next.rules);
    const sideNames = playerNames({ ...next, ...this.#seating.seating(next) }, language);
    const position =
      this.#setUp.position !== undefined &&
      this.#setUp.rules === next.rules &&
      this.#field("position", {
        values: [this.#setUp.position, undefined],
        label: (each) => (each ? shell[language].setPosition : shell[language].usualPosition),
      });
    if (next.position) return [position];
    return [
      position,
      offeredSeeds.length > 1 &&
        this.#field("seeds", { values: offeredSeeds, chosen: next.seeds ?? usualSeeds, label: String }),
      this.#field("first", { values: SIDES, label: (side) => sideNames[side], picture: sidePicture }),
      (!isBoardLocked(settings) || isLocked(settings, "handicap")) && this.#handicapFields(sideNames),
    ];
  }

  #handicapFields(sideNames: Record<Side, string>): TemplateResult {
    const next = this.#next;
    const words = newGame[this.host.language];
    const { side, seeds = USUAL_HANDICAP } = handicapOf(next.handicap) ?? {};
    const who = this.#field("handicap", {
      values: ["none", ...SIDES.map((each) => `${each}-${seeds}`)],
      label: (each) => {
        const given = handicapOf(each);
        return given ? `${sideNames[given.side]} +${given.seeds}` : words.nobody;
      },
      legend: words.whoseHandicap,
    });
    const amount = this.#field("handicap", {
      values: HANDICAP_SEEDS.map((each) => `${side}-${each}`),
      label: (each) => String(handicapOf(each)?.seeds),
      legend: words.handicapSeeds,
    });
    return html`${who}${side ? amount : nothing}${helpLine(side && tuxSide(next) && words.handicapAgainstTux)}`;
  }

  #change(changes: Partial<Settings>): void {
    this.#changes = { ...this.#changes, ...changes };
    this.host.update();
  }

  #field<Name extends Field>(name: Name, options: Options<Settings[Name]>): TemplateResult {
    const { settings, language } = this.host;
    return choice({
      chosen: this.#next[name],
      choose: (value) => this.#change({ [name]: value }),
      ...options,
      legend: options.legend ?? names[language].settings[name],
      locked: isLocked(settings, name) && shell[language].locked,
    });
  }
}

const helpLine = (text: string | false | undefined) => (text ? html`<p class="choice-help">${text}</p>` : nothing);
