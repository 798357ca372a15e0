// A game being played: whose turn it is, who is asked for a move, and what was last said.

import {
  type EarlyEnd,
  endEarly,
  type GameCore,
  type GameState,
  lend,
  type Move,
  type Side,
  type Step,
  tagsOf,
} from "../engine/index.ts";
import { type Correspondence, isByLink, type Lineup, newCorrespondence, OFFERS } from "../settings/lineup.ts";
import { LONGEST_NAME } from "../storage/roster.ts";
import type { GameInPlay, Merit } from "../storage/saved-game.ts";
import { NAME_TAGS, newGameId } from "../storage/saved-game.ts";
import type { Animator } from "./animator.ts";
import { playedOut } from "./fair-win.ts";
import { type News, Reporter } from "./news.ts";
import { playersOf } from "./players/index.ts";
import type { Player } from "./players/player.ts";

export type Phase = "paused" | "choosing" | "sowing" | "thinking" | "waiting" | "asking" | "over";

/** Help never makes a borrowed game the pupil's own. */
export const withAid = (merit: Merit): Merit => (merit === "unaided" ? "aided" : merit);

/** `altered`: another game, or other players, history or merit. `acted`: a move or an early end. `shown`: anything else. */
export type Change = "altered" | "acted" | "shown";

export class Match implements GameInPlay {
  /** Tells this game from the one before, among those that are kept. */
  id = newGameId();
  game: GameCore;
  state: GameState;
  lineup: Lineup;
  merit: Merit;
  phase: Phase = "paused";
  news: News = { kind: "begun" };
  /** What the phase "asking" asks about. */
  question: EarlyEnd = "agreed-cycle";
  /** The seeds on show while a friend's turn is replayed. */
  replayedPits: readonly number[] | undefined;

  readonly #animator: Animator;
  readonly #listeners = new Set<(change: Change) => void>();
  #players: Record<Side, Player>;
  /** Aborted by whatever makes the thought or animation under way stale. */
  #turn = new AbortController();
  #isPlayingThroughCycle = false;
  #reporter = new Reporter(0);
  /** How many of the last actions were taken elsewhere, and are still to be shown. */
  #unseen = 0;

  constructor(animator: Animator, game: GameCore, lineup: Lineup) {
    this.#animator = animator;
    this.game = game;
    this.state = game.state();
    this.lineup = withCorrespondence(lineup);
    this.#players = playersOf(lineup);
    this.merit = meritOf(game);
  }

  listen(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Whether the side to move is played at this device. */
  get isTurnHere(): boolean {
    return this.#players[this.state.turn].isHere;
  }

  get isUnderWay(): boolean {
    return this.state.played > 0 && !this.state.outcome;
  }

  /** The ending that a friend by link has offered. */
  get friendsOffer(): (typeof OFFERS)[number] | undefined {
    const { post, seat } = this.lineup;
    return post?.offer?.by === seat ? undefined : post?.offer?.ending;
  }

  get mayEnd(): boolean {
    return !this.state.outcome;
  }

  /** What a friend by link may have seen is never taken back. */
  get canUndo(): boolean {
    if (this.lineup.post) return false;
    return Boolean(this.game.line().ending) || this.game.moves().some(({ side }) => this.#players[side].isHere);
  }

  /** Takes over `game`, and frees the one before. */
  begin(game: GameCore, lineup = this.lineup, { id = newGameId(), merit = meritOf(game), unseen = 0 } = {}): void {
    // Trying something from a game by link is not part of what the friend is sent.
    const isOffshoot = id !== this.id && lineup.post && lineup.post === this.lineup.post;
    if (game !== this.game) this.game.free();
    this.game = game;
    this.id = id;
    this.merit = merit;
    this.lineup = { ...withCorrespondence(isOffshoot ? { ...lineup, seat: undefined } : lineup), names: this.#names() };
    this.#players = playersOf(this.lineup);
    this.#reporter = new Reporter(game.state().played);
    this.#unseen = unseen;
    this.#alter({ kind: "begun" });
  }

  changeLineup(lineup: Omit<Lineup, "names">): void {
    this.lineup = withCorrespondence({ ...this.lineup, ...lineup });
    this.#players = playersOf(this.lineup);
    if (this.state.played > 0) this.merit = "borrowed";
    this.#alter(this.news);
  }

  /** The pupil has had help with this game. */
  noteAid(): void {
    if (this.merit !== "unaided") return;
    this.merit = "aided";
    this.#enter(this.phase, "altered");
  }

  /** The friend has been sent all that was done here. */
  noteSent(): void {
    this.#changePost({ isSent: true });
    this.#enter(this.phase, "altered");
  }

  rename(side: Side, name: string): void {
    this.game.setTag(NAME_TAGS[side], name);
    this.lineup = { ...this.lineup, names: this.#names() };
    this.#alter(this.news);
  }

  /** Nothing moves until `resume`. */
  pause(): void {
    this.#interrupt();
    this.phase = "paused";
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
    if (this.state.outcome && !playedOut(this.state)) this.game.undo();
    else while (this.game.undo() && !this.#players[this.game.state().turn].isHere);
    this.merit = withAid(this.merit);
    this.#alter({ kind: "undone" });
  }

  redo(): void {
    const steps = this.game.redo();
    if (steps) void this.#show(steps);
  }

  /** Tux answers for himself whether it is a cycle. Anything else is put to the people at the board. */
  async propose(ending: EarlyEnd): Promise<void> {
    const isCycle = ending === "agreed-cycle";
    if (!(isCycle ? this.state.canEndCycle : this.mayEnd)) return;
    if (this.#offers(ending)) return;
    const signal = this.#interrupt();
    const asked = Object.values(this.#players).find(({ answerCycle }) => answerCycle);
    const answer = isCycle && asked?.answerCycle?.(this.game.line(), signal);
    if (!answer) return this.#ask(ending);
    this.#enter("thinking");
    const verdict = await answer;
    if (verdict === "agreed") return this.#show(this.game.endCycle());
    this.news = { kind: "cycle-refused", verdict };
    this.#proceed();
  }

  answer(isAgreed: boolean): void {
    if (this.phase !== "asking") return;
    if (isAgreed) {
      if (!this.#offers(this.question)) void this.#show(endEarly(this.game, this.question));
      return;
    }
    this.#isPlayingThroughCycle = this.state.repeated;
    this.news = { kind: "playing-on" };
    if (this.friendsOffer) this.#changePost({ offer: undefined });
    this.#proceed("altered");
  }

  dispose(): void {
    this.pause();
    this.#listeners.clear();
    this.game.free();
  }

  /** The names are the record's, so that they are saved and opened with it. */
  #names(): Lineup["names"] {
    const { South, North } = tagsOf(this.game);
    return { south: South?.slice(0, LONGEST_NAME), north: North?.slice(0, LONGEST_NAME) };
  }

  #changePost(changes: Partial<Correspondence>): void {
    const { post } = this.lineup;
    if (post) this.lineup = { ...this.lineup, post: { ...post, ...changes } };
  }

  /** An ending that a friend by link has yet to agree to goes with the next link. Returns whether this is one. */
  #offers(wanted: EarlyEnd): boolean {
    const { post, seat: by } = this.lineup;
    const ending = OFFERS.find((each) => each === wanted);
    if (!post || !by || !ending || ending === this.friendsOffer) return false;
    this.#changePost({ offer: { by, ending }, isSent: false });
    this.#proceed("altered");
    return true;
  }

  #play(house: number): void {
    try {
      const steps = this.game.play(house);
      if (this.state.played === 0 && !tagsOf(this.game).Date) this.game.setTag("Date", today());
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
    this.#changePost({ isSent: false, ...(this.friendsOffer && { offer: undefined }) });
    this.news = this.#newsOf(this.state.lastMove, steps);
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
      this.news = this.#newsOf(after.lastMove, steps);
      const animation = this.#animator.animate(before, steps);
      this.#enter("sowing");
      await animation;
    }
    if (!signal.aborted) this.#proceed();
  }

  #newsOf(move: Move | undefined, steps: readonly Step[]): News {
    return move ? this.#reporter.moved(this.news, { move, steps }, this.#players[move.side].isHere) : { kind: "begun" };
  }

  #report(news: News): void {
    this.news = news;
    this.#enter(this.phase);
  }

  #ask(question: EarlyEnd, change?: Change): void {
    this.question = question;
    this.#enter("asking", change);
  }

  #alter(news: News): void {
    this.#interrupt();
    this.state = this.game.state();
    this.news = news;
    this.#isPlayingThroughCycle = false;
    if (this.phase === "paused") this.#enter("paused", "altered");
    else this.#proceed("altered");
  }

  #proceed(change?: Change): void {
    const signal = this.#interrupt();
    const { chooseMove } = this.#players[this.state.turn];
    const { post } = this.lineup;
    const asksOfCycle = !this.#isPlayingThroughCycle && (!post || (this.isTurnHere && !post.offer));
    if (this.state.outcome) this.#enter("over", change);
    else if (this.friendsOffer) this.#ask(this.friendsOffer, change);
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
    for (const listener of this.#listeners) listener(change);
  }
}

/** A game by link has a post from its first moment, and no other game has one. */
function withCorrespondence({ post, ...lineup }: Lineup): Lineup {
  return isByLink(lineup) ? { ...lineup, post: post ?? newCorrespondence() } : lineup;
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

function meritOf(game: GameCore): Merit {
  return game.state().played === 0 ? "unaided" : "borrowed";
}

/** As records write it: 2025.03.21. */
function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join(".");
}
