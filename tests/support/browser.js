// Opens the built site in Chromium, and acts on it as a pupil would.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before } from "node:test";
import { launchChromium } from "../../scripts/chromium.ts";
import { publish } from "./server.js";

/** Minified, it loads in a quarter of the time. */
const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const SIDEWAYS = { viewport: { width: 740, height: 360 }, hasTouch: true };
/** A page is still unless its test asks for this, because Chromium paints every frame in software. */
export const MOVING = { reducedMotion: "no-preference" };
const USUAL = { locale: "en", serviceWorkers: "block", reducedMotion: "reduce" };

/** These save a little: few pages live long enough to repay the last compiler, and nobody listens. */
const THRIFTY = ["--js-flags=--no-opt", "--audio-buffer-size=8192"];

/** The browsers of this process, by their flags. Test files that run in one process share them. */
const browsers = {};

/** The built site on a server, and a browser that is started with these flags. */
export function useSite(...flags) {
  const site = {};
  before(async () => {
    site.address = (await publish()).address;
  });
  after(async () => (await browsers[flags])?.close());

  /** A blank page in a fresh profile, closed with the test `t`, which fails if the page logs an unexpected error. */
  site.newPage = async (t, { expectedErrors, ...options } = {}) => {
    browsers[flags] ??= launchChromium(...THRIFTY, ...flags);
    const context = await (await browsers[flags]).newContext({ ...USUAL, ...options });
    const errors = [];
    context.on("weberror", (event) => errors.push(event.error().stack));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await context.addInitScript(() => {
      window.heard = { move: [], gameover: [] };
      for (const type of ["move", "gameover"]) addEventListener(type, (event) => heard[type].push(event.detail));
    });
    t.after(async () => {
      await context.close();
      assert.deepEqual(
        errors.filter((error) => !expectedErrors?.test(error)),
        [],
      );
    });
    return context.newPage();
  };

  /** The game page with these settings, at instant speed unless they give a speed, which makes it move. */
  site.open = async (t, settings = {}, options = {}) => {
    const page = await site.newPage(t, { ...(settings.speed && MOVING), ...options });
    await page.goto(`${site.address}?${new URLSearchParams({ speed: "instant", ...settings })}`);
    await page.locator(".header").waitFor();
    return page;
  };
  return site;
}

export const house = (page, number) => page.locator(`[data-house="${number}"]`);

/** Also presses a number that looks unplayable, as a pupil may. */
export const pressHouse = (page, number) => house(page, number).click({ force: true });

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Opens the menu's lower level, in any language. */
export async function openMore(page) {
  await press(page, "Menu");
  await page.getByRole("button", { name: /^(More|Mais)$/ }).click();
}

/** Goes to a place on either level of the menu. */
export async function goTo(page, place) {
  await press(page, "Menu");
  await page.locator(".menu").waitFor();
  const isHere = await page.getByRole("button", { name: place, exact: true }).isVisible();
  if (!isHere) await page.getByRole("button", { name: /^(More|Mais)$/ }).click();
  await press(page, place);
}

/** Waits until the line under the board says this. */
export const says = (page, text) => page.locator(".message", { hasText: text }).waitFor();

/** The details of the `move` or `gameover` events so far. */
export const heard = (page, type) => page.evaluate((name) => window.heard[name], type);

/** Waits for a pupil's turn and gives the playable houses, or none once the game is over. */
export async function playableHouses(page) {
  const found = await page.waitForFunction(
    () => {
      const root = document.querySelector("sementes-game")?.shadowRoot;
      if (!root) return false;
      const buttons = [...root.querySelectorAll("[data-house]:not([aria-disabled=true])")];
      if (buttons.length > 0) return buttons.map((button) => Number(button.dataset.house));
      // Tux is waiting to hear whether a repeated position ends the game. Any number says no.
      if (root.querySelector(".message.even:not(:has(strong))")) return [1];
      return root.querySelector(".message strong") ? [] : false;
    },
    null,
    { polling: 5 },
  );
  return found.jsonValue();
}

/** Plays to the end with `act(page, house)`, varying the choice of house, and returns the number of presses. */
export async function playToTheEnd(page, act = pressHouse) {
  for (let presses = 0; ; presses++) {
    const houses = await playableHouses(page);
    if (houses.length === 0) return presses;
    await act(page, houses[(presses * 7 + 3) % houses.length]);
  }
}

export async function assertAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const { violations } = await page.evaluate(() =>
    axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } }),
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => `${node.target} ${node.failureSummary}`)}`),
    [],
  );
}
