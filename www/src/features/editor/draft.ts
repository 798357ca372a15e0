// The arrangement outlives a visit elsewhere and a reload, for as long as the pupil's game stands where it did.
import { type GameState, isRules, type Rules } from "../../engine/index.ts";
import { EDITOR_DRAFT } from "../../storage/formats/screens.ts";
import type { Host } from "../screen.ts";
import { Arrangement } from "./arrangement.ts";

const origin = ({ rules, position }: GameState): string => `${rules} ${position}`;

/** The one that was kept or else the game's position, unless that game is over. */
export function openArrangement({
  pupil,
  activityName,
  match: { state: game },
}: Host<"pupil" | "activityName" | "match">): Arrangement {
  const kept = pupil.store.read(EDITOR_DRAFT, activityName);
  const rules = kept && isRules(kept.rules) && (kept.rules as Rules);
  if (rules && kept?.from === origin(game)) return new Arrangement({ ...kept, rules });
  const arrangement = new Arrangement(game);
  if (game.outcome) arrangement.reset();
  return arrangement;
}

export function keepArrangement(
  { pupil, activityName, match }: Host<"pupil" | "activityName" | "match">,
  { draft }: Arrangement,
): void {
  pupil.store.write(EDITOR_DRAFT, { ...draft, from: origin(match.state) }, activityName);
}
