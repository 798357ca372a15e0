// A monkey at the game page. MONKEY_ACTIONS and MONKEY_SEED make a longer or another run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "sementes";
import { pitsOf, readPits } from "../support/board.js";
import { playableHouses, useSite } from "../support/browser.js";
import { seededRandom } from "../support/random.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 150);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const { below, pick } = seededRandom(SEED);
const site = useSite();

const KEYS = [..."1234560", "Enter", "Space", "Tab", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
const SETTINGS = {
  rules: ["oware", "ouri-pt", "mancala", "kalah", "chess"],
  seeds: ["3", "6", ""],
  opponent: ["tux", "human"],
  level: ["1", "4", "10", "99"],
  first: ["south", "north"],
  position: ["1-0-0-0-0-0-1-0-0-0-0-0-23-23-S", "0-0-0-2-2-1-1-0-0-0-0-3-19-20-N", "4-4", "", ""],
  game: ["1042zp698p", "1042zp", "", "", ""],
  lang: ["en", "pt-PT", "pt-BR"],
  speed: ["instant", "instant", "fast", "slow"],
};

/** Each with how often it is chosen. It returns what it did, for the trail. */
const MOVES = [
  [30, (page) => tap(page, "[data-house]:not([aria-disabled=true])")],
  [30, (page) => tap(page, "button, input:not([type=file]), summary, textarea")],
  [5, (page) => tap(page, ".play-area .buttons button:first-child")],
  [7, (page) => tap(page, ".play-area, .sheet", { anywhere: true, count: pick([1, 2]) })],
  [20, (page, key = pick(KEYS)) => page.keyboard.press(key).then(() => `key ${key}`)],
  [3, (page) => tap(page, ".header > button:last-child").then(() => tap(page, ".tile"))],
  [4, changeSetting],
  [3, resize],
  [1, reload],
].flatMap(([weight, move]) => Array(weight).fill(move));

async function tap(page, selector, { anywhere = false, count = 1 } = {}) {
  const draws = { which: below(1000), x: anywhere ? below(100) : 50, y: anywhere ? below(100) : 50 };
  const spot = await page.evaluate(
    ([wanted, { which, x, y }]) => {
      const all = [...document.querySelector("sementes-game").shadowRoot.querySelectorAll(wanted)];
      const shown = all.filter((each) => each.checkVisibility());
      const target = shown[which % shown.length];
      target?.scrollIntoView({ block: "nearest" });
      const box = target?.getBoundingClientRect();
      const name = (target?.ariaLabel || target?.textContent || target?.name)?.trim().slice(0, 30);
      return box && { name, x: box.x + (box.width * x) / 100, y: box.y + (box.height * y) / 100 };
    },
    [selector, draws],
  );
  if (!spot) return tap(page, "button");
  await page.mouse.click(spot.x, spot.y, { clickCount: count });
  return `tap ${spot.name}`;
}

async function changeSetting(page) {
  const name = pick(Object.keys(SETTINGS));
  const value = pick(SETTINGS[name]);
  await page.evaluate((setting) => document.querySelector("sementes-game").setAttribute(...setting), [name, value]);
  return `${name}=${value}`;
}

async function resize(page) {
  const size = { width: 320 + below(1000), height: 320 + below(500) };
  await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
  await page.setViewportSize(size);
  return `resize ${size.width}x${size.height}`;
}

/** The page's own activity must come back with every move that it had. */
async function reload(page) {
  const movesOf = (record) => record.split("\n\n")[1]?.match(/[a-f]/gi).join("") ?? "";
  const before = await page.evaluate(() => JSON.parse(sessionStorage[saved.firstKey]).data.record);
  await page.reload();
  await page.locator(".header").waitFor();
  const after = await page.evaluate(() => saved.record);
  assert.ok(movesOf(after).startsWith(movesOf(before)), `${before}\nbecame\n${after}`);
  return "reload";
}

/** Runs in the page, before its scripts. */
function watch(seed) {
  let state = seed;
  crypto.getRandomValues = (bytes) => {
    for (const index of bytes.keys()) {
      state = Math.imul(state, 48271) + 1;
      bytes[index] = state >>> 24;
    }
    return bytes;
  };
  window.saved = {};
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    if (key.startsWith("sementes:tab:")) saved = { firstKey: saved.firstKey ?? key, ...JSON.parse(text).data };
    setItem.call(this, key, text);
  };
  addEventListener(
    "click",
    (event) => event.composedPath().some(({ href, download }) => href && !download) && event.preventDefault(),
  );
}

/** One look, so that Tux cannot move between what is shown and what is saved. Only the game has no Back button. */
const LOOK = `(() => {
  const element = document.querySelector("sementes-game");
  const root = element.shadowRoot;
  const houses = [...root.querySelectorAll("[data-house]:not([aria-disabled=true])")];
  return {
    isGame: root.querySelector(".header > .titles:first-child") !== null,
    pits: (${readPits})(element),
    playable: houses.map((house) => Number(house.dataset.house)).sort(),
    text: root.querySelector(".frame").innerText,
    title: root.querySelector("h2").textContent,
    language: root.querySelector(".frame").lang,
    record: saved.record,
  };
})()`;

function assertAgreesWithEngine({ isGame, pits, playable, text, record }) {
  assert.doesNotMatch(text, /undefined|NaN|\[object|\bfalse\b|\bnull\b|went wrong|correu mal|deu errado/);
  if (!isGame) return;
  const game = Game.fromRecord(record);
  assert.deepEqual(pits, pitsOf(game));
  if (playable.length > 0) assert.deepEqual(playable, game.legalMoves());
  while (game.undo());
  const total = (counts) => counts.reduce((sum, count) => sum + count);
  assert.equal(total(pits), total(pitsOf(game)));
}

test(`${ACTIONS} random actions from seed ${SEED}`, async (t) => {
  const page = await site.newPage(t);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  await page.addInitScript(watch, SEED);
  await page.goto(`${site.address}?speed=instant`);
  await playableHouses(page);

  const trail = [];
  const places = new Set();
  let gamesSeen = 0;
  try {
    while (trail.length < ACTIONS) {
      trail.push(await pick(MOVES)(page));
      const look = await page.evaluate(LOOK);
      assertAgreesWithEngine(look);
      assert.deepEqual(errors, []);
      gamesSeen += look.isGame;
      if (look.language === "en") places.add(look.title);
    }
  } catch (error) {
    t.diagnostic(`after ${trail.length} actions, the last being: ${trail.slice(-25).join("; ")}`);
    throw error;
  }
  t.diagnostic(`the game was on show, and checked, after ${gamesSeen} of them`);
  t.diagnostic(`places seen in English: ${[...places].join(", ")}`);
  assert.ok(gamesSeen > 0);
  await reload(page);
  await playableHouses(page);
});
