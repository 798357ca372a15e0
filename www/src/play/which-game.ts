// Decides, from plain facts, which game the board shows and whether it is a new entry in My games.

import { compareLines, type Line, lineAt, lineOfLink, newLine, startOf, withLine } from "../engine/index.ts";
import { isByLink, type Lineup, lineupOf, otherSide } from "../settings/lineup.ts";
import { allowsFriend, isLocked, keepsLocks, lineupWithin } from "../settings/locks.ts";
import { linkDefaults, startingLine } from "../settings/read.ts";
import type { Settings } from "../settings/table.ts";
import { lineOf } from "../storage/games.ts";
import { type Help, type Merit, NAME_TAGS, type SavedGame } from "../storage/saved-game.ts";
import type { FriendLink } from "./friend-link.ts";
import { type Answered, gameAnsweredBy, gameAwaiting, gameContinuedBy, isSameGame } from "./known-game.ts";

export type Seating = Pick<Lineup, "names" | "pupils">;

/** An activity begins: its page has loaded, or its settings or its pupil have changed. */
export interface Arrival {
  kind: "arrival";
  /** The pupil was here a moment ago, and expects everything as it was. */
  isReload?: boolean;
  /** The page was opened by a link, and not by a reload or by Back. */
  isFollowed?: boolean;
  /** The friend's link that the address is, or why it cannot be read. */
  link?: FriendLink;
  damage?: unknown;
}

interface OpenedRecord extends Pick<Incoming, "line" | "tags" | "record"> {
  kind: "record";
  lineup: Partial<Lineup>;
  /** The pupil's game from which it was saved, now or some moves ago. */
  source?: SavedGame;
}

/** Every way for a game to reach the board. `given` is the game that the settings came with. */
export type Request =
  | Arrival
  | { kind: "given" }
  | { kind: "new"; seating?: Seating }
  | { kind: "stored"; game: SavedGame }
  | { kind: "position"; line: Line; lineup: Lineup; merit: Merit }
  | { kind: "link"; line: Line; lineup: Partial<Lineup> }
  | OpenedRecord
  | { kind: "friend"; link: FriendLink; isInsisted?: boolean }
  | { kind: "rematch"; line: Line; lineup: Lineup };

export interface Facts {
  settings: Settings;
  /** The settings as the page or the link gave them. */
  given: Partial<Settings>;
  pupilName?: string;
  /** The pupil's games, the latest first. */
  games: readonly SavedGame[];
  /** The game that this tab had in this activity. */
  inTab?: SavedGame;
  /** The game in which the pupil last moved in this activity, in any tab. */
  latest?: SavedGame;
  /** The other pupil of this device whose move a friend's link answers. */
  addressee?: string;
}

/** A game that is not stored as it stands. */
interface Incoming {
  line: Line;
  lineup: Lineup;
  merit: Merit;
  help?: Help;
  record?: string;
  tags?: Record<string, string>;
  clock?: Settings["clock"];
  /** How many of its last actions are the friend's, and are to be replayed. */
  unseen?: number;
}

/** What to tell the pupil. `instead` is what they may ask for, if the game shown was not what they wanted. */
export type Notice = { instead?: Request } & (
  | { kind: "continuing" | "locked" | "cut-short" | "rematch" | "nameless" | "old" | "own" | "differs" | "oversteps" }
  | { kind: "damaged"; error: unknown }
  | { kind: "for-another"; name: string }
);

/** With both games, `incoming` brings `stored` up to date. With neither, the board stays as it is. */
export interface Decision {
  stored?: SavedGame;
  incoming?: Incoming;
  /** Any other game that is not listed yet becomes an entry when the pupil moves in it. */
  isNewEntry?: boolean;
  notice?: Notice;
}

export function whichGame(request: Request, facts: Facts): Decision {
  const { settings, given, games } = facts;
  switch (request.kind) {
    case "arrival":
      return onArrival(request, facts);
    case "given": {
      const lineup = lineupOf({ ...settings, ...linkDefaults(given.game), ...given });
      // A link's moves were given, so they count as help and not as another's work.
      if (!given.game) return newGame(settings, lineup);
      const { incoming, ...decision } = linked(lineOfLink(given.game), lineup, "aided", games);
      return { ...decision, incoming: incoming && { ...incoming, clock: clockFor(lineup, settings) } };
    }
    case "new":
      return newGame(settings, { ...lineupOf(settings), ...request.seating });
    case "stored":
      return resumed(request.game, settings);
    case "position": {
      const { line, lineup, merit } = request;
      // What is tried from a game by link is not sent to the friend.
      const players = isByLink(lineup) ? { ...lineup, seat: undefined, post: undefined } : lineup;
      return { incoming: { line, lineup: players, merit, help: "study" } };
    }
    case "rematch":
      return rematch(request.line, request.lineup, facts);
    case "friend":
      if (!keepsLocks(request.link.line, settings) || !allowsFriend(settings)) return { notice: { kind: "locked" } };
      return fromFriend(request.link, "borrowed", facts, request.isInsisted);
  }
  if (!keepsLocks(request.line, settings)) return { notice: { kind: "locked" } };
  const lineup = lineupWithin(request.lineup, settings);
  if (request.kind === "link") {
    const awaiting = !request.lineup.opponent && gameAwaiting(request.line, games);
    if (!awaiting) return linked(request.line, lineup, "borrowed", games);
    return { ...resumed(awaiting, settings), notice: { kind: "cut-short", instead: { ...request, lineup } } };
  }
  const { line, tags, record, source } = request;
  if (source && compareLines(line, lineOf(source)) === "same") return resumed(source, settings);
  const hasMoves = line.moves !== "";
  return {
    incoming: { line, lineup, tags, record, merit: hasMoves ? "borrowed" : "unaided" },
    isNewEntry: hasMoves && !source,
  };
}

function newGame(settings: Settings, lineup: Lineup): Decision {
  return { incoming: { line: startingLine(settings), lineup, merit: "unaided", clock: clockFor(lineup, settings) } };
}

const clockFor = (lineup: Lineup, { clock }: Settings) => (isByLink(lineup) ? undefined : clock);

/** Where a teacher's locks change the players, the moves so far were made against others. */
function resumed(game: SavedGame, settings: Settings): Decision {
  const lineup = lineupWithin(game.lineup, settings);
  const isChanged =
    lineup.opponent !== game.lineup.opponent || (lineup.opponent === "tux" && lineup.level !== game.lineup.level);
  return { stored: { ...game, lineup, merit: isChanged && game.played > 0 ? "borrowed" : game.merit } };
}

function onArrival({ isReload, isFollowed, link, damage }: Arrival, facts: Facts): Decision {
  const { settings, given, games } = facts;
  const allowed = (game?: SavedGame) => (game && (given.game || keepsLocks(lineOf(game), settings)) ? game : undefined);
  const isOutrun = (copy: SavedGame) =>
    games.some((game) => game.id === copy.id && compareLines(lineOf(game), lineOf(copy)) === "later");
  const copy = allowed(facts.inTab);
  const own = copy && (isReload || !isOutrun(copy)) ? copy : undefined;
  const refuse = (notice: Notice, game = own): Decision => {
    const players = { ...settings, opponent: given.opponent ?? "tux", seat: undefined };
    return { ...(game ? resumed(game, settings) : newGame(settings, lineupOf(players))), notice };
  };

  const line = given.game ? lineOfLink(given.game) : undefined;
  // A friend's link without `friend` in its query, cut before its seat, looks like a link to any game.
  const awaiting = line && (damage || !(given.seat || given.opponent)) ? gameAwaiting(line, games) : undefined;
  if (damage) return refuse({ kind: "damaged", error: damage }, awaiting ?? own);
  if (awaiting && (!own || own.id === awaiting.id))
    return refuse({ kind: "cut-short", instead: { kind: "given" } }, awaiting);
  if (link && facts.addressee) return refuse({ kind: "for-another", name: facts.addressee });
  // On a reload, the pupil may have declined the link's offer, or gone on to another game.
  const hasMovedOn = link && own && isSameGame(own.lineup, link) && own.link !== given.game;
  if (link && (!own || hasMovedOn || isFollowed)) return fromFriend(link, "aided", facts);

  const latest = allowed(facts.latest);
  const game = own ?? (latest?.isOver ? undefined : latest);
  if (!game) return whichGame({ kind: "given" }, facts);
  const isExpected = line ? compareLines(line, lineOf(game)) === "same" : game === own;
  const instead: Request = link ? { kind: "friend", link } : { kind: line ? "given" : "new" };
  return { ...resumed(game, settings), notice: isExpected ? undefined : { kind: "continuing", instead } };
}

/** If the link is one of the pupil's games, or goes on from one, it stays that game. */
function linked(line: Line, lineup: Lineup, merit: Merit, games: readonly SavedGame[]): Decision {
  const stored = gameContinuedBy(line, lineup, games);
  if (stored && compareLines(line, lineOf(stored)) === "same") return { stored };
  const isBorrowed = stored?.merit === "borrowed";
  const incoming = { line, lineup: { ...stored?.lineup, ...lineup }, tags: stored?.tags };
  return {
    stored,
    incoming: { ...incoming, merit: isBorrowed ? "borrowed" : merit },
    isNewEntry: !stored && line.moves !== "",
  };
}

/** No link ever takes a move away from a game that the pupil has. */
function fromFriend(link: FriendLink, merit: Merit, facts: Facts, isInsisted = false): Decision {
  if (facts.addressee) return { notice: { kind: "for-another", name: facts.addressee } };
  const answered = gameAnsweredBy(link, facts.games);
  const take = (known?: Answered): Decision => ({
    stored: known?.game,
    incoming: friendsGame(link, known, merit, facts),
    isNewEntry: !known,
  });
  if (!answered) return { ...take(), notice: welcome(link, facts) };
  const { reply, game } = answered;
  if (reply === "same" || reply === "turn") return take(answered);
  if (isInsisted) return take(reply === "oversteps" ? answered : undefined);
  // A plain link may well be another friend's, so it is opened as a game of its own.
  if (reply === "differs" && !link.identity) return { ...take(), notice: { kind: reply } };
  const mayInsist = reply !== "own" && !(reply === "old" && link.identity);
  const instead: Request | undefined = mayInsist ? { kind: "friend", link, isInsisted: true } : undefined;
  return { ...resumed(game, facts.settings), notice: { kind: reply, instead } };
}

/** What to say of a game by link that is new on this device. */
function welcome({ identity, line, seat, names }: FriendLink, { pupilName }: Facts): Notice | undefined {
  const isUnplayed = withLine(line, (game) => game.unseenBy(seat) === game.state().played);
  if (identity && identity.round > 1 && isUnplayed && !line.ending) return { kind: "rematch" };
  return pupilName || names[seat] || line.ending ? undefined : { kind: "nameless" };
}

function friendsGame(link: FriendLink, known: Answered | undefined, merit: Merit, facts: Facts): Incoming {
  const { seat, names, identity } = link;
  const { line = link.line, game: stored } = known ?? {};
  const sender = otherSide(seat);
  const [{ played, outcome, canEndCycle }, unseen] = withLine(
    line,
    (game) => [game.state(), game.unseenBy(seat)] as const,
  );
  const ending = link.offer === "agreed-cycle" && !canEndCycle ? undefined : link.offer;
  const standing = stored?.played === played ? stored.lineup.post?.offer : undefined;
  const thread = identity ?? stored?.lineup.post;
  const post = thread && {
    ...thread,
    offer: ending ? { by: sender, ending } : standing,
    isSent: Boolean(identity ?? outcome),
  };
  const tags = stored?.tags ?? {};
  const players = {
    [seat]: tags[NAME_TAGS[seat]] || facts.pupilName || names[seat],
    [sender]: names[sender] || tags[NAME_TAGS[sender]],
  };
  const lineup: Lineup = { opponent: "human", level: facts.settings.level, seat, post, names: players };
  return { line, lineup, tags, unseen, merit: stored?.merit ?? merit };
}

/** Both friends name the next round alike, so that two who ask at once still get one game. The other player starts. */
function rematch(finished: Line, lineup: Lineup, { settings, games }: Facts): Decision {
  const identity = lineup.post && { thread: lineup.post.thread, round: lineup.post.round + 1 };
  const begun = games.find((game) => isSameGame(game.lineup, { identity }) && game.lineup.seat === lineup.seat);
  if (begun) return resumed(begun, settings);
  const { seeds, first, handicap } = startOf(finished);
  const swaps = seeds && !isLocked(settings, "first");
  const line = swaps
    ? newLine({ rules: finished.rules, seeds, handicap, first: otherSide(first) })
    : lineAt(finished, 0);
  return { incoming: { line, lineup: { ...lineup, post: identity }, merit: "unaided" }, isNewEntry: true };
}
