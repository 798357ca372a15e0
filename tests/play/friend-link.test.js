// What a friend's link says, and what it does to the games of whoever opens it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, linkOf, newLine } from "../../www/src/engine/index.ts";
import { readOpened } from "../../www/src/features/records/exchange.ts";
import { writeFriendLink } from "../../www/src/play/friend-link.ts";
import { gameAnsweredBy } from "../../www/src/play/known-game.ts";
import { defaultSettings } from "../../www/src/settings/table.ts";
import { followLink, readLink } from "../support/device.js";
import { memoryArea } from "../support/memory-area.js";

await init();

const [ANA, RUI] = ["a", "r"].map((letter) => ({ thread: letter.repeat(12), round: 1 }));
const line = (moves, ending) => ({ ...newLine({ rules: "oware" }), moves, ending });
const game = (moves, post = ANA, ending = undefined) => ({
  link: linkOf(line(moves, ending)),
  played: moves.length + Boolean(ending),
  isOver: Boolean(ending),
  lineup: { opponent: "human", level: 1, seat: "south", post },
});
const link = (moves, more = {}) => ({
  line: line(moves, more.ending),
  seat: "south",
  names: {},
  identity: ANA,
  ...more,
});

test("each link is known for what it brings", () => {
  const offering = { ...ANA, offer: { by: "south", ending: "counted" } };
  const plain = { identity: undefined };
  for (const [reply, sent, known] of [
    ["turn", link("Ab"), game("A")],
    ["same", link("Ab"), game("Ab")],
    ["old", link("Ab"), game("AbC")],
    ["differs", link("Ac"), game("AbC")],
    ["own", link("A", { seat: "north" }), game("A")],
    ["oversteps", link("AbCd"), game("A")],
    ["oversteps", link("A", { ending: "south-resigned" }), game("A")],
    ["oversteps", link("A", { ending: "counted" }), game("A")],
    ["oversteps", link("A", { ending: "agreed-cycle" }), game("A", offering)],
    ["turn", link("A", { ending: "counted" }), game("A", offering)],
    ["turn", link("Ab", { ending: "north-resigned" }), game("AbC")],
    ["same", link("Ab", { ending: "north-resigned" }), game("AbC", ANA, "north-resigned")],
    ["old", link("Ab"), game("A", ANA, "south-resigned")],
    [undefined, link("Ab", { identity: { ...ANA, round: 2 } }), game("A")],
    ["turn", link("Ab", plain), game("A")],
    ["old", link("Ab", plain), game("AbC")],
    ["differs", link("AbDa", plain), game("AbC")],
    [undefined, link("Ac", plain), game("AbC")],
    [undefined, link("", plain), game("AbC")],
  ]) {
    assert.equal(gameAnsweredBy(sent, [known])?.reply, reply, JSON.stringify([sent, known]));
  }
});

test("two friends with the same opening keep their own games", () => {
  const games = [game("A", ANA), game("A", RUI)];
  assert.equal(gameAnsweredBy(link("Ab", { identity: RUI }), games).game, games[1]);
  assert.equal(gameAnsweredBy(link("Ab", { identity: RUI }), [games[0]]), undefined);
});

test("a link reads back whole, is refused wherever it is cut, and knows a later version", () => {
  const names = { south: "Inês & Zé #1", north: "=Rui" };
  const post = { ...ANA, offer: { by: "south", ending: "counted" } };
  const address = writeFriendLink(line("A"), { opponent: "human", seat: "south", names, post }, defaultSettings());
  const fragment = "#friend=1&south=In%C3%AAs+%26+Z%C3%A9+%231&north=%3DRui&offer=counted&round=1&id=aaaaaaaaaaaa";
  assert.equal(address, `?friend=1&game=${linkOf(line("A"))}&seat=north${fragment}`);
  for (const text of [
    address,
    `(https://school.example/${address}).`,
    `see ${address.replaceAll("&", "&amp;")}\u200e🙂`,
    address.replace("#", "%23"),
    `https://mail.example/?url=${encodeURIComponent(`https://school.example/${address}`)}&data=1`,
  ]) {
    const { line: _, ...sent } = readOpened(text).link;
    assert.deepEqual(sent, { names, seat: "north", offer: "counted", identity: ANA }, text);
  }
  for (let length = "?friend".length; length < address.length; length++) {
    assert.throws(() => readLink(address.slice(0, length)), { code: "damaged-link" });
  }
  assert.throws(() => readLink(address.replace("#friend=1", "#friend=2")), { code: "newer-link" });
});

test("a link whose # a mail filter has escaped is still the friend's", () => {
  const { seat, names, identity } = readLink(
    "?game=1042c5cl&seat=north%23friend=1&south=Alice&round=1&id=q7m2x9c4b1zd",
  );
  assert.deepEqual([seat, names.south, identity.thread], ["north", "Alice", "q7m2x9c4b1zd"]);
});

const device =
  (area = memoryArea()) =>
  (address) =>
    followLink(area, address);
const BY_LINK = "?opponent=human&seat=south";

test("a link that is cut short is refused over the pupil's own game, or over none by link", () => {
  const [ana, rui] = [device(), device()];
  const first = ana(BY_LINK).send(1);
  const stranger = rui(first.slice(0, -1));
  assert.deepEqual([stranger.notice, stranger.match.friend, stranger.listed()], ["damaged", undefined, []]);
  const reply = rui(first).send(2);
  const beforeSeat = reply.replace(/&seat.*/, "");
  for (const [cut, notice] of [
    [reply.slice(0, -1), "damaged"],
    [beforeSeat, "damaged"],
    [beforeSeat.replace("friend=1&", ""), "cut-short"],
  ]) {
    const opened = ana(cut);
    assert.deepEqual([opened.notice, opened.shown(), opened.listed()], [notice, "A", ["A"]]);
  }
});

test("a guest is asked for a name once a game, and an older tab follows the game", () => {
  const [ana, rui] = [device(), device()];
  const first = rui(ana(BY_LINK).send(1));
  assert.equal(first.notice, "nameless");
  const second = rui(ana(first.send(2)).send(3));
  assert.equal(second.notice, undefined);
  first.match.resume();
  first.current.checkEntry();
  assert.equal(first.shown(), "AbC");
});

async function resigned() {
  const [ana, rui] = [device(), device()];
  const loser = rui(ana(BY_LINK).send(1));
  loser.match.resume();
  await loser.match.propose("north-resigned");
  loser.match.answer(true);
  return { ana, rui, loser, winner: ana(loser.send()) };
}

const rematch = ({ current, match }) => current.ask({ kind: "rematch", line: match.game.line(), lineup: match.lineup });

test("only a friend who has not asked for the rematch is told that the other wants one", async () => {
  for (const hasAsked of [true, false]) {
    const { ana, loser, winner } = await resigned();
    if (hasAsked) rematch(winner);
    rematch(loser);
    const opened = ana(loser.send(6));
    assert.deepEqual([opened.notice, opened.listed()], [hasAsked ? undefined : "rematch", ["A", "f"]]);
  }
});

test("a finished game by link can be undone like any other, and stays as it ended", async () => {
  const { match, current, play, pupil } = (await resigned()).winner;
  const entries = () => pupil.games.all().map(({ isOver, lineup }) => [isOver, lineup.seat]);
  match.undo();
  match.redo();
  current.checkEntry();
  assert.deepEqual([entries(), match.friend.isSent], [[[true, "south"]], true]);
  match.undo();
  play(3);
  assert.deepEqual(entries().sort(), [
    [false, undefined],
    [true, "south"],
  ]);
});

test("a link that is copied from the list marks its game as sent", () => {
  const { play, match, current, pupil } = device()(BY_LINK);
  play(1);
  const { id } = match;
  current.start();
  current.markSent(pupil.games.get(id));
  assert.deepEqual([pupil.games.get(id).lineup.post.isSent, match.friend.isSent], [true, false]);
});

test("a link that is one's own, old or at odds changes nothing, and says so", () => {
  const [ana, rui] = [device(), device()];
  const first = ana(BY_LINK).send(1);
  const reply = rui(first).send(2);
  const own = ana(reply).send(3);
  for (const [sent, notice] of [
    [own, "own"],
    [reply, "old"],
    [device()(first).send(5), "differs"],
  ]) {
    const opened = ana(sent);
    assert.deepEqual([opened.notice, opened.shown(), opened.listed()], [notice, "AbC", ["AbC"]]);
  }
});

test("a link that answers one pupil of a tablet is not handed to another", () => {
  const area = memoryArea();
  const { roster } = followLink(area, "?");
  const [fox, frog] = ["fox", "frog"].map((animal) => ({ pupil: roster.add(animal, animal).id }));
  const reply = device()(followLink(area, BY_LINK, fox).send(1)).send(2);
  const other = followLink(area, reply, frog);
  assert.deepEqual([other.notice, other.match.friend, other.listed()], ["for-another", undefined, []]);
  assert.deepEqual(followLink(area, reply, fox).listed(), ["Ab"]);
});

test("house rules, their numbers and a head start reach the friend, and the rematch", () => {
  const rules = "oware.empty-forbidden";
  const { match, settings, current } = device()(
    device()(`${BY_LINK}&rules=${rules}&numbers=1-12&handicap=north-2`).send(1),
  );
  assert.deepEqual([match.state.rules, settings.numbers, match.state.pits[13]], [rules, "1-12", 2]);
  rematch({ current, match });
  assert.deepEqual([match.state.rules, match.state.position], [rules, "3-4-4-4-4-4-3-4-4-4-4-4-0-2-N"]);
});

test("a pasted link to a game by link is that game, and no other with hints", async () => {
  const paste = ({ current }, line) => current.ask({ kind: "link", line, lineup: {} })?.kind;
  const waiting = device()(BY_LINK);
  waiting.send(1);
  assert.deepEqual([paste(waiting, line("Ab")), waiting.listed()], ["cut-short", ["A"]]);
  const { winner } = await resigned();
  assert.deepEqual([paste(winner, winner.match.game.line()), winner.listed()], [undefined, ["A"]]);
});
