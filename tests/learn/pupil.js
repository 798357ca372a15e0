// What the browser tests of lessons and puzzles share.
import assert from "node:assert/strict";

/** Waits until Tux's bubble has this tone: `good`, `even` after a wrong answer, or none while he asks. */
export const tone = (page, name) =>
  page.locator(`.practice .message${name ? `.${name}` : ":not(.good, .even)"}`).waitFor();

export const titled = (page, title) => page.getByRole("heading", { name: title, exact: true }).waitFor();

/** Fails if anything is cut off, or if the words have squeezed the board since the page's first call. */
export async function assertFits(page) {
  const trouble = await page.locator(".practice").evaluate((area) => {
    const board = area.querySelector(".board-view").clientHeight;
    window.firstBoardHeight ??= board;
    const isOutside = (part) => {
      const { right, bottom } = part.getBoundingClientRect();
      return right > innerWidth || bottom > innerHeight;
    };
    const isCutOff = [...area.querySelectorAll(".footer, .message, button")].some(isOutside);
    return isCutOff || board !== window.firstBoardHeight ? area.querySelector(".message").textContent : "";
  });
  assert.equal(trouble, "");
}

/** Skips the pause after which the hand comes, and presses whatever is under its fingertip. */
export async function followHand(page) {
  const fingertip = await page.locator(".pointing-hand").evaluate((hand) => {
    for (const animation of hand.getAnimations()) animation.finish();
    const { x, y, width } = hand.getBoundingClientRect();
    return [x + width / 6, y + width / 6];
  });
  await page.mouse.click(...fingertip);
}

/** Gives a function that lists the `result` events since now. */
export async function hearResults(page) {
  await page.evaluate(() => {
    window.results = [];
    addEventListener("result", ({ detail }) => results.push(detail));
  });
  return () => page.evaluate(() => window.results);
}
