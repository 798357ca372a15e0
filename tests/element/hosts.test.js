// Pages and screens that squeeze the game, take its keys, rewrite its words or misreport a touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo, heard, house, pressHouse, says, useSite } from "../support/browser.js";
import { seedsShown } from "../support/coach.js";
import { element, openSchoolPage, waitForMoves } from "../support/host.js";

const site = useSite();
const PAIR = "opponent=human&speed=instant&lang=en";
const CYCLE = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S";
const moves = async (page) => (await heard(page, "move")).map(({ side, house }) => `${side} ${house}`);

/** Runs in the page: the parts that lie on another, or that no scrolling brings into view. */
function hiddenParts(frame) {
  const parts = [...frame.querySelectorAll("button, .message, .board-pit, .board-tag, .titles p")];
  return parts
    .filter((part) => {
      part.scrollIntoView({ block: "center" });
      const { left, right, top, bottom, width, height } = part.getBoundingClientRect();
      const isOnTop = (y) => part.contains(frame.getRootNode().elementFromPoint((left + right) / 2, y));
      const isReachable = part.matches(".titles p") || [top + 3, bottom - 3].every(isOnTop);
      const isShown = width * height > 0 && getComputedStyle(part).visibility === "visible";
      return isShown && !(isReachable && left >= 0 && right <= innerWidth);
    })
    .map((part) => part.outerHTML.slice(0, 120));
}

test("where the game cannot fit it scrolls, and nothing covers anything", async (t) => {
  const page = await site.open(t, { opponent: "human", position: CYCLE, lang: "pt-PT" });
  const assertClear = async () => {
    for (const [width, height] of [
      [320, 256],
      [360, 360],
      [320, 500],
      [568, 200],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise((fitted) => requestAnimationFrame(() => requestAnimationFrame(fitted))));
      assert.deepEqual(await page.locator(".frame").evaluate(hiddenParts), [], `${width}x${height}`);
    }
  };
  await assertClear();
  // Two lone seeds chase each other round the board until the position repeats.
  for (const number of [6, 6, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]) await page.keyboard.press(String(number));
  assert.equal((await moves(page)).length, 12);
  await page.locator(".message.even").waitFor();
  await assertClear();
});

test("a parent that shrinks to fit gives the game room, and a narrow one is not widened", async (t) => {
  const body = `<div style="display:flex;flex-direction:column;align-items:center"><div>${element()}</div></div>
    <table align="center"><tr><td>${element()}</td></tr></table><div style="width:330px">${element()}</div>`;
  const page = await openSchoolPage(t, site, body);
  const widths = () => page.locator("sementes-game").evaluateAll((games) => games.map((game) => game.offsetWidth));
  assert.deepEqual(await widths(), [680, 680, 330]);
  await page.setViewportSize({ width: 360, height: 640 });
  assert.ok((await widths()).every((width) => width >= 320 && width <= 344));
});

test("a page's shortcuts get none of our keys and hear none of our fields, but keep their own", async (t) => {
  const deck = `<script>
    window.taken = [];
    document.addEventListener("keydown", (event) => {
      if (![" ", "n", "ArrowRight", "PageDown"].includes(event.key)) return;
      event.preventDefault();
      taken.push(event.key);
    });
    document.addEventListener("input", () => taken.push("input"));
  </script>`;
  const page = await openSchoolPage(t, site, element(PAIR) + deck);
  await house(page, 3).focus();
  for (const key of ["Space", "ArrowRight", "n"]) await page.keyboard.press(key);
  assert.deepEqual(await moves(page), ["south 3"]);
  await goTo(page, "Set up a position");
  await page.getByRole("textbox").selectText();
  await page.keyboard.type("Ana Nunes");
  assert.equal(await page.getByRole("textbox").inputValue(), "Ana Nunes");

  await goTo(page, "Rules");
  await page.getByRole("button", { name: "Back" }).focus();
  await page.keyboard.press("PageDown");
  assert.ok((await page.locator(".sheet").evaluate((sheet) => sheet.scrollTop)) > 300);
  assert.deepEqual(await page.evaluate(() => taken), ["n"]);
});

test("a page translator leaves the game's words alone, so that they follow the game", async (t) => {
  const page = await openSchoolPage(t, site, element(PAIR));
  const translate = ({ shadowRoot }) => {
    for (const parent of shadowRoot.querySelectorAll(":not(font, style)")) {
      for (const node of parent.translate === false ? [] : [...parent.childNodes]) {
        if (node instanceof Text)
          node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
      }
    }
  };
  for (const number of [3, 2, 1]) {
    await house(page, number).waitFor();
    await page.locator("sementes-game").evaluate(translate);
    await pressHouse(page, number);
  }
  await says(page, "North, your turn");
  assert.equal(await seedsShown(page), "0-5-1-6-6-5-5-0-5-5-5-5-0-0");
  assert.deepEqual(await page.locator("[data-house]").allTextContents(), ["6", "5", "4", "3", "2", "1"]);
});

test("on a whiteboard a touch and its click are one press, and a tap counts while a finger rests", async (t) => {
  const page = await openSchoolPage(t, site, element("opponent=human"), { hasTouch: true });
  const devTools = await page.context().newCDPSession(page);
  const middle = (part) =>
    part.boundingBox().then(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  // The events bear their own times, so that a busy machine cannot part them.
  const start = Date.now() / 1000;
  let sent = 0;
  const send = (kind, event) =>
    devTools.send(`Input.dispatch${kind}Event`, { ...event, timestamp: start + 0.02 * sent++ });
  const touch = (type, ...touchPoints) => send("Touch", { type, touchPoints });

  const three = await middle(house(page, 3));
  await touch("touchStart", three);
  await touch("touchEnd");
  for (const type of ["mousePressed", "mouseReleased"])
    await send("Mouse", { type, ...three, button: "left", clickCount: 1 });
  assert.deepEqual(await moves(page), ["south 3"]);

  const resting = { ...(await middle(page.locator('[data-pit="1"]'))), id: 1 };
  const tapping = { ...(await middle(house(page, 2))), id: 2 };
  await touch("touchStart", resting);
  await touch("touchStart", resting, tapping);
  await touch("touchEnd", tapping);
  await touch("touchEnd");
  assert.deepEqual(await moves(page), ["south 3", "north 2"]);
});

test("each screen opened by keyboard shows its focus, and a second Enter on leaving sows nothing", async (t) => {
  const page = await site.open(t, { opponent: "human" });
  const enter = (name) => page.getByRole("button", { name, exact: true }).press("Enter");
  const assertFocusShows = async () => {
    const outline = await page.locator(".frame :focus").evaluate((held) => getComputedStyle(held).outlineStyle);
    assert.equal(outline, "solid");
  };
  for (const name of ["Menu", "Rules"]) {
    await enter(name);
    await assertFocusShows();
  }
  await page.keyboard.press("End");
  await page.waitForFunction((sheet) => sheet.scrollTop > 300, await page.locator(".sheet").elementHandle());
  await enter("Back");
  await assertFocusShows();
  await page.keyboard.press("Enter");
  assert.deepEqual(await moves(page), []);
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(await moves(page), ["south 1"]);
});

test("with the landing aid, a second tap 280 ms after the first sows", async (t) => {
  const page = await site.open(t, { opponent: "human", show: "landing" }, { hasTouch: true });
  const devTools = await page.context().newCDPSession(page);
  const { x, y } = await house(page, 3).boundingBox();
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.28]) {
    assert.deepEqual(await moves(page), []);
    await devTools.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + 20, y: y + 20 }],
      timestamp,
    });
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.02 });
  }
  await waitForMoves(page, 1);
  assert.deepEqual(await moves(page), ["south 3"]);
});
