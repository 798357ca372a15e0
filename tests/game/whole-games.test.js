// Whole games against Tux, in each way that a pupil can play.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, init } from "sementes";
import { assertAccessible, heard, MOVING, PHONE, playToTheEnd, pressHouse, says, useSite } from "../support/browser.js";

const site = useSite();
await init();

/** A second tap on one house would count as a doubled tap, so its key is pressed. */
function tapper() {
  let last;
  return async (page, house) => {
    last = house === last ? undefined : house;
    await (last ? page.locator(`[data-pit="${house - 1}"]`).tap({ force: true }) : page.keyboard.press(String(house)));
  };
}

for (const [rules, way, act, device] of [
  ["mancala", "clicking the numbers", pressHouse, MOVING],
  ["kalah.capture-always.rest-emptier", "tapping the houses", tapper(), PHONE],
  ["oware", "keys 1 to 6", (page, house) => page.keyboard.press(String(house))],
]) {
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
