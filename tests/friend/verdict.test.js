// What a link says, and which of the pupil's games it belongs to.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, linkOf, newLine } from "../../www/src/engine/index.ts";
import { fragmentOf, readFriendLink } from "../../www/src/play/friend-link.ts";
import { judge } from "../../www/src/play/known-game.ts";

await init();

const [ANA, RUI] = ["a", "r"].map((letter) => ({ thread: letter.repeat(12), round: 1 }));
const line = (moves, ending) => ({ ...newLine({ rules: "oware" }), moves, ending });
const game = (moves, post = ANA, ending = undefined) => ({
  line: line(moves, ending),
  isOver: Boolean(ending),
  lineup: { opponent: "human", level: 1, seat: "south", post },
});
const letter = (moves, more = {}) => ({
  line: line(moves, more.ending),
  seat: "south",
  names: {},
  identity: ANA,
  ...more,
});
const judged = (link, ...games) => judge(link, games, (each) => each.line);

test("each link gets its verdict", () => {
  const offering = { ...ANA, offer: { by: "south", ending: "counted" } };
  const plain = { identity: undefined };
  for (const [verdict, link, known] of [
    ["reply", letter("Ab"), game("A")],
    ["same", letter("Ab"), game("Ab")],
    ["old", letter("Ab"), game("AbC")],
    ["differs", letter("Ac"), game("AbC")],
    ["own", letter("A", { seat: "north" }), game("A")],
    ["oversteps", letter("AbCd"), game("A")],
    ["oversteps", letter("A", { ending: "south-resigned" }), game("A")],
    ["oversteps", letter("A", { ending: "counted" }), game("A")],
    ["oversteps", letter("A", { ending: "agreed-cycle" }), game("A", offering)],
    ["reply", letter("A", { ending: "counted" }), game("A", offering)],
    ["reply", letter("Ab", { ending: "north-resigned" }), game("AbC")],
    ["same", letter("Ab", { ending: "north-resigned" }), game("AbC", ANA, "north-resigned")],
    ["old", letter("Ab"), game("A", ANA, "south-resigned")],
    [undefined, letter("Ab", { identity: { ...ANA, round: 2 } }), game("A")],
    ["reply", letter("Ab", plain), game("A")],
    ["old", letter("Ab", plain), game("AbC")],
    ["differs", letter("AbDa", plain), game("AbC")],
    [undefined, letter("Ac", plain), game("AbC")],
    [undefined, letter("", plain), game("AbC")],
  ]) {
    assert.equal(judged(link, known)?.verdict, verdict, JSON.stringify([link, known]));
  }
});

test("two friends with the same opening keep their own games", () => {
  const games = [game("A", ANA), game("A", RUI)];
  assert.equal(judged(letter("Ab", { identity: RUI }), ...games).known, games[1]);
  assert.equal(judged(letter("Ab", { identity: RUI }), games[0]), undefined);
});

test("a fragment reads back whole, is refused wherever it is cut, and knows a later version", () => {
  const sent = { names: { south: "Inês & Zé #1", north: "=Rui" }, offer: "counted", identity: ANA };
  const [code, fragment] = [linkOf(line("Ab")), fragmentOf(sent)];
  assert.equal(
    fragment,
    "#friend=1&south=In%C3%AAs+%26+Z%C3%A9+%231&north=%3DRui&offer=counted&round=1&id=aaaaaaaaaaaa",
  );
  for (const text of [fragment, `${fragment}).`, `see ${fragment.replaceAll("&", "&amp;")}\u200e🙂`]) {
    const { names, offer, identity } = readFriendLink(code, "south", text);
    assert.deepEqual({ names, offer, identity }, sent);
  }
  for (let length = "#friend=".length; length < fragment.length; length++) {
    assert.throws(() => readFriendLink(code, "south", fragment.slice(0, length)), { code: "damaged-link" });
  }
  assert.throws(() => readFriendLink(code, "south", "#friend=2"), { code: "newer-link" });
});
