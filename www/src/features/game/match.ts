// A game being played: whose turn it is, when Tux thinks, and what was last said.
import {
  type CycleVerdict,
  type GameCore,
  type GameState,
  type Move,
  randomSeed,
  type Side,
  type Step,
  tagsOf,
  think,
} from "../../engine/index.ts";
import type { Settings } from "../../settings/settings.ts";

/** Who is playing. Against Tux, the pupil is South. */
export interface Players extends Pick<Settings, "opponent" | "level"> {
  names?: Partial<Record<Side, string>>;
}

/** Whatever shows the game. A move is committed before the animator hears of it. */
export interface Animator {
  animate(before: readonly number[], steps: readonly Step[]): Promise<void>;
  skip(): void;
  /** Gives the pupil time to read before Tux moves. */
  linger(): Promise<void>;
}

export type Phase = "paused" | "choosing" | "sowing" | "thinking" | "asking" | "over";

/** The last thing that happened. */
export type News =
  | { kind: "begun" | "undone" | "playing-on" }
  | { kind: "moved"; move: Move; steps: readonly Step[] }
  | { kind: "refused"; error: unknown }
  | { kind: "cycle-refused"; verdict: CycleVerdict };

/** `aided`: with a hint or an undo. `borrowed`: some of its moves came from elsewhere, or from other players. */
export const MERITS = ["unaided", "aided", "borrowed"] as const;
export type Merit = (typeof MERITS)[number];

/** Help never makes a borrowed game the pupil's own. */
export const withAid = (merit: Merit): Merit => (merit === "unaided" ? "aided" : merit);

/** `altered`: another game, or other players, history or merit. `acted`: a move or an agreed ending. `shown`: anything else. */
export type Change = "altered" | "acted" | "shown";

export const LONGEST_NAME = 30;
const NAME_TAGS = { south: "South", north: "North" };

/** Ids sort by when their games began. */
export function newGameId(): string {
  return `${Date.now().toString(36).padStart(9, "0")}-${randomSeed().toString(36)}`;
}

export class Match {
  /** Tells this game from the one before, among those that are kept. */
  id = newGameId();
  game: GameCore;
  state: GameState;
  players: Players;
  merit: Merit;
  phase: Phase = "paused";
  news: News = { kind: "begun" };

  readonly #animator: Animator;
  readonly #listeners = new Set<(change: Change) => void>();
  #seed = randomSeed();
  /** Aborted by whatever makes the thought or animation under way stale. */
  #turn = new AbortController();
  #isPlayingThroughCycle = false;

  constructor(animator: Animator, game: GameCore, players: Players) {
    this.#animator = animator;
    this.game = game;
    this.state = game.state();
    this.players = players;
    this.merit = meritOf(game);
  }

  listen(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  get isTuxTurn(): boolean {
    return this.players.opponent === "tux" && this.state.turn === "north";
  }

  get isUnderWay(): boolean {
    return this.state.played > 0 && !this.state.outcome;
  }

  get canUndo(): boolean {
    const { moves, agreed } = this.game.line();
    return agreed || (this.players.opponent === "tux" ? /[A-F]/.test(moves) : moves !== "");
  }

  get canProposeCycle(): boolean {
    return !this.state.oasis && !this.state.outcome;
  }

  /** Takes over `game`, and frees the one before. */
  begin(game: GameCore, players = this.players, { id = newGameId(), merit = meritOf(game) } = {}): void {
    if (game !== this.game) this.game.free();
    this.game = game;
    this.id = id;
    this.merit = merit;
    this.players = { ...players, names: this.#names() };
    this.#seed = randomSeed();
    this.#alter({ kind: "begun" });
  }

  changePlayers(players: Omit<Players, "names">): void {
    this.players = { ...this.players, ...players };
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
    this.players = { ...this.players, names: this.#names() };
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
    else if (this.phase === "asking" && this.isTuxTurn) this.answerCycle(false);
    else if (this.phase === "choosing" || this.phase === "asking") this.#play(house);
  }

  /** Against Tux, goes back to before the pupil's last move. */
  undo(): void {
    if (!this.canUndo) return;
    const isTuxTurn = () => this.players.opponent === "tux" && this.game.state().turn === "north";
    while (this.game.undo() && isTuxTurn());
    this.merit = withAid(this.merit);
    this.#alter({ kind: "undone" });
  }

  redo(): void {
    const steps = this.game.redo();
    if (steps) void this.#show(steps);
  }

  async proposeCycle(): Promise<void> {
    if (!this.canProposeCycle) return;
    const signal = this.#interrupt();
    if (this.players.opponent === "human") return this.#enter("asking");
    this.#enter("thinking");
    const verdict = await think({ kind: "cycle", line: this.game.line() }, { signal });
    if (verdict === "agreed") return this.#show(this.game.endCycle());
    this.news = { kind: "cycle-refused", verdict };
    this.#proceed();
  }

  answerCycle(isAgreed: boolean): void {
    if (this.phase !== "asking") return;
    if (isAgreed) {
      void this.#show(this.game.endCycle());
      return;
    }
    this.#isPlayingThroughCycle = true;
    this.news = { kind: "playing-on" };
    this.#proceed();
  }

  dispose(): void {
    this.pause();
    this.#listeners.clear();
    this.game.free();
  }

  /** The names are the record's, so that they are saved and opened with it. */
  #names(): Players["names"] {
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
      this.news = { kind: "refused", error };
      this.#enter(this.phase);
    }
  }

  async #show(steps: readonly Step[]): Promise<void> {
    const signal = this.#interrupt();
    const before = this.state.pits;
    this.state = this.game.state();
    this.#isPlayingThroughCycle &&= this.state.repeated;
    const move = this.state.lastMove;
    this.news = move ? { kind: "moved", move, steps } : { kind: "begun" };
    const animation = this.#animator.animate(before, steps);
    this.#enter("sowing", "acted");
    await animation;
    if (!signal.aborted) this.#proceed();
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
    if (this.state.outcome) this.#enter("over", change);
    else if (this.state.repeated && !this.#isPlayingThroughCycle) this.#enter("asking", change);
    else if (!this.isTuxTurn) this.#enter("choosing", change);
    else {
      void this.#letTuxMove(signal);
      this.#enter("thinking", change);
    }
  }

  async #letTuxMove(signal: AbortSignal): Promise<void> {
    const job = { kind: "level", line: this.game.line(), level: this.players.level, seed: this.#seed } as const;
    // After the pupil redoes a move, Tux answers as he did before.
    const isRedoing = this.state.canRedo && this.news.kind === "moved";
    const [house] = await Promise.all([isRedoing ? undefined : think(job, { signal }), this.#animator.linger()]);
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

function meritOf(game: GameCore): Merit {
  return game.state().played === 0 ? "unaided" : "borrowed";
}

/** As records write it: 2025.03.21. */
function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join(".");
}
