// A game with its players, and all that is kept of it besides its moves. `Match` adds the taking of turns.

import { type GameCore, type GameState, type Line, type Side, withLine } from "../engine/index.ts";
import type { Lineup } from "../settings/lineup.ts";
import { LONGEST_NAME } from "../storage/roster.ts";
import { type Help, type Merit, newGameId, withNames } from "../storage/saved-game.ts";
import type { Clock } from "./clock.ts";
import { Friend } from "./players/friend.ts";
import { playersOf } from "./players/index.ts";
import type { Player } from "./players/player.ts";

/**
 * `begun`: another game. `acted`: a move or an early end. `altered`: other players, history or offers.
 * `noted`: something to store that leaves the turn as it is. `shown`: nothing to store.
 */
export type Change = "begun" | "acted" | "altered" | "noted" | "shown";

export class GameInPlay {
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
  protected players!: Record<Side, Player>;
  protected readonly listeners = new Set<(change: Change) => void>();
  #lineup!: Lineup;

  constructor(game: GameCore, lineup: Lineup) {
    [this.game, this.state] = [game, game.state()];
    this.merit = this.state.played > 0 ? "borrowed" : "unaided";
    this.seat(lineup);
  }

  listen(listener: (change: Change) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  get lineup(): Lineup {
    const { south, north } = this.players;
    const names = { south: this.tags.South?.slice(0, LONGEST_NAME), north: this.tags.North?.slice(0, LONGEST_NAME) };
    return { ...this.#lineup, names, post: undefined, ...south.stored, ...north.stored };
  }

  get friend(): Friend | undefined {
    return this.everyone.find((player) => player instanceof Friend);
  }

  /** Whether the side to move is played at this device. */
  get isTurnHere(): boolean {
    return this.players[this.state.turn].isHere;
  }

  get isLastMoveByComputer(): boolean {
    const { lastMove } = this.state;
    return lastMove !== undefined && this.players[lastMove.side].chooseMove !== undefined;
  }

  get isUnderWay(): boolean {
    return this.state.played > 0 && !this.state.outcome;
  }

  /** The ending that the other player has offered. */
  get offer(): Player["offer"] {
    return this.players.south.offer ?? this.players.north.offer;
  }

  get mayEnd(): boolean {
    return !this.state.outcome;
  }

  get allowsHelp(): boolean {
    return !this.mayEnd || this.everyone.every(({ allowsHelp }) => allowsHelp);
  }

  /** Time that has run out cannot be given back. */
  get canUndo(): boolean {
    if (!this.allowsHelp || this.clock?.millisLeft(this.state.turn) === 0) return false;
    return Boolean(this.game.line().ending) || this.game.moves().some(({ side }) => this.players[side].isHere);
  }

  /** The pupil has had help with this game. */
  noteAid(help: Help): void {
    if (this.merit !== "unaided") return;
    [this.merit, this.help] = ["aided", help];
    this.tell("noted");
  }

  /** Tux has shown what he thinks of the position after `line`, which may have nothing to do with this game. */
  noteAdvice(line: Line): void {
    if (this.isUnderWay && withLine(line, (advised) => this.game.isAbout(advised))) this.noteAid("study");
  }

  /** The friend has been sent all that was done here. */
  noteSent(): void {
    this.friend?.hear("sent");
    this.tell("altered");
  }

  rename(side: Side, name: string): void {
    this.tags = withNames(this.tags, { [side]: name });
    this.tell("noted");
  }

  annotate(record: string | undefined): void {
    this.record = record;
    this.tell("noted");
  }

  protected get everyone(): Player[] {
    return Object.values(this.players);
  }

  protected seat(lineup: Lineup): void {
    [this.#lineup, this.players] = [lineup, playersOf(lineup)];
  }

  protected tell(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
