// What one turn of a game by link carries, and how an address spells it. docs/friend.md has the format.

import { failure } from "../engine/failure.ts";
import { type Line, lineOfLink, type Side } from "../engine/index.ts";
import { type Correspondence, type Lineup, OFFERS, THREAD } from "../settings/lineup.ts";
import { SIDES } from "../settings/table.ts";
import { LONGEST_NAME } from "../storage/roster.ts";

export interface FriendLink {
  line: Line;
  /** The reader's side. */
  seat: Side;
  names: NonNullable<Lineup["names"]>;
  /** A plain link has none, and is known by its moves alone. */
  identity?: Pick<Correspondence, "thread" | "round">;
  offer?: (typeof OFFERS)[number];
}

const VERSION = 1;

/** The thread comes last and has a fixed length, so that a fragment that was cut short is known to be. */
export function fragmentOf({
  names,
  offer,
  identity,
}: Required<Pick<FriendLink, "identity">> & Omit<FriendLink, "line" | "seat">): string {
  const fields = Object.entries({ friend: VERSION, ...names, offer, round: identity.round, id: identity.thread });
  return `#${new URLSearchParams(fields.filter(([, value]) => value).map(([name, value]) => [name, String(value)]))}`;
}

/** `around` is any text that holds the link's fragment, if it has one. Throws as a game's code does. */
export function readFriendLink(code: string, seat: Side, around: string): FriendLink {
  const plain = { line: lineOfLink(code), seat, names: {} };
  // A mail program's redirect holds the whole link as the value of a parameter.
  const [wrapped] = around.match(/%23friend%3D[^&\s]*/i) ?? [];
  const text = new URLSearchParams(wrapped && `link=${wrapped}`).get("link") ?? around;
  const [fragment] = text.replace(/\p{Cf}/gu, "").match(/#friend=\S*/) ?? [];
  if (!fragment) return plain;

  const fields = new URLSearchParams(fragment.slice(1).replace(/&(amp;)+/g, "&"));
  const version = Number(fields.get("friend"));
  if (version > VERSION) throw failure("newer-link", "the link was made by a newer release");
  // A sentence's full stop may have stuck to it.
  const [thread = ""] = fields.get("id")?.match(/^[a-z\d]+/) ?? [];
  const round = Number(fields.get("round"));
  const offer = OFFERS.find((each) => each === fields.get("offer"));
  const isSound =
    THREAD.test(thread) && Number.isSafeInteger(round) && round > 0 && fields.has("offer") === Boolean(offer);
  if (version !== VERSION || !isSound) throw failure("damaged-link", "the link is cut short or altered");

  const name = (side: Side) => fields.get(side)?.replace(/\p{C}/gu, "").trim().slice(0, LONGEST_NAME);
  const names = Object.fromEntries(SIDES.map((side) => [side, name(side)]));
  return { ...plain, names, identity: { thread, round }, offer };
}
