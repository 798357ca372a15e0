// Keeps one element's game and settings, takes them up again, and tells the pupil what it did.

import { GameCore, lineOfLink, replayLine } from "../engine/index.ts";
import { startGame } from "../features/game/new-game-screen.ts";
import type { Host } from "../features/screen.ts";
import { records, shell } from "../generated/words.ts";
import { lineupOf } from "../settings/lineup.ts";
import { lineupWithin } from "../settings/locks.ts";
import { startingLine } from "../settings/read.ts";
import type { Settings } from "../settings/table.ts";
import { defaultSettings } from "../settings/table.ts";
import { claimActivity, releaseActivity } from "../storage/activity.ts";
import type { SavedGames } from "../storage/saved-games.ts";
import type { Note } from "../widgets/controls.ts";

export class Autosave {
  readonly savedGames: SavedGames;
  readonly #host: Host;
  readonly #activity: string;
  readonly #given: Partial<Settings>;

  constructor(host: Host, whereabouts: string, given: Partial<Settings>) {
    this.#host = host;
    this.#given = given;
    this.#activity = claimActivity(whereabouts, given);
    this.savedGames = host.pupil.gamesIn(this.#activity);
  }

  /** A setting that is given beats a stored one, which beats the default. */
  settings(given: Partial<Settings>): Settings {
    const stored = this.#host.pupil.settingsIn(this.#activity, given.lock ?? []);
    return { ...defaultSettings(), ...linkDefaults(given.game), ...stored, ...given };
  }

  remember(changes: Partial<Settings>): void {
    this.#host.pupil.choose(this.#activity, this.#host.settings, changes);
  }

  /**
   * Puts on the board this tab's game, or else the latest unfinished one, or else the one that the settings give.
   * Returns what to tell a pupil who may not expect it.
   */
  takeUp(): Note | undefined {
    const { match, settings } = this.#host;
    const own = this.savedGames.ofThisTab();
    const saved = own ?? this.savedGames.all().find(({ status }) => status === "playing");
    if (saved) this.savedGames.resume(match, { ...saved, ...lineupOf(lineupWithin(saved, settings)) });
    else this.#beginGiven();

    const { game: link } = this.#given;
    const isUnexpected = link ? match.game.toLink() !== link : saved !== own;
    if (!isUnexpected) return undefined;
    return (language) => ({
      text: records[language].continuing,
      button: link
        ? { label: records[language].linkGame, press: () => this.#beginGiven() }
        : { label: shell[language].newGame, press: () => startGame(this.#host) },
    });
  }

  release(): void {
    releaseActivity(this.#activity);
  }

  #beginGiven(): void {
    const { match, settings } = this.#host;
    const { game: link } = this.#given;
    const lineup = lineupOf({ ...settings, ...linkDefaults(link), ...this.#given });
    // A link's moves were given, so they count as help and not as another's work.
    if (link) match.begin(GameCore.fromLink(link), lineup, { merit: "aided" });
    else match.begin(replayLine(startingLine(settings)), lineup);
  }
}

/** A linked game is between two people unless the link says otherwise, so that Tux adds no move to it. */
function linkDefaults(link: string | undefined): Partial<Settings> {
  if (!link) return {};
  return { rules: lineOfLink(link).rules, opponent: "human" };
}
