// What the browser tests of lessons and puzzles share.
import assert from "node:assert/strict";

/** Waits until Tux's bubble has this tone: `good`, `bad`, or none while he asks. */
export const tone = (page, name) =>
  page.locator(`.practice .message${name ? `.${name}` : ":not(.good, .bad)"}`).waitFor();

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
    const isCutOff = [...(play - area.querySelectorAll(".footer, .message, button"))].some(isOutside);
    return isCutOff || board !== window.firstBoardHeight ? area.querySelector(".message").textContent : "";
  });
  assert.equal(trouble, "");
}
