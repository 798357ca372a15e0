// A game being played: whose turn it is, who is asked for a move, and what was last said.

import type { Animator } from "../../board/animator.ts";
import {
  type CycleVerdict,
  type EarlyEnd,
  endEarly,
  type GameCore,
  type GameState,
  lend,
  type Move,
  type Side,
  type Step,
  tagsOf,
} from "../../engine/index.ts";
import type { Lineup } from "../../settings/lineup.ts";
import type { GameInPlay, Merit } from "../../storage/saved-game.ts";
import { newGameId } from "../../storage/saved-game.ts";
import { playersOf } from "./players/index.ts";
import type { Player } from "./players/player.ts";

export type Phase = "paused" | "choosing" | "sowing" | "thinking" | "waiting" | "asking" | "over";

export interface Sown {
  move: Move;
  steps: readonly Step[];
}

/** The last thing that happened. `earlier` are the moves since the last turn here began, before this one. */
export type News =
  | { kind: "begun" | "undone" | "playing-on" }
  | ({ kind: "moved"; earlier: readonly Sown[]; isFirstMiss: boolean } & Sown)
  | { kind: "refused"; house: number; error: unknown }
  | { kind: "not-yours"; pit: number }
  | { kind: "cycle-refused"; verdict: Exclude<CycleVerdict, "agreed"> };

/** Help never makes a borrowed game the pupil's own. */
export const withAid = (merit: Merit): Merit => (merit === "unaided" ? "aided" : merit);

/** `altered`: another game, or other players, history or merit. `acted`: a move or an early end. `shown`: anything else. */
export type Change = "altered" | "acted" | "shown";

export const LONGEST_NAME = 30;
const NAME_TAGS = { south: "South", north: "North" };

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

  readonly #animator: Animator;
  readonly #listeners = new Set<(change: Change) => void>();
  #players: Record<Side, Player>;
  /** Aborted by whatever makes the thought or animation under way stale. */
  #turn = new AbortController();
  #isPlayingThroughCycle = false;
  #hasMissed = false;

  constructor(animator: Animator, game: GameCore, lineup: Lineup) {
    this.#animator = animator;
    this.game = game;
    this.state = game.state();
    this.lineup = lineup;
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

  get mayEnd(): boolean {
    return !this.state.outcome;
  }

  get canUndo(): boolean {
    return Boolean(this.game.line().ending) || this.game.moves().some(({ side }) => this.#players[side].isHere);
  }

  /** Takes over `game`, and frees the one before. */
  begin(game: GameCore, lineup = this.lineup, { id = newGameId(), merit = meritOf(game) } = {}): void {
    if (game !== this.game) this.game.free();
    this.game = game;
    this.id = id;
    this.merit = merit;
    this.lineup = { ...lineup, names: this.#names() };
    this.#players = playersOf(lineup);
    this.#hasMissed = false;
    this.#alter({ kind: "begun" });
  }

  changeLineup(lineup: Omit<Lineup, "names">): void {
    this.lineup = { ...this.lineup, ...lineup };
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
    this.#proceed();
  }

  /** A pupil pressed a house. */
  press(house: number): void {
    if (this.phase === "sowing") this.#animator.skip();
    else if (this.phase === "asking" && !this.isTurnHere) this.answer(false);
    else if (this.phase === "choosing" || this.phase === "asking") this.#play(house);
  }

  /** A pupil pressed a pit that cannot be sown by whoever is to move. */
  pressOther(pit: number): void {
    if (this.phase !== "choosing") return;
    this.news = { kind: "not-yours", pit };
    this.#enter(this.phase);
  }

  /** Goes back to before an early end, or else to before the last move that was made here. */
  undo(): void {
    if (!this.canUndo) return;
    if (this.game.line().ending) this.game.undo();
    else while (this.game.undo() && !this.#players[this.game.state().turn].isHere);
    this.merit = withAid(this.merit);
    this.#alter({ kind: "undone" });
  }

  redo(): void {
    const steps = this.game.redo();
    if (steps) void this.#show(steps);
  }

  proposeCycle(): Promise<void> {
    return this.propose("agreed-cycle");
  }

  /** Tux answers for himself whether it is a cycle. Anything else is put to the people at the board. */
  async propose(ending: EarlyEnd): Promise<void> {
    const isCycle = ending === "agreed-cycle";
    if (!(isCycle ? this.state.canEndCycle : this.mayEnd)) return;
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
      void this.#show(endEarly(this.game, this.question));
      return;
    }
    this.#isPlayingThroughCycle = this.state.repeated;
    this.news = { kind: "playing-on" };
    this.#proceed();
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

  #play(house: number): void {
    try {
      const steps = this.game.play(house);
      if (this.state.played === 0 && !tagsOf(this.game).Date) this.game.setTag("Date", today());
      this.#isPlayingThroughCycle ||= this.phase === "asking";
      void this.#show(steps);
    } catch (error) {
      this.news = { kind: "refused", house, error };
      this.#enter(this.phase);
    }
  }

  async #show(steps: readonly Step[]): Promise<void> {
    const signal = this.#interrupt();
    const before = this.state.pits;
    this.state = this.game.state();
    this.#isPlayingThroughCycle &&= this.state.repeated;
    const move = this.state.lastMove;
    this.news = move ? this.#newsOf({ move, steps }) : { kind: "begun" };
    const animation = this.#animator.animate(before, steps);
    this.#enter("sowing", "acted");
    await animation;
    if (!signal.aborted) this.#proceed();
  }

  #newsOf(sown: Sown): News {
    const { news } = this;
    const { isHere } = this.#players[sown.move.side];
    const goesOn = news.kind === "moved" && (!isHere || news.move.side === sown.move.side);
    const isFirstMiss = isHere && !this.#hasMissed && sown.steps.some(({ kind }) => kind === "miss");
    this.#hasMissed ||= isFirstMiss;
    return { kind: "moved", ...sown, isFirstMiss, earlier: goesOn ? [...news.earlier, news] : [] };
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
    if (this.state.outcome) this.#enter("over", change);
    else if (this.state.repeated && !this.#isPlayingThroughCycle) this.#ask("agreed-cycle", change);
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
    return this.#turn.signal;
  }

  #enter(phase: Phase, change: Change = "shown"): void {
    this.phase = phase;
    for (const listener of this.#listeners) listener(change);
  }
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
