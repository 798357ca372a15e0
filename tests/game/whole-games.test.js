// Whole games against Tux, in each way that a pupil can play.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, init } from "sementes";
import { assertAccessible, heard, PHONE, playToTheEnd, pressHouse, says, useSite } from "../support/browser.js";

const site = useSite();
await init();

/** The second of two quick taps on one house would count as a doubled tap. */
function tapper() {
  let last;
  return async (page, house) => {
    if (house === last) await page.waitForTimeout(400);
    last = house;
    await page.locator(`[data-pit="${house - 1}"]`).tap({ force: true });
  };
}

const WAYS = {
  "clicking the numbers": [pressHouse],
  "tapping the houses": [tapper(), PHONE],
  "keys 1 to 6": [(page, house) => page.keyboard.press(String(house))],
};

for (const rules of ["oware", "mancala"]) {
  for (const [way, [act, device]] of Object.entries(WAYS)) {
    test(`a game of ${rules} by ${way}`, async (t) => {
      const page = await site.open(t, { rules, level: 6 }, device);
      await playToTheEnd(page, act);

      const game = new Game({ rules });
      for (const { house, position } of await heard(page, "move")) {
        game.play(house);
        assert.equal(position, game.position());
      }
      assert.deepEqual(await heard(page, "gameover"), [game.outcome()]);
      const { south, north } = game.outcome();
      await says(page, `${Math.max(south, north)}–${Math.min(south, north)}`);
      await assertAccessible(page);
    });
  }
}
