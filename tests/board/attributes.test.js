// What `<sementes-board>` makes of its attributes, and says of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readBoardAttributes } from "../../www/src/element/board-attributes.ts";
import { describeBoard, describeSlide, describeTrouble } from "../../www/src/element/board-words.ts";
import { init, linkOf, newLine } from "../../www/src/engine/index.ts";

await init();

const HARVEST = "0-0-0-0-0-3-1-4-1-0-0-2-18-19-S";
const positions = (attributes) => readBoardAttributes(attributes).slides.map(({ state }) => state.position);

function trouble(attributes, language = "en") {
  try {
    readBoardAttributes(attributes);
  } catch (error) {
    return describeTrouble(error, language);
  }
  assert.fail(`${JSON.stringify(attributes)} was accepted`);
}

test("rules alone give their start, and a position or a game gives itself", () => {
  assert.deepEqual(positions({}), ["4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"]);
  assert.deepEqual(positions({ rules: " Mancala " }), ["3-3-3-3-3-3-3-3-3-3-3-3-0-0-S"]);
  assert.deepEqual(positions({ position: HARVEST }), [HARVEST]);
  const played = [HARVEST, "0-0-0-0-0-0-2-5-0-0-0-2-20-19-N", "1-1-0-0-0-0-2-5-0-0-0-0-20-19-S"];
  assert.deepEqual(positions({ position: HARVEST, moves: "F f" }), played);
  assert.deepEqual(
    positions({ rules: "kalah", game: linkOf({ rules: "oware", start: HARVEST, moves: "Ff" }) }),
    played,
  );
});

test("marks name houses and stores, however they are typed", () => {
  const pits = (marks) => readBoardAttributes({ marks }).marks.map(({ pit }) => pit);
  assert.deepEqual(pits("S3, n5;N s S3"), [2, 10, 13, 12]);
  assert.deepEqual(pits("1 12"), [0, 11]);
});

test("the text alternative has every count, the marks and the turn", () => {
  const { slides, marks } = readBoardAttributes({ position: HARVEST, marks: "N2" });
  assert.equal(
    describeBoard(slides[0].state, marks, "en", "1-12"),
    "South, houses 1 to 6: 0, 0, 0, 0, 0, 3. Store: 18. North, houses 7 to 12: 1, 4, 1, 0, 0, 2. Store: 19. " +
      "North, House 8: marked. South to play.",
  );
});

test("a replay says what each move took, and how the game ended", () => {
  const game = linkOf({ rules: "oware", start: HARVEST, moves: "Ff", ending: "south-resigned" });
  const { slides, first } = readBoardAttributes({ game, move: "last" });
  assert.equal(first, 3);
  assert.deepEqual(
    slides.map((slide) => describeSlide(slide, "en")),
    [
      "South to play.",
      "South sowed house 6 and took 2 seeds.",
      "North sowed house 6.",
      "The end: South 20, North 19. North wins.",
    ],
  );
});

test("a bad attribute is named, with its cause, and no other board is shown in its place", () => {
  assert.match(trouble({ position: "4-4" }, "pt-PT"), /position="4-4" não é válido\. Uma posição tem 15 partes/);
  assert.match(trouble({ rules: "chess" }), /rules="chess".*no game called/);
  assert.match(trouble({ game: linkOf(newLine({ rules: "oware" })).slice(0, -1) }), /game=.*cut short/);
  assert.match(trouble({ moves: "FfF" }), /Move 3, “F”, cannot be played/);
  for (const bad of [{ marks: "S7" }, { marks: "13" }, { move: "1" }, { move: "-1" }, { board: "glass" }]) {
    assert.match(trouble(bad), new RegExp(`${Object.keys(bad)}=".*" is not valid`));
  }
  assert.ok(trouble({ game: "x".repeat(100_000) }).length < 200);
});
