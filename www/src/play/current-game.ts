// The one owner of the game on the board. It gathers the facts, and carries out what `whichGame` and `whichEntry` decide.

import { type Line, linkOf, replayLine } from "../engine/index.ts";
import { isByLink, type Lineup, lineupOf } from "../settings/lineup.ts";
import { startingLine } from "../settings/read.ts";
import type { Settings } from "../settings/table.ts";
import type { Activity } from "../storage/activity.ts";
import { ActivityBoard } from "../storage/activity-board.ts";
import type { Pupil } from "../storage/pupil.ts";
import type { NoRoom } from "../storage/room.ts";
import type { Roster } from "../storage/roster.ts";
import { newGameId, reopen, type SavedGame, snapshot, withNames } from "../storage/saved-game.ts";
import type { Animator } from "./animator.ts";
import { Clock } from "./clock.ts";
import { recordFairWin } from "./fair-win.ts";
import type { Change } from "./game-in-play.ts";
import { answersMoveIn } from "./known-game.ts";
import { Match } from "./match.ts";
import { updatedEntry, whenListed, whichEntry } from "./which-entry.ts";
import { type Decision, type Facts, type Notice, type Request, type Seating, whichGame } from "./which-game.ts";

/** How far back to look for the game that a link goes on from. Each must be replayed. */
const MOST_COMPARED = 200;

/** Who is playing, where, and on what terms. Any of it may change between two requests. */
export interface GameContext {
  readonly animator: Animator;
  readonly pupil: Pupil;
  readonly pupils: Roster | undefined;
  readonly activity: Activity;
  readonly settings: Settings;
  readonly given: Partial<Settings>;
  choose(changes: Partial<Settings>): void;
  /** Older games have had to go, to make room for this one. */
  onNoRoom(lost: NoRoom): void;
}

export class CurrentGame {
  readonly match: Match;
  /** The level that the pupil had beaten before this game, if it has just beaten a higher one. */
  levelBefore: number | undefined;
  readonly #context: GameContext;
  /** The game as it was when it last changed. */
  #last: SavedGame;

  /** The board shows a new game, which is not kept, until the first request. */
  constructor(context: GameContext) {
    const { settings } = context;
    this.#context = context;
    this.match = new Match(context.animator, replayLine(startingLine(settings)), lineupOf(settings));
    this.#last = snapshot(this.match);
    this.match.listen((change) => this.#hear(change));
  }

  /** Returns what to tell the pupil. */
  ask(request: Request): Notice | undefined {
    const decision = whichGame(request, this.#factsFor(request));
    if (decision.incoming ?? decision.stored) this.#carryOut(decision);
    return decision.notice;
  }

  /** A new game as the settings describe it, once the pupil's `changes` are made. */
  start(changes: Partial<Settings> = {}, seating?: Seating): void {
    this.#context.choose(changes);
    this.ask({ kind: "new", seating });
  }

  continue(game: SavedGame): void {
    this.ask({ kind: "stored", game });
  }

  /** Plays on from a position that was studied or set up, in a game of its own. */
  playFrom(line: Line, lineup: Lineup = this.match.lineup): void {
    // Help never makes a borrowed game the pupil's own.
    this.ask({ kind: "position", line, lineup, merit: this.match.merit === "borrowed" ? "borrowed" : "aided" });
  }

  /** The friend has been sent all that was done in this game, which need not be the one on the board. */
  markSent({ id, link }: Pick<SavedGame, "id" | "link">): void {
    const listed = this.#context.pupil.games.get(id);
    const post = listed?.link === link && listed.lineup.post;
    if (id === this.match.id && link === this.#last.link && this.match.friend) this.match.noteSent();
    else if (post) this.#keep({ ...listed, lineup: { ...listed.lineup, post: { ...post, isSent: true } } });
  }

  /** Deletes one of the pupil's games. If it is on the board, a new one takes its place. */
  remove(id: string): void {
    if (id === this.match.id) this.start();
    this.#context.pupil.removeGame(id);
  }

  /** Another board or tab may have changed this game's entry. */
  checkEntry(): void {
    const listed = this.#context.pupil.games.get(this.match.id);
    const action = listed ? whenListed(this.#last, listed) : "stay";
    // A screen that has paused the match may still be using its game.
    if (listed && action === "follow" && this.match.phase !== "paused") this.continue(listed);
    if (action === "new") this.#keep(this.#fork());
    if (action === "stay" && listed?.record && listed.record !== this.match.record) {
      this.match.record = listed.record;
      this.#remember();
    }
  }

  get #board(): ActivityBoard {
    return new ActivityBoard(this.#context.pupil, this.#context.activity);
  }

  #factsFor(request: Request): Facts {
    const { settings, given, pupil, pupils } = this.#context;
    const facts = { settings, given, pupilName: pupil.name, games: [] };
    if (request.kind === "new" || request.kind === "stored" || request.kind === "position" || request.kind === "record")
      return facts;

    const isArrival = request.kind === "arrival";
    const [inTab, latest] = isArrival ? [this.#board.inTab(), this.#board.latest()] : [];
    const link = "link" in request ? request.link : undefined;
    const code = "line" in request ? linkOf(request.line) : given.game;
    const mayMatter = (game: SavedGame, index: number): boolean =>
      game.id === inTab?.id ||
      ((code ?? link) !== undefined && (index < MOST_COMPARED || game.link === code || isByLink(game.lineup)));
    const games = pupil.games
      .all()
      .flatMap((game, index) => (mayMatter(game, index) && pupil.games.get(game.id)) || []);
    // A guest's game is anybody's.
    const owners = link ? pupil.games.ownersOf((game) => answersMoveIn(game, link)) : [];
    const addressee = owners.includes(pupil.id) ? undefined : pupils?.members().find(({ id }) => owners.includes(id));
    return { ...facts, games, inTab, latest, addressee: addressee?.name };
  }

  #carryOut({ stored, incoming, isNewEntry }: Decision): void {
    const { match } = this;
    this.levelBefore = undefined;
    if (incoming) {
      const clock = Clock.of(incoming.clock);
      const { line, lineup, record = stored?.record } = incoming;
      const tags = withNames({ ...incoming.tags, ...(clock && { TimeControl: clock.timeControl }) }, lineup.names);
      match.begin(replayLine(line), lineup, { ...incoming, id: stored?.id, tags, record, clock });
    } else if (stored) {
      match.begin(reopen(stored), stored.lineup, { ...stored, clock: stored.clock && new Clock(stored.clock) });
    }
    const game = this.#remember();
    if (isNewEntry || (stored && incoming)) this.#keep(game);
    if (this.#context.pupil.games.get(game.id)) this.#board.setLatest(game);
    if (!incoming) this.checkEntry();
  }

  /** A move is saved before it is shown. */
  #hear(change: Change): void {
    if (change === "shown" || change === "begun") return;
    const { match } = this;
    const { games, progress } = this.#context.pupil;
    const [before, listed] = [this.#last, games.get(match.id)];
    const game = this.#remember();
    const isByComputer = change === "acted" && match.isLastMoveByComputer;
    const entry = whichEntry({ game, before, listed, isByComputer });
    // A game that this pupil has deleted or given away may still be another's.
    if (entry === "new" || (entry === "same" && !listed && games.isTaken(game.id))) this.#keep(this.#fork());
    else if (entry === "same") this.#keep(listed ? updatedEntry(listed, game, before) : game);
    else if (listed && game.record !== before.record) this.#keep({ ...listed, record: game.record });
    if (entry !== "none") this.#board.setLatest(this.#last);
    this.levelBefore = change === "acted" ? recordFairWin(match, progress) : match.state.outcome && this.levelBefore;
  }

  /** Makes the game on the board another than the entry that it came from. */
  #fork(): SavedGame {
    this.match.id = newGameId();
    return this.#remember();
  }

  #remember(): SavedGame {
    this.#last = snapshot(this.match);
    this.#board.keepInTab(this.#last);
    return this.#last;
  }

  #keep(game: SavedGame): void {
    this.#context.pupil.games.keep(game, (lost) => this.#context.onNoRoom(lost));
  }
}
