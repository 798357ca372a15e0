// Playing a friend by link: each browser context is one friend's device.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, linkOf } from "../../www/src/engine/index.ts";
import { readRecord } from "../../www/src/engine/record.ts";
import { readPits } from "../support/board.js";
import { assertAccessible, goTo, heard, house, press, pressHouse, says, useSite } from "../support/browser.js";
import { element, openSchoolPage } from "../support/host.js";

const site = useSite();
await init();
const BY_LINK = { opponent: "human", seat: "south" };

const pits = (page) => page.locator("sementes-game").evaluate(readPits);
const noted = (page, text) => page.locator(".note", { hasText: text }).waitFor();
const offered = (page, name) => page.getByRole("button", { name, exact: true }).count();

/** A device that can share. */
async function device(t) {
  const page = await site.newPage(t);
  await page.context().addInitScript(() => {
    navigator.share = async ({ url }) => {
      window.shared = url;
    };
  });
  page.follow = (link) => page.goto(link.replace("?", "?speed=instant&"));
  return page;
}

async function send(page) {
  await page.evaluate(() => delete window.shared);
  await press(page, "Send");
  return (await page.waitForFunction(() => window.shared)).jsonValue();
}

async function play(page, ...houses) {
  for (const number of houses) await page.locator(`[data-house="${number}"]:not([aria-disabled=true])`).press("Enter");
  return send(page);
}

async function listed(page) {
  await goTo(page, "My games");
  return page.locator(".item-card").allInnerTexts();
}

test("two friends play a whole game, with extra turns, and then a rematch", async (t) => {
  const [ana, rui] = [await device(t), await device(t)];
  await ana.follow(`${site.address}?rules=mancala&position=0-0-0-2-2-1-0-0-1-0-2-1-13-14-S`);
  await press(ana, "New game");
  await ana.getByRole("radio", { name: "A friend, by link" }).check();
  await ana.getByRole("textbox").fill("Inês <b>&#");
  await assertAccessible(ana);
  await press(ana, "Start");
  assert.equal((await offered(ana, "Hint")) + (await offered(ana, "Undo")), 0);

  const first = await play(ana, 6, 5, 4);
  assert.doesNotMatch(new URL(first).search, /In/, "no server sees a name");
  await pressHouse(ana, 6);
  assert.equal((await heard(ana, "move")).length, 3, "the friend's turn cannot be played here");
  await ana.reload();
  await says(ana, "Your friend plays next");
  await assertAccessible(ana);

  // The board waits, as it stood before the friend's turn, for as long as the clock does.
  await rui.clock.install();
  await rui.clock.pauseAt(Date.now() + 60_000);
  await rui.goto(first);
  await house(rui, 1).waitFor();
  assert.deepEqual(await pits(rui), [0, 0, 0, 2, 2, 1, 0, 0, 1, 0, 2, 1, 13, 14]);
  await rui.clock.resume();
  await says(rui, "Inês <b>&# sowed house 6, then 5, then 4. Your turn.");
  assert.equal(await house(rui, 5).getAttribute("aria-label"), "House 5: 2 seeds");
  assert.deepEqual(await rui.locator("[data-house]").allInnerTexts(), [..."123456"]);

  let [mover, other] = [rui, ana];
  while ((await mover.locator(".message strong").count()) === 0) {
    while ((await offered(mover, "Send")) === 0) {
      await mover.locator("[data-house]:not([aria-disabled=true])").last().press("Enter");
    }
    await other.follow(await send(mover));
    await says(other, /Your turn| wins?, |A draw/);
    assert.deepEqual(await pits(other), await pits(mover));
    [mover, other] = [other, mover];
  }
  for (const page of [ana, rui]) {
    const hasWon = (await page.locator(".result").getAttribute("data-result")) === "win";
    assert.equal(hasWon, (await page.locator(".message strong").innerText()).startsWith("You"));
    assert.equal(await offered(page, "Undo"), 1);
    assert.equal((await listed(page)).length, 1);
    await press(page, "Back");
  }

  await press(ana, "Rematch");
  await rui.follow(await play(ana, 4));
  await noted(rui, "Inês <b>&# wants a rematch");
  assert.equal((await listed(rui)).length, 2);
});

test("a guest gives a name, an older tab follows the game, and a link that is at odds or cut says so", async (t) => {
  const [ana, rui] = [await device(t), await device(t)];
  await ana.follow(`${site.address}?${new URLSearchParams(BY_LINK)}`);
  const first = await play(ana, 1);
  await rui.follow(first.replace("#", "%23"));
  await press(rui, "Give my name");
  await rui.getByRole("textbox").fill("Rui");
  await assertAccessible(rui);
  await rui.getByRole("textbox").press("Enter");
  const stale = await rui.context().newPage();
  await stale.goto(rui.url());
  await says(stale, "Your turn");
  const reply = await play(rui, 2);
  await says(stale, "Your friend plays next");

  await ana.follow(reply.slice(0, -1));
  await noted(ana, "cut short");
  await says(ana, "Your friend plays next");
  await ana.follow(reply);
  await says(ana, "Rui sowed house 2");
  await ana.follow(reply.replace(/game=\w+/, `game=${linkOf(readRecord("A e").line)}`));
  await noted(ana, "history differs");
  await press(ana, "Open it");
  await says(ana, "Rui sowed house 5");
  assert.equal((await listed(ana)).length, 2);
});

test("an offer that changes only the fragment is heard, and its answer ends both games", async (t) => {
  const [ana, rui] = [await device(t), await device(t)];
  await ana.follow(`${site.address}?${new URLSearchParams(BY_LINK)}`);
  await rui.follow(await play(ana, 6));
  await says(rui, "Your turn");
  await goTo(ana, "End early");
  await press(ana, "Stop and count");
  await rui.follow(await send(ana));
  await says(rui, "Your friend offers to stop and count. Do you agree?");
  await press(rui, "Keep playing");
  await rui.reload();
  await says(rui, "Your turn");

  await goTo(ana, "End early");
  await press(ana, "Stop and count");
  // Until the end, the only link to be had is the friend's own.
  await goTo(ana, "Save and open");
  await ana.locator("#pasted").waitFor();
  assert.equal((await offered(ana, "Copy link")) + (await offered(ana, "Download .ogn")), 0);
  assert.match(String(await listed(ana)), /not sent/);
  await press(ana, "Share");
  await rui.goto("about:blank");
  await rui.follow(await ana.getByRole("textbox", { name: "Link" }).inputValue());
  await press(ana, "Copy link");
  await ana.getByRole("button", { name: "Copied" }).waitFor();
  await press(ana, "Back");
  assert.doesNotMatch(await ana.locator(".item-card").innerText(), /not sent/);
  await says(rui, "Do you agree?");
  await press(rui, "End the game");
  await says(rui, "You win, 28–20!");
  await ana.follow(await send(rui));
  await says(ana, "Your friend wins, 28–20");
});

test("two pupils of one tablet each keep their own side", async (t) => {
  const page = await device(t);
  const join = async (animal) => {
    await press(page, "I’m new");
    await page.getByRole("radio", { name: animal }).check();
    await press(page, "Play");
  };
  await page.follow(`${site.address}?pupil=ask&${new URLSearchParams(BY_LINK)}`);
  await join("Fox");
  await page.follow(await play(page, 1));
  await press(page, "Who is playing?");
  await join("Owl");
  await says(page, "Fox sowed house 1. Your turn.");
  await page.follow(await play(page, 2));
  await press(page, "Who is playing?");
  await page.locator(".pupils").getByRole("button", { name: "Fox" }).click();
  await says(page, "Owl sowed house 2. Your turn.");
  assert.equal((await listed(page)).length, 1);

  // At one board, both are picked, and stay for the next game.
  await goTo(page, "New game");
  await page.getByRole("radio", { name: "Two players" }).check();
  await page.getByRole("group", { name: "North" }).getByRole("radio", { name: "Owl" }).check();
  await assertAccessible(page);
  await press(page, "Start");
  await goTo(page, "End early");
  for (const name of ["Owl resigns", "End the game", "Play again"]) await press(page, name);
  await pressHouse(page, 1);
  await says(page, "Fox sowed house 1. Owl, your turn.");
});

test("where the page has no address, a code is copied and pasted", async (t) => {
  const permissions = ["clipboard-read"];
  const ana = await openSchoolPage(t, site, element("opponent=human&seat=south&speed=instant"), { permissions });
  await pressHouse(ana, 2);
  await press(ana, "Send");
  await noted(ana, "Copied");
  const code = await ana.evaluate(() => navigator.clipboard.readText());

  const rui = await openSchoolPage(t, site, element("speed=instant"));
  await goTo(rui, "Save and open");
  await rui.locator("#pasted").fill(`[10:32] Ana: ${code} 🙂`);
  await press(rui, "Open");
  await says(rui, "Your friend sowed house 2. Your turn.");
});
