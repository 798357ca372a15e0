// The header, the menu and the settings.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  openMore,
  playableHouses,
  press,
  pressHouse,
  SIDEWAYS,
  useSite,
} from "../support/browser.js";
import { configure } from "../support/coach.js";

const site = useSite();
const offered = (page) => page.locator(".sheet .button .label").allTextContents();

/** Runs in the page: the words that are broken, cut off, or lie outside their control. */
function spilled(frame) {
  const labels = frame.querySelectorAll(":is(.button:not(.icon), .option > span) > .label, h2 > span, .titles p");
  return [...labels].flatMap((label) => {
    const box = (label.matches(".label") ? label.parentElement : label).getBoundingClientRect();
    const text = [...label.childNodes].find((node) => node instanceof Text && node.data.trim());
    const spills = ({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [{ left, right, top }, broken] = range.getClientRects();
      return broken || left < box.left - 0.5 || right > Math.min(box.right + 0.5, innerWidth) || top > box.bottom - 4;
    };
    return box.width > 0 && text ? [...text.data.matchAll(/\p{L}+/gu)].filter(spills).map(([word]) => word) : [];
  });
}

test("the menu leads with three pictures and the task, and a small one has no lower level", async (t) => {
  const page = await site.open(t, {}, SIDEWAYS);
  assert.equal(await page.locator("h2").evaluate((title) => getComputedStyle(title).writingMode), "horizontal-tb");
  await press(page, "Oware");
  await page.getByRole("radio", { name: "Classroom Mancala" }).waitFor();
  await press(page, "Menu");
  assert.deepEqual(await offered(page), ["Play", "My journey", "Puzzle of the day", "Rules", "Settings", "More"]);
  assert.equal(await page.locator(".poster .art").count(), 3);
  await press(page, "More");
  await assertAccessible(page);
  await press(page, "Back");
  await page.getByRole("heading", { name: "Menu" }).waitFor();

  await configure(page, { menu: "small", puzzles: "oware.take.1.3" });
  await press(page, "Menu");
  assert.deepEqual(await offered(page), ["Play", "My journey", "Puzzle of the day", "My task", "Hand in"]);
  await assertAccessible(page);
});

test("on every screen of the menu, on the narrowest phone, each button has a picture and no label spills", async (t) => {
  const page = await site.open(t, {}, { viewport: { width: 320, height: 568 } });
  const unpictured = (buttons) =>
    buttons.flatMap((button) =>
      button.checkVisibility() && !button.querySelector("svg")?.checkVisibility() ? button.textContent : [],
    );
  const assertFits = async () => {
    assert.deepEqual(await page.locator(".button").evaluateAll(unpictured), []);
    for (const lang of ["pt-PT", "pt-BR", "en"]) {
      await configure(page, { lang });
      await page.locator(`.frame[lang="${lang}"]`).waitFor();
      assert.deepEqual(await page.locator(".frame").evaluate(spilled), [], await page.locator("h2").innerText());
    }
  };
  await pressHouse(page, 3);
  await playableHouses(page);
  await assertFits();
  await press(page, "Menu");
  await assertFits();
  for (const place of ["My journey", "Puzzle of the day", "Rules", "Settings"]) {
    await press(page, place);
    await assertFits();
    await press(page, "Menu");
  }
  await press(page, "More");
  await assertFits();
  for (const place of (await offered(page)).filter((name) => name !== "Full screen")) {
    await press(page, place);
    await assertFits();
    await openMore(page);
  }
});
