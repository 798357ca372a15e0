// Ending a game early, and what follows any end.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  goTo,
  heard,
  PHONE,
  press,
  pressHouse,
  SIDEWAYS,
  says,
  useSite,
} from "../support/browser.js";
import { configure } from "../support/coach.js";

const site = useSite();
const offers = (page, name) => page.getByRole("button", { name, exact: true }).isVisible();

async function endEarly(page, way, question) {
  await goTo(page, "End early");
  await press(page, way);
  await says(page, question);
  await press(page, "End the game");
}

test("resigning and counting are asked about, told truly, undone, and beat no level", async (t) => {
  const page = await site.open(t, { opponent: "human", position: "0-0-0-1-0-2-0-0-1-1-1-2-20-20-N" });
  await goTo(page, "End early");
  await assertAccessible(page);
  await press(page, "North resigns");
  await says(page, "North, do you want to resign");
  await press(page, "End the game");
  await says(page, "North resigned, so South wins.");
  await press(page, "Undo");
  await endEarly(page, "Stop and count", "Each takes their own row.");
  await says(page, "North wins, 25–23!");
  assert.deepEqual(await heard(page, "gameover"), [
    { winner: "south", reason: "resigned", south: 20, north: 20 },
    { winner: "north", reason: "counted", south: 23, north: 25 },
  ]);

  await configure(page, { opponent: "tux", rules: "mancala", position: "" });
  await pressHouse(page, 4);
  await endEarly(page, "Stop and count", "Only the oases count.");
  await says(page, /You win, 1–0!.*To beat a level, play to the end/s);
  assert.ok(!(await offers(page, "Level 2: Rascal")));
  assert.equal(await page.evaluate(() => localStorage.getItem("sementes:progress")), null);
});

test("Tux encourages, and offers an easier level after two losses, across a reload", async (t) => {
  const page = await site.open(t, { level: 3, position: "0-0-0-0-0-1-0-2-0-0-0-0-22-23-S" });
  await pressHouse(page, 6);
  await says(page, /Tux wins, 26–22\..*Good try/s);
  assert.equal(await page.locator(".result-tux .tux").getAttribute("data-mood"), "encouraging");
  await press(page, "Play again");
  await page.reload();
  await pressHouse(page, 6);
  await says(page, "a level down");
  await press(page, "Level 2: Rascal");
  await pressHouse(page, 6);
  await says(page, "Good try");
  assert.ok(await offers(page, "Play again"));
  const [, title] = /“Lesson: (.+)”/.exec(await page.locator(".message").innerText());
  await press(page, `Lesson: ${title}`);
  await page.locator(".header").getByText(title).waitFor();
});

for (const device of [PHONE, SIDEWAYS]) {
  test(`in a cycle, nothing that ends or replaces the game appears under the last press, ${device.viewport.width} px wide`, async (t) => {
    const page = await site.open(t, { opponent: "human", position: "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S" }, device);
    for (const key of "112233445566") await page.keyboard.press(key);
    await press(page, "Keep playing");
    await page.keyboard.press("1");
    const button = (name) => page.getByRole("button", { name, exact: true });
    for (const name of ["Undo", "Redo", "Keep playing", "Undo", "End the game", "Undo", "Redo"]) {
      const pressed = await button(name).boundingBox();
      await button(name).click();
      for (const final of await button(/^(End the game|Play again)$/).all()) {
        const { x, y, width, height } = await final.boundingBox();
        const isApart =
          x >= pressed.x + pressed.width ||
          x + width <= pressed.x ||
          y >= pressed.y + pressed.height ||
          y + height <= pressed.y;
        assert.ok(isApart, `${await final.innerText()} came where ${name} was`);
      }
    }
    await says(page, "A draw");

    await configure(page, { lang: "pt-PT" });
    await button("Jogar outra vez").waitFor();
    const spill = (all) => all.filter((each) => each.scrollHeight > each.clientHeight).map((each) => each.textContent);
    assert.deepEqual(await page.locator(".result .button").evaluateAll(spill), []);
  });
}
