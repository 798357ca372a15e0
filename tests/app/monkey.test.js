// A monkey at the game page, in two tabs and as several pupils. MONKEY_ACTIONS and MONKEY_SEED make a longer or another run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "sementes";
import { compareLines, init, lineOfLink } from "../../www/src/engine/index.ts";
import { recordToSend } from "../../www/src/storage/game-records.ts";
import { lineOf } from "../../www/src/storage/games.ts";
import { pitsOf, readPits } from "../support/board.js";
import { MOVING, useSite } from "../support/browser.js";
import { seededRandom } from "../support/random.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 150);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const { below, pick } = seededRandom(SEED);
const site = useSite();
await init();

/** The tab that the monkey is at comes first. */
const tabs = [];

const KEYS = [..."1234560", "Enter", "Space", "Tab", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
const SETTINGS = {
  rules: ["oware", "ouri-pt", "mancala", "kalah", "oware.slam-forbidden", "kalah.capture-none", "chess"],
  seeds: ["3", "6", ""],
  opponent: ["tux", "human"],
  level: ["1", "4", "10", "99"],
  seat: ["south", "north", "", "", ""],
  clock: ["5+3", "off"],
  handicap: ["south-4", "none"],
  facing: ["on", "off"],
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
  [3, (page) => tap(page, ".header > button:last-child").then(() => tap(page, ".menu .button"))],
  [4, changeSetting],
  [3, resize],
  [1, reload],
  [2, remount],
  [3, changeTab],
  [2, changePupil],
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

/** The activity's game must come back with every move that it had. */
async function comeBack(page, leave) {
  const before = await page.evaluate(() => ({ ...sessionStorage }));
  await leave();
  await page.locator(".header").waitFor();
  const { key, game } = await page.evaluate(() => saved);
  const played = before[key] && JSON.parse(before[key]).data;
  if (played) assert.match(compareLines(lineOf(game), lineOf(played)), /same|later/);
}

async function reload(page) {
  await comeBack(page, () => page.reload());
  return "reload";
}

async function remount(page) {
  const swap = (game) =>
    game.replaceWith(Object.assign(document.createElement("div"), { innerHTML: game.outerHTML }).firstChild);
  await comeBack(page, () => page.locator("sementes-game").evaluate(swap));
  return "remount";
}

async function changeTab(page) {
  if (tabs.length === 1) tabs.push(await openTab(await page.context().newPage()));
  tabs.reverse();
  await tabs[0].bringToFront();
  return "other tab";
}

async function changePupil(page) {
  const trail = [await tap(page, ".header-pupil button"), await tap(page, ".pupils .tile")];
  if ((await page.locator(".profile").count()) > 0) trail.push(await tap(page, ".footer .primary"));
  return trail.join(", ");
}

async function openTab(page) {
  await page.goto(`${site.address}?speed=instant`);
  await page.locator(".header").waitFor();
  return page;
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
  window.deleted = [];
  const { setItem, removeItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    if (key.includes(":board:")) saved = { key, game: JSON.parse(text).data };
    setItem.call(this, key, text);
  };
  // A game goes only with a yes to the question about deleting it, or its pupil.
  Storage.prototype.removeItem = function (key) {
    if (document.querySelector("sementes-game").shadowRoot.querySelector(".asking")) deleted.push(key);
    removeItem.call(this, key);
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
    saved: saved.game,
    listed: Object.entries(localStorage).filter(([key]) => key.startsWith("sementes:played:")),
    deleted,
  };
})()`;

function assertAgreesWithEngine({ isGame, pits, playable, text, saved }) {
  assert.doesNotMatch(text, /undefined|NaN|\[object|\bfalse\b|\bnull\b|went wrong|correu mal|deu errado/);
  if (!isGame) return;
  const game = Game.fromRecord(recordToSend({ ...saved, line: lineOf(saved) }, saved.lineup));
  assert.deepEqual(pits, pitsOf(game));
  if (playable.length > 0) assert.deepEqual(playable, game.legalMoves());
  while (game.undo());
  const total = (counts) => counts.reduce((sum, count) => sum + count);
  assert.equal(total(pits), total(pitsOf(game)));
}

/** Every game that has been listed still is, and holds the moves that each tab was last seen to show. */
function watchGames() {
  const [known, shown] = [new Set(), new Map()];
  return (page, { listed, deleted, saved }) => {
    const games = new Map(listed);
    for (const key of games.keys()) known.add(key);
    for (const key of deleted) known.delete(key);
    assert.deepEqual(
      [...known].filter((key) => !games.has(key)),
      [],
    );
    shown.set(page, saved);
    const lines = [...games.values()].map((text) => lineOfLink(JSON.parse(text).data.link));
    for (const game of shown.values()) {
      if (!known.has(`sementes:played:${game.id}`)) continue;
      assert.ok(
        lines.some((line) => /same|later/.test(compareLines(line, lineOf(game)))),
        `${game.link} is lost`,
      );
    }
    return known.size;
  };
}

test(`${ACTIONS} random actions from seed ${SEED}`, async (t) => {
  const first = await site.newPage(t, MOVING);
  const errors = [];
  first.context().on("weberror", (event) => errors.push(event.error().stack));
  await first.context().addInitScript(watch, SEED);
  tabs.push(await openTab(first));

  const trail = [];
  const screens = new Set();
  const assertNoneLost = watchGames();
  let [gamesSeen, gamesListed] = [0, 0];
  try {
    while (trail.length < ACTIONS) {
      trail.push(await pick(MOVES)(tabs[0]));
      const look = await tabs[0].evaluate(LOOK);
      assertAgreesWithEngine(look);
      gamesListed = assertNoneLost(tabs[0], look);
      assert.deepEqual(errors, []);
      gamesSeen += look.isGame;
      if (look.language === "en") screens.add(look.title);
    }
  } catch (error) {
    t.diagnostic(`after ${trail.length} actions, the last being: ${trail.slice(-25).join("; ")}`);
    throw error;
  }
  t.diagnostic(`the game was on show, and checked, after ${gamesSeen} of them; ${gamesListed} games were listed`);
  t.diagnostic(`screens seen in English: ${[...screens].join(", ")}`);
  assert.ok(gamesSeen > 0 && gamesListed > 0);
  await reload(tabs[0]);
});
