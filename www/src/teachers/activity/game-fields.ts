// The part of the form for a game: who plays, and from what start.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { ruleSet, type Side, startPosition } from "../../engine/index.ts";
import { names, narration, teachers } from "../../generated/words.ts";
import { ownSide } from "../../settings/lineup.ts";
import { LEVELS, OPPONENTS, SIDES } from "../../settings/table.ts";
import { choice } from "../../widgets/controls.ts";
import { dropdown } from "../common/fields.ts";
import { type Form, positionFault, seedsOf } from "./choices.ts";
import { plainField } from "./plain-field.ts";
import { arranged, positionField, type TypedPosition, typedPosition } from "./position-field.ts";

export function opponentFields({ choices, language, change }: Form): TemplateResult {
  const words = names[language];
  const level = dropdown<number>({
    legend: words.settings.level,
    values: LEVELS,
    chosen: choices.level,
    label: String,
    choose: (each) => change({ level: each }),
  });
  return html`${dropdown({
    legend: words.settings.opponent,
    values: OPPONENTS,
    chosen: choices.opponent,
    label: (opponent) => words.opponents[opponent],
    choose: (opponent) => change({ opponent }),
  })}${choices.opponent === "tux" ? level : nothing}`;
}

export function startFields(form: Form): TemplateResult {
  const { choices, language, change } = form;
  const words = teachers[language];
  const { settings } = names[language];
  const { rules, position } = choices;
  const { offeredSeeds, oasis } = ruleSet(rules);
  const first = position?.turn ?? choices.first;
  const pupil = choices.opponent === "tux" ? ownSide(choices) : undefined;
  const player = (side: Side) => (pupil ? (side === pupil ? words.pupil : "Tux") : narration[language].sides[side]);
  const usual = () => typedPosition(startPosition(rules, seedsOf(choices), first === "north"));

  const seeds = choice({
    legend: settings.seeds,
    values: offeredSeeds,
    chosen: seedsOf(choices),
    label: String,
    choose: (count) => change({ seeds: count }),
  });
  const custom = (current: TypedPosition) =>
    positionField(
      {
        position: current,
        oasis,
        fault: positionFault(choices, language),
        change: (typed) => change({ position: typed }),
      },
      language,
    );
  return html`${choice({
    legend: settings.first,
    values: SIDES,
    chosen: first,
    label: player,
    choose: (side) => change({ first: side, position: position && arranged({ ...position, turn: side }) }),
  })}${choice({
    legend: settings.position,
    values: [false, true],
    chosen: position !== undefined,
    label: (isCustom) => (isCustom ? words.positions.custom : words.positions.usual),
    choose: (isCustom) => change({ first, position: isCustom ? usual() : undefined }),
  })}${position === undefined ? (offeredSeeds.length > 1 ? seeds : nothing) : custom(position)}
    <div class="fields">${position === undefined ? plainField("handicap", form) : nothing}${plainField("clock", form)}</div>`;
}
