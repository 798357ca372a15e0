// What one turn of a game by link carries, and how an address spells it. docs/formats.md has the format.

import { failure } from "../engine/failure.ts";
import { type Line, lineOfLink, type Side } from "../engine/index.ts";
import { type Correspondence, type Lineup, OFFERS, type Offer, otherSide, THREAD } from "../settings/lineup.ts";
import { linkSettings } from "../settings/link-settings.ts";
import { type Settings, SIDES } from "../settings/table.ts";
import { LONGEST_NAME } from "../storage/roster.ts";

export interface FriendLink {
  line: Line;
  /** The reader's side. */
  seat: Side;
  names: NonNullable<Lineup["names"]>;
  /** A plain link has none, and is known by its moves alone. */
  identity?: Pick<Correspondence, "thread" | "round">;
  offer?: Offer;
}

const VERSION = 1;

/** The address from its `?` on. It begins with `friend` and ends with the id, so that a cut anywhere is noticed. */
export function writeFriendLink(line: Line, lineup: Lineup, settings: Settings): string {
  const { seat = "south", names, post } = lineup;
  const offer = post?.offer?.by === seat && !line.ending && post.offer.ending;
  const spell = (fields: object) =>
    new URLSearchParams(Object.entries({ friend: VERSION, ...fields }).flatMap(([k, v]) => (v ? [[k, `${v}`]] : [])));
  const query = spell({ ...linkSettings(line, lineup, settings), seat: otherSide(seat) });
  return `?${query}#${spell({ ...names, offer, round: post?.round, id: post?.thread })}`;
}

/** The friend's link that an address is, if any. Throws if it is cut short, altered or newer. */
export function readFriendLink(
  { game, seat, opponent = "human" }: Partial<Settings>,
  fields: URLSearchParams | undefined,
): FriendLink | undefined {
  if (!fields) return game && seat && opponent === "human" ? { line: lineOfLink(game), seat, names: {} } : undefined;
  const version = Number(fields.get("friend"));
  if (version > VERSION) throw failure("newer-link", "the link was made by a newer release");
  // A sentence's full stop may have stuck to it.
  const [thread = ""] = fields.get("id")?.match(/^[a-z\d]+/) ?? [];
  const round = Number(fields.get("round"));
  const offer = OFFERS.find((each) => each === fields.get("offer"));
  const isSound =
    THREAD.test(thread) && Number.isSafeInteger(round) && round > 0 && fields.has("offer") === Boolean(offer);
  if (!game || !seat || version !== VERSION || !isSound) throw failure("damaged-link", "the link is cut or altered");
  // Under a teacher's locked opponent, Tux takes the friend's place.
  if (opponent !== "human") return undefined;

  const name = (side: Side) => fields.get(side)?.replace(/\p{C}/gu, "").trim().slice(0, LONGEST_NAME);
  const names = Object.fromEntries(SIDES.map((side) => [side, name(side)]));
  return { line: lineOfLink(game), seat, names, identity: { thread, round }, offer };
}
