// Beginning a game, from whichever screen.

import { records } from "../../generated/words.ts";
import type { Seating } from "../../play/current-game.ts";
import type { Settings } from "../../settings/table.ts";
import type { SavedGame } from "../../storage/saved-game.ts";
import type { Note } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import type { Basics, Navigation, Notes, Play, Pupils } from "../screen.ts";

type Host = Basics & Navigation & Notes & Pupils & Play;

export function startGame(host: Host, changes: Partial<Settings> = {}, seating?: Seating): void {
  host.current.start(changes, seating);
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
  startGame(host, { ...otherRules, opponent: lineup.opponent, seat: lineup.seat, level }, lineup);
}

/** Lets `replace` put another game on the board, then says where the one before went, with a way back. */
export function offerWayBack(host: Host, replace: () => void, news?: Note): void {
  const before = host.pupil.games.get(host.match.id);
  replace();
  const left = before?.id === host.match.id ? undefined : before;
  if (!left && !news) return;
  const goBack = (): void => {
    host.current.continue(host.pupil.games.get(left?.id ?? "") ?? (left as SavedGame));
    host.go();
  };
  host.flashNote((language) => ({
    text: [news?.(language).text, left && records[language].keptInList].filter(Boolean).join(" "),
    button: left && { label: records[language].backToMine, icon: ICONS.back, press: goBack },
  }));
}
