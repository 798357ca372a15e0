// How the board comes to play the game that a pupil is learning.
import type { Rules } from "../../engine/index.ts";
import { tuxSide } from "../../settings/lineup.ts";
import { isLocked } from "../../settings/locks.ts";
import { offerWayBack } from "../game/starting.ts";
import type { Basics, Navigation, Notes, Play, Pupils } from "../screen.ts";

type Host = Basics & Navigation & Notes & Pupils & Play;

export function startUsualGame(host: Host, rules: Rules, level?: number): void {
  const { settings, match } = host;
  const { state, lineup } = match;
  if (!level && (settings.game || settings.position || settings.seat)) return;
  const mayRules = !isLocked(settings, "rules");
  const mayLevel = level && !isLocked(settings, "level") && !isLocked(settings, "opponent");
  const isOtherGame = mayRules && state.rules !== rules;
  const isOtherLevel = mayLevel && !(tuxSide(lineup) && lineup.level === level);
  if (!isOtherGame && !isOtherLevel && !(level && state.outcome)) return;
  offerWayBack(host, () =>
    host.current.start({
      ...(mayRules && settings.rules !== rules && { rules, position: undefined, seeds: undefined }),
      ...(mayLevel && { opponent: "tux", level }),
    }),
  );
}
