// The voice as a pupil meets it, with a stand-in for the device's speech.
import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo, MOVING, press, pressHouse, useSite } from "../support/browser.js";
import { configure } from "../support/coach.js";
import { standInSpeech } from "../support/speech.js";

const site = useSite();

const saying = (page) => page.evaluate(() => speechSynthesis.queue.map(({ text }) => text));
const hears = (page, text) => page.waitForFunction((wanted) => speechSynthesis.queue[0]?.text === wanted, text);

test("one press gives a lesson its voice, which counts, repeats, and stops when it should", async (t) => {
  const page = await site.newPage(t, MOVING);
  await page.addInitScript(standInSpeech);
  await page.goto(`${site.address}?lesson=oware-sow&speed=instant&sound=off`);
  await page.getByRole("button", { name: "Tux’s voice", pressed: false }).click();
  await hears(page, "Press house 2 to sow.");
  await pressHouse(page, 1);
  await hears(page, "That house is empty. Press house 2 to sow.");

  await configure(page, { speed: "slow" });
  await pressHouse(page, 2);
  const praise = "Well done! The last seed fell in your house 5.";
  await hears(page, praise);
  await press(page, "Say it again");
  assert.deepEqual(await page.evaluate(() => speechSynthesis.said.slice(2)), ["1", "2", "3", praise, praise]);
  assert.deepEqual(await saying(page), [praise]);

  await press(page, "Sound");
  assert.deepEqual(await saying(page), []);
  await press(page, "Tux’s voice");
  await hears(page, praise);
  await press(page, "Menu");
  assert.deepEqual(await saying(page), []);
  await press(page, "Back");
  await hears(page, "One seed in each house. Reach house 6!");

  const missing = page.getByText("This device has no English voice");
  await goTo(page, "Settings");
  assert.equal(await missing.count(), 0);
  await page.evaluate(() => speechSynthesis.setVoices([{ lang: "en", localService: false }]));
  await missing.waitFor();
});
