// The part of the form for a game: who plays, and from what start.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { ruleSet, type Side, startPosition } from "../../engine/index.ts";
import { names, narration, teachers } from "../../generated/words.ts";
import { ownSide } from "../../settings/lineup.ts";
import { LEVELS, OPPONENTS, SIDES } from "../../settings/table.ts";
import { choice } from "../../widgets/controls.ts";
import { choicesIn, dropdown } from "../common/fields.ts";
import { page, wordsIn } from "../common/page.ts";
import { fold } from "../common/parts.ts";
import { type Form, positionFault, seedsOf } from "./choices.ts";
import { plainField } from "./plain-field.ts";
import { arranged, positionField, type TypedPosition, typedPosition } from "./position-field.ts";

const [words, named] = [wordsIn(teachers), wordsIn(names)];

export function gameFields(form: Form): TemplateResult {
  const choiceOf = choicesIn(form.choices, form.change);
  return html`<div class="fields">
      ${dropdown(choiceOf("opponent", named.settings.opponent, OPPONENTS, (opponent) => named.opponents[opponent]))}
      ${form.choices.opponent === "tux" ? dropdown(choiceOf("level", named.settings.level, LEVELS)) : nothing}
    </div>
    ${fold(words.start, startFields(form))}`;
}

function startFields(form: Form): TemplateResult {
  const { choices, change } = form;
  const { language } = page;
  const { rules, position } = choices;
  const { offeredSeeds, oasis } = ruleSet(rules);
  const [first, seeds] = [position?.turn ?? choices.first, seedsOf(choices)];
  const pupil = choices.opponent === "tux" ? ownSide(choices) : undefined;
  const player = (side: Side) => (pupil ? (side === pupil ? words.pupil : "Tux") : narration[language].sides[side]);
  const usual = () => typedPosition(startPosition(rules, seeds, first === "north"));
  const retype = (typed: TypedPosition) => change({ position: typed });
  const seedsChoice = choice(choicesIn({ seeds }, change)("seeds", named.settings.seeds, offeredSeeds));
  return html`${choice({
    legend: named.settings.first,
    values: SIDES,
    chosen: first,
    label: player,
    choose: (side) => change({ first: side, position: position && arranged({ ...position, turn: side }) }),
  })}${choice({
    legend: named.settings.position,
    values: [false, true],
    chosen: position !== undefined,
    label: (isCustom) => (isCustom ? words.positions.custom : words.positions.usual),
    choose: (isCustom) => change({ first, position: isCustom ? usual() : undefined }),
  })}
    ${position && positionField({ position, oasis, fault: positionFault(choices, language) }, retype, language)}
    ${!position && offeredSeeds.length > 1 ? seedsChoice : nothing}
    <div class="fields">${position ? nothing : plainField("handicap", form)}${plainField("clock", form)}</div>`;
}
