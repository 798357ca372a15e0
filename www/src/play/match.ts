// A game being played: whose turn it is, who is asked for a move, and what was last said.

import {
  type EarlyEnd,
  type GameCore,
  type GameState,
  type Line,
  lend,
  type Side,
  type Step,
  withLine,
} from "../engine/index.ts";
import { isByLink, type Lineup, tuxSide } from "../settings/lineup.ts";
import { LONGEST_NAME } from "../storage/roster.ts";
import type { Help, Merit } from "../storage/saved-game.ts";
import { newGameId, withNames } from "../storage/saved-game.ts";
import type { Animator } from "./animator.ts";
import type { Clock } from "./clock.ts";
import { type News, Reporter } from "./news.ts";
import { Friend } from "./players/friend.ts";
import { playersOf } from "./players/index.ts";
import type { Player } from "./players/player.ts";

export type Phase = "paused" | "choosing" | "sowing" | "thinking" | "waiting" | "asking" | "over";

/** Help never makes a borrowed game the pupil's own. */
export const withAid = (merit: Merit): Merit => (merit === "unaided" ? "aided" : merit);

/**
 * `begun`: another game. `acted`: a move or an early end. `altered`: other players, history or offers.
 * `noted`: something to store that leaves the turn as it is. `shown`: nothing to store.
 */
export type Change = "begun" | "acted" | "altered" | "noted" | "shown";

/** What a game has besides its moves and its players. */
type Particulars = Partial<Pick<Match, "id" | "tags" | "record" | "merit" | "help" | "clock">> & {
  /** How many of the last actions were taken elsewhere, and are still to be shown. */
  unseen?: number;
};

export class Match {
  /** Tells this game from the one before, among those that are kept. */
  id = newGameId();
  game: GameCore;
  state: GameState;
  tags: Record<string, string> = {};
  /** The text that holds its comments and variations, if it has any. */
  record: string | undefined;
  merit: Merit;
  /** The first help that the pupil had. */
  help: Help | undefined;
  clock: Clock | undefined;
  phase: Phase = "paused";
  news: News = { kind: "begun" };
  /** What the phase "asking" asks about. */
  question: EarlyEnd = "agreed-cycle";
  /** The seeds on show while a friend's turn is replayed. */
  replayedPits: readonly number[] | undefined;

  readonly #animator: Animator;
  readonly #listeners = new Set<(change: Change) => void>();
  #lineup: Lineup;
  #players: Record<Side, Player>;
  /** Aborted by whatever makes the thought or animation under way stale. */
  #turn = new AbortController();
  #isPlayingThroughCycle = false;
  #isHidden = false;
  #reporter = new Reporter(0);
  #unseen = 0;

  constructor(animator: Animator, game: GameCore, lineup: Lineup) {
    this.#animator = animator;
    this.game = game;
    this.state = game.state();
    this.#lineup = lineup;
    this.#players = playersOf(lineup);
    this.merit = this.state.played > 0 ? "borrowed" : "unaided";
  }

  listen(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  get lineup(): Lineup {
    const { south, north } = this.#players;
    const names = { south: this.tags.South?.slice(0, LONGEST_NAME), north: this.tags.North?.slice(0, LONGEST_NAME) };
    return { ...this.#lineup, names, post: undefined, ...south.stored, ...north.stored };
  }

  get friend(): Friend | undefined {
    return this.#everyone.find((player) => player instanceof Friend);
  }

  /** Whether the side to move is played at this device. */
  get isTurnHere(): boolean {
    return this.#players[this.state.turn].isHere;
  }

  get isLastMoveByTux(): boolean {
    const { lastMove } = this.state;
    return lastMove !== undefined && lastMove.side === tuxSide(this.#lineup);
  }

  get isUnderWay(): boolean {
    return this.state.played > 0 && !this.state.outcome;
  }

  /** The ending that the other player has offered. */
  get offer(): Player["offer"] {
    return this.#players.south.offer ?? this.#players.north.offer;
  }

  get mayEnd(): boolean {
    return !this.state.outcome;
  }

  get allowsHelp(): boolean {
    return !this.mayEnd || this.#everyone.every(({ allowsHelp }) => allowsHelp);
  }

  /** Time that has run out cannot be given back. */
  get canUndo(): boolean {
    if (!this.allowsHelp || this.clock?.millisLeft(this.state.turn) === 0) return false;
    return Boolean(this.game.line().ending) || this.game.moves().some(({ side }) => this.#players[side].isHere);
  }

  /** Only `CurrentGame` calls it. It takes over `game`, and frees the one before. */
  begin(game: GameCore, lineup: Lineup, { id, tags, record, merit, help, clock, unseen }: Particulars = {}): void {
    this.clock?.stop();
    this.game.free();
    [this.game, this.id, this.clock] = [game, id ?? newGameId(), clock];
    [this.tags, this.record, this.merit, this.help] = [tags ?? {}, record, merit ?? "unaided", help];
    this.#seat(lineup);
    this.#reporter = new Reporter(game.state().played);
    this.#unseen = unseen ?? 0;
    this.#alter({ kind: "begun" }, "begun");
  }

  changeLineup(lineup: Lineup): void {
    this.#seat({ ...this.lineup, ...lineup });
    this.clock?.stop();
    if (isByLink(lineup)) this.clock = undefined;
    if (this.state.played > 0) this.merit = "borrowed";
    this.#alter(this.news);
  }

  /** The pupil has had help with this game. */
  noteAid(help: Help): void {
    if (this.merit !== "unaided") return;
    [this.merit, this.help] = ["aided", help];
    this.#store();
  }

  /** Tux has shown what he thinks of the position after `line`, which may have nothing to do with this game. */
  noteAdvice(line: Line): void {
    if (this.isUnderWay && withLine(line, (advised) => this.game.isAbout(advised))) this.noteAid("study");
  }

  /** The friend has been sent all that was done here. */
  noteSent(): void {
    this.friend?.hear("sent");
    this.#enter(this.phase, "altered");
  }

  rename(side: Side, name: string): void {
    this.tags = withNames(this.tags, { [side]: name });
    this.#store();
  }

  annotate(record: string | undefined): void {
    this.record = record;
    this.#store();
  }

  /** The clock stands still while the page cannot be seen, and its reading is stored. */
  setHidden(isHidden: boolean): void {
    this.#isHidden = isHidden;
    if (this.clock && this.isUnderWay) this.#store();
  }

  /** Nothing moves until `resume`. */
  pause(): void {
    this.#interrupt();
    this.phase = "paused";
    this.clock?.stop();
  }

  resume(): void {
    if (this.#unseen > 0) void this.#replay();
    else this.#proceed();
  }

  /** A pupil pressed a house. */
  press(house: number): void {
    if (this.phase === "sowing") this.#animator.skip();
    else if (this.phase === "waiting") this.#report({ kind: "not-your-turn" });
    else if (this.phase === "asking" && !this.isTurnHere) this.answer(false);
    else if (this.phase === "choosing" || this.phase === "asking") this.#play(house);
  }

  /** A pupil pressed a pit that cannot be sown by whoever is to move. */
  pressOther(pit: number): void {
    if (this.phase === "waiting") this.#report({ kind: "not-your-turn" });
    else if (this.phase === "choosing") this.#report({ kind: "not-yours", pit });
  }

  /** Takes back a resignation or a count, or else goes back to before the last move that was made here. */
  undo(): void {
    if (!this.canUndo) return;
    // What is played otherwise after a game by link is not sent to the friend.
    if (this.friend) this.#seat({ ...this.#lineup, seat: undefined });
    const { ending } = this.game.line();
    if (ending && ending !== "agreed-cycle") this.game.undo();
    else while (this.game.undo() && !this.#players[this.game.state().turn].isHere);
    if (this.merit === "unaided") [this.merit, this.help] = ["aided", "undo"];
    this.#alter({ kind: "undone" });
  }

  redo(): void {
    const steps = this.game.redo();
    if (steps) void this.#show(steps);
  }

  /** The other player may answer for themselves. Otherwise it is put to the people at the board. */
  async propose(ending: EarlyEnd): Promise<void> {
    if (!(ending === "agreed-cycle" ? this.state.canEndCycle : this.mayEnd)) return;
    const other = this.#everyone.find(({ isHere }) => !isHere);
    const signal = this.#interrupt();
    const answer = other?.answerOffer?.(ending, this.game.line(), signal);
    if (!answer) return this.#ask(ending);
    if (answer === "later") return this.#proceed("altered");
    this.#enter("thinking");
    const verdict = await answer;
    if (verdict === "agreed") return this.#show(this.game.endEarly(ending));
    this.news = { kind: "cycle-refused", verdict };
    this.#proceed();
  }

  /** The people at the board answer the question. */
  answer(isAgreed: boolean): void {
    if (this.phase !== "asking") return;
    if (!isAgreed) {
      this.#isPlayingThroughCycle = this.state.repeated;
      this.news = { kind: "playing-on" };
      for (const player of this.#everyone) player.hear?.("declined");
      this.#proceed("altered");
    } else if (this.friend?.answerOffer(this.question)) this.#proceed("altered");
    else void this.#show(this.game.endEarly(this.question));
  }

  dispose(): void {
    this.pause();
    this.#listeners.clear();
    this.game.free();
  }

  get #everyone(): Player[] {
    return Object.values(this.#players);
  }

  #seat(lineup: Lineup): void {
    this.#lineup = lineup;
    this.#players = playersOf(lineup);
  }

  #store(): void {
    this.#enter(this.phase, "noted");
  }

  #play(house: number): void {
    try {
      const steps = this.game.play(house);
      if (this.state.played === 0) this.tags = { Date: today(), ...this.tags };
      this.clock?.stop();
      this.clock?.addIncrement(this.state.turn);
      this.#isPlayingThroughCycle ||= this.phase === "asking" && this.state.repeated;
      void this.#show(steps);
    } catch (error) {
      this.#report({ kind: "refused", house, error });
    }
  }

  async #show(steps: readonly Step[]): Promise<void> {
    const signal = this.#interrupt();
    const before = this.state.pits;
    this.state = this.game.state();
    this.#isPlayingThroughCycle &&= this.state.repeated;
    for (const player of this.#everyone) player.hear?.("acted");
    this.news = this.#newsOf(this.state, steps);
    const animation = this.#animator.animate(before, steps);
    this.#enter("sowing", "acted");
    await animation;
    if (!signal.aborted) this.#proceed();
  }

  /** They are already part of the game, so leaving halfway loses nothing. */
  async #replay(): Promise<void> {
    const signal = this.#interrupt();
    const actions = lastActions(this.game, this.#unseen);
    this.#unseen = 0;
    this.replayedPits = actions[0]?.before;
    this.#enter("sowing");
    await this.#animator.linger();
    for (const { before, steps, after } of actions) {
      if (signal.aborted) return;
      this.replayedPits = after.pits;
      this.news = this.#newsOf(after, steps);
      const animation = this.#animator.animate(before, steps);
      this.#enter("sowing");
      await animation;
    }
    if (!signal.aborted) this.#proceed();
  }

  #newsOf({ lastMove: move, effects }: GameState, steps: readonly Step[]): News {
    return move
      ? this.#reporter.moved(this.news, { move, steps, effects }, this.#players[move.side].isHere)
      : { kind: "begun" };
  }

  #report(news: News): void {
    this.news = news;
    this.#enter(this.phase);
  }

  #ask(question: EarlyEnd, change?: Change): void {
    this.question = question;
    this.#enter("asking", change);
  }

  #alter(news: News, change: Change = "altered"): void {
    this.#interrupt();
    this.state = this.game.state();
    this.news = news;
    this.#isPlayingThroughCycle = false;
    if (this.phase === "paused") this.#enter("paused", change);
    else this.#proceed(change);
  }

  #proceed(change?: Change): void {
    const signal = this.#interrupt();
    const { chooseMove } = this.#players[this.state.turn];
    const takesOffers = this.#everyone.every((player) => player.takesOffers?.(this.state.turn) ?? true);
    const asksOfCycle = takesOffers && !this.#isPlayingThroughCycle;
    if (this.state.outcome) this.#enter("over", change);
    else if (this.offer) this.#ask(this.offer, change);
    else if (this.state.repeated && asksOfCycle) this.#ask("agreed-cycle", change);
    else if (!chooseMove) this.#enter(this.isTurnHere ? "choosing" : "waiting", change);
    else {
      void this.#awaitMove(chooseMove, signal);
      this.#enter("thinking", change);
    }
  }

  async #awaitMove(chooseMove: NonNullable<Player["chooseMove"]>, signal: AbortSignal): Promise<void> {
    // After the pupil redoes a move, the answer is the one from before.
    const isRedoing = this.state.canRedo && this.news.kind === "moved" && redoesMove(this.game);
    const choice = isRedoing ? undefined : chooseMove(this.game.line(), signal);
    const [house] = await Promise.all([choice, this.#animator.linger()]);
    if (signal.aborted) return;
    if (house === undefined) this.redo();
    else this.#play(house);
  }

  #interrupt(): AbortSignal {
    this.#turn.abort();
    this.#turn = new AbortController();
    this.#animator.skip();
    this.replayedPits = undefined;
    return this.#turn.signal;
  }

  #enter(phase: Phase, change: Change = "shown"): void {
    this.phase = phase;
    this.#setClock();
    for (const listener of this.#listeners) listener(change);
  }

  /** It runs from the first move on, and only while a person here can choose: never while seeds fall or Tux thinks. */
  #setClock(): void {
    const { turn } = this.state;
    const isChoosing = (this.phase === "choosing" || this.phase === "asking") && this.isTurnHere;
    if (!isChoosing || !this.isUnderWay || this.#isHidden) this.clock?.stop();
    else this.clock?.run(turn, () => void this.#show(this.game.endEarly(`${turn}-out-of-time`)));
  }
}

function lastActions(game: GameCore, count: number) {
  return lend(game.copy(), (copy) => {
    for (let undone = 0; undone < count; undone++) copy.undo();
    return Array.from({ length: count }, () => ({
      before: copy.state().pits,
      steps: copy.redo() ?? [],
      after: copy.state(),
    }));
  });
}

/** Whether a move is what would be redone, and not an early end. */
function redoesMove(game: GameCore): boolean {
  return lend(game.copy(), (copy) => copy.redo() !== undefined && !copy.line().ending);
}

/** As records write it: 2025.03.21. */
function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join(".");
}
