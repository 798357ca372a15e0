// The taking of turns: who is asked for a move, what is being shown, and what was last said.

import { type EarlyEnd, type GameCore, type GameState, lend, type Step } from "../engine/index.ts";
import { isByLink, type Lineup } from "../settings/lineup.ts";
import { newGameId } from "../storage/saved-game.ts";
import type { Animator } from "./animator.ts";
import { type Change, GameInPlay } from "./game-in-play.ts";
import { type News, newsOfMove } from "./news.ts";
import type { Player } from "./players/player.ts";

export type Phase = "paused" | "choosing" | "sowing" | "thinking" | "waiting" | "asking" | "over";

/** What a game has besides its moves and its players. */
type Particulars = Partial<Pick<Match, "id" | "tags" | "record" | "merit" | "help" | "clock">> & {
  /** How many of the last actions were taken elsewhere, and are still to be shown. */
  unseen?: number;
};

export class Match extends GameInPlay {
  phase: Phase = "paused";
  news: News = { kind: "begun" };
  /** What the phase "asking" asks about. */
  question: EarlyEnd = "agreed-cycle";
  /** The seeds on show while a friend's turn is replayed. */
  replayedPits: readonly number[] | undefined;

  readonly #animator: Animator;
  /** Aborted by whatever makes the thought or animation under way stale. */
  #turn = new AbortController();
  #isPlayingThroughCycle = false;
  #isHidden = false;
  /** Why a sowing took nothing is told once, and not again when the game is taken up later. */
  #hasMissed = false;
  #unseen = 0;

  constructor(animator: Animator, game: GameCore, lineup: Lineup) {
    super(game, lineup);
    this.#animator = animator;
  }

  /** Whether a person at this device may press a house now. */
  get canChoose(): boolean {
    return (this.phase === "choosing" || this.phase === "asking") && this.isTurnHere;
  }

  /** Only `CurrentGame` calls it. It takes over `game`, and frees the one before. */
  begin(game: GameCore, lineup: Lineup, { id, tags, record, merit, help, clock, unseen }: Particulars = {}): void {
    this.clock?.stop();
    this.game.free();
    [this.game, this.id, this.clock] = [game, id ?? newGameId(), clock];
    [this.tags, this.record, this.merit, this.help] = [tags ?? {}, record, merit ?? "unaided", help];
    this.seat(lineup);
    [this.#hasMissed, this.#unseen] = [game.state().played > 1, unseen ?? 0];
    this.#alter({ kind: "begun" }, "begun");
  }

  changeLineup(lineup: Lineup): void {
    this.seat({ ...this.lineup, ...lineup });
    this.clock?.stop();
    if (isByLink(lineup)) this.clock = undefined;
    if (this.state.played > 0) this.merit = "borrowed";
    this.#alter(this.news);
  }

  /** The clock stands still while the page cannot be seen, and its reading is stored. */
  setHidden(isHidden: boolean): void {
    this.#isHidden = isHidden;
    if (this.clock && this.isUnderWay) this.#enter(this.phase, "noted");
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
    if (this.friend) this.seat({ ...this.lineup, seat: undefined });
    const { ending } = this.game.line();
    if (ending && ending !== "agreed-cycle") this.game.undo();
    else while (this.game.undo() && !this.players[this.game.state().turn].isHere);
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
    const other = this.everyone.find(({ isHere }) => !isHere);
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
      for (const player of this.everyone) player.hear?.("declined");
      this.#proceed("altered");
    } else if (this.friend?.answerOffer(this.question)) this.#proceed("altered");
    else void this.#show(this.game.endEarly(this.question));
  }

  dispose(): void {
    this.pause();
    this.listeners.clear();
    this.game.free();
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
    for (const player of this.everyone) player.hear?.("acted");
    await this.#sow(before, steps, this.state, "acted");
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
      await this.#sow(before, steps, after);
    }
    if (!signal.aborted) this.#proceed();
  }

  #sow(before: readonly number[], steps: readonly Step[], { lastMove: move, effects }: GameState, change?: Change) {
    const isHere = move !== undefined && this.players[move.side].isHere;
    const isFirstMiss = isHere && !this.#hasMissed && steps.some(({ kind }) => kind === "miss");
    this.#hasMissed ||= isFirstMiss;
    this.news = move ? newsOfMove(this.news, { move, steps, effects, isFirstMiss }, isHere) : { kind: "begun" };
    const animation = this.#animator.animate(before, steps);
    this.#enter("sowing", change);
    return animation;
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
    const { chooseMove } = this.players[this.state.turn];
    const takesOffers = this.everyone.every((player) => player.takesOffers?.(this.state.turn) ?? true);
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
    this.tell(change);
  }

  /** It runs from the first move on, and only while a person here can choose: never while seeds fall or Tux thinks. */
  #setClock(): void {
    const { turn } = this.state;
    if (!this.canChoose || !this.isUnderWay || this.#isHidden) this.clock?.stop();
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
