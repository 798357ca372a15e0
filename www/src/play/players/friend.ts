import { type EarlyEnd, randomSeed, type Side } from "../../engine/index.ts";
import { type Correspondence, type Lineup, OFFERS, type Offer, otherSide } from "../../settings/lineup.ts";
import type { Player } from "./player.ts";

/** A friend at another device. Their moves and answers arrive as links, each of which begins the match again. */
export class Friend implements Player {
  readonly isHere = false;
  readonly allowsHelp = false;
  readonly #side: Side;
  #correspondence: Correspondence;

  constructor({ post }: Lineup, side: Side) {
    const digits = () => randomSeed().toString(36).padStart(6, "0").slice(-6);
    this.#side = side;
    this.#correspondence = post ?? { thread: digits() + digits(), round: 1 };
  }

  get stored(): Partial<Lineup> {
    return { post: this.#correspondence };
  }

  /** Whether they have been sent all that was done here. */
  get isSent(): boolean {
    return Boolean(this.#correspondence.isSent);
  }

  get offer(): Offer | undefined {
    const { offer } = this.#correspondence;
    return offer?.by === this.#side ? offer.ending : undefined;
  }

  /** Whether an offer of ours goes with the next link, or waits for their answer. */
  get isOffered(): boolean {
    return this.#correspondence.offer?.by === otherSide(this.#side);
  }

  answerOffer(wanted: EarlyEnd): "later" | undefined {
    const ending = OFFERS.find((each) => each === wanted);
    if (!ending || ending === this.offer) return undefined;
    this.#change({ offer: { by: otherSide(this.#side), ending }, isSent: false });
    return "later";
  }

  takesOffers(turn: Side): boolean {
    return turn !== this.#side && !this.#correspondence.offer;
  }

  hear(event: "acted" | "declined" | "sent"): void {
    if (event !== "sent" && this.offer) this.#change({ offer: undefined });
    if (event !== "declined") this.#change({ isSent: event === "sent" });
  }

  #change(changes: Partial<Correspondence>): void {
    this.#correspondence = { ...this.#correspondence, ...changes };
  }
}
