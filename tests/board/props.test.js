// What a screen can ask of the board, tried with a screen of the test's own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, house, MOVING, press, useSite } from "../support/browser.js";
import { seedsShown } from "../support/coach.js";
import { element, openSchoolPage, waitUntilFitted } from "../support/host.js";

const site = useSite();
const PITS = [2, 0, 0, 0, 0, 3, 4, 2, 1, 0, 0, 6, 15, 15];
const STEPS = [
  { kind: "lift", pit: 5, seeds: 3 },
  ...[6, 7, 8].map((pit) => ({ kind: "drop", pit })),
  { kind: "harvest", pit: 8, seeds: 2, store: 12 },
];

async function openBoard(t, query, options) {
  const hook = `<script>
    document.querySelector("sementes-game")[Symbol.for("sementes.page-hooks")] = { onStart: (game) => (window.host = game.host) };
  </script>`;
  const page = await openSchoolPage(t, site, `<main><h1>School</h1>${element(query)}</main>${hook}`, options);
  await house(page, 1).waitFor();
  return page;
}

const show = (page, props) =>
  page.evaluate(
    (given) => {
      window.pressed = [];
      const names = { south: "Ana", north: "Tux" };
      const onTux = { label: "Say it again", press: () => pressed.push("Tux") };
      const usual = { language: "en", oasis: false, names, panel: "south", turn: "south", playable: [1, 6], onTux };
      const render = () => {
        host.board.show({ ...usual, ...given });
        return host.board.element;
      };
      host.go({ title: () => "Test", render, onPit: (pit) => pressed.push(pit) });
    },
    { pits: PITS, ...props },
  );

const holds = (box, { x, y }) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;

test("the board numbers the top row, points, names, and reports Tux and the other row", async (t) => {
  const page = await openBoard(t);
  const marks = [{ pit: 7, kind: "named" }];
  await show(page, { tux: "encouraging", marks, pointAt: { house: 6 } });
  assert.deepEqual(await page.locator(".board-tag").allTextContents(), ["6", "5", "4", "3", "2", "1"]);
  assert.equal(await page.locator("[data-house]").count(), 6);
  assert.equal(await page.locator(".board-tag[data-named]").textContent(), "2");
  assert.equal(await seedsShown(page), "2-0-0-0-0-3-4-2-1-0-0-6-15-15");
  await waitUntilFitted(page);
  const hand = () => page.locator(".board-hand").boundingBox();
  assert.ok(holds(await house(page, 6).boundingBox(), await hand()));
  await assertAccessible(page);
  await press(page, "Say it again");
  await page.locator('[data-pit="9"]').click();
  await page.locator(".board-tag", { hasText: "1" }).click();
  assert.deepEqual(await page.evaluate(() => pressed), ["Tux", 9, 6]);

  const colour = () => house(page, 1).evaluate((number) => getComputedStyle(number).backgroundColor);
  await show(page, { panel: "north" });
  const norths = await colour();
  await show(page, { bottom: "north", panel: "north", pointAt: { pit: 6 } });
  assert.equal(await colour(), norths);
  assert.ok(holds(await page.locator('[data-pit="0"]').boundingBox(), await hand()));
});

test("each step is told in order, as the engine gave it, and muting silences the rest of the move", async (t) => {
  const page = await openBoard(t, "speed=fast", MOVING);
  await show(page, { bottom: "north" });
  await waitUntilFitted(page);
  await page.locator("h1").click();
  const { told, tones } = await page.evaluate(
    async ([before, steps]) => {
      const [told, tones] = [[], []];
      const { createOscillator } = AudioContext.prototype;
      AudioContext.prototype.resume = async () => {};
      AudioContext.prototype.createOscillator = function () {
        tones.push(host.settings.sound);
        return createOscillator.call(this);
      };
      // A clock that moves only with the frames, so that a busy machine skips none of the move.
      const later = setTimeout;
      let time = performance.now();
      performance.now = () => (time += 8);
      window.setTimeout = (act, millis) => (millis > 500 ? 0 : later(act, millis));
      await host.animator.animate(before, steps, (step, index) => {
        told[index] = step;
        if (index === 1) later(() => host.choose({ sound: "off" }));
      });
      return { told, tones };
    },
    [PITS, STEPS],
  );
  assert.deepEqual(told, STEPS);
  assert.deepEqual([...new Set(tones)], ["on"]);
});

test("counts=off hides the counts from the eye but not from a screen reader", async (t) => {
  const page = await openBoard(t, "counts=off");
  const picture = async (props) => {
    await show(page, props);
    await waitUntilFitted(page);
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    return page.locator(".board-canvas").evaluate((canvas) => canvas.toDataURL());
  };
  const [counted, uncounted] = [await picture({ counts: true }), await picture({ counts: false })];
  assert.ok(counted !== uncounted && (await picture({})) === uncounted);
  assert.equal(await seedsShown(page), PITS.join("-"));
});

test("a final control ignores a second press where another control just stood", async (t) => {
  const page = await openBoard(t);
  await page.evaluate(() => {
    const control = Object.assign(document.createElement("button"), { className: "button", textContent: "Undo" });
    window.pressed = [];
    control.addEventListener("click", () => {
      pressed.push(control.textContent);
      control.textContent = "End";
      control.dataset.final = "";
    });
    host.go({ title: () => "Test", render: () => control });
  });
  const devTools = await page.context().newCDPSession(page);
  const { x, y } = await page.getByRole("button", { name: "Undo" }).boundingBox();
  const start = Date.now() / 1000;
  for (const seconds of [0, 0.9, 2]) {
    const click = { x: x + 20, y: y + 20, button: "left", clickCount: 1, timestamp: start + seconds };
    for (const type of ["mousePressed", "mouseReleased"])
      await devTools.send("Input.dispatchMouseEvent", { type, ...click });
  }
  assert.deepEqual(await page.evaluate(() => pressed), ["Undo", "End"]);
});
