// What the browser tests of lessons and puzzles share.

/** Waits until Tux's bubble has this tone: `good`, `even` after a wrong answer, or none while he asks. */
export const tone = (page, name) =>
  page.locator(`.practice .message${name ? `.${name}` : ":not(.good, .even)"}`).waitFor();

export const titled = (page, title) => page.getByRole("heading", { name: title, exact: true }).waitFor();

/**
 * Takes the steps from inside the page, which is many times quicker than a round trip each. A step waits until the page
 * `says` some text, `shows` an element or has these `seeds` on its board, or it makes a `press` on the `nth` match.
 * It fails if an exercise is ever cut off, or if its words have squeezed the board since the page's first step.
 */
export function goThrough(page, steps) {
  return page.locator(".frame:has(.header)").evaluate(async (frame, all) => {
    const seedsShown = () => {
      const counts = [...frame.querySelectorAll(".board-view td")].map((cell) => Number.parseInt(cell.textContent, 10));
      return [...counts.slice(7, 13), ...counts.slice(0, 6), counts[13], counts[6]].join("-");
    };
    const isOutside = (part) => {
      const { right, bottom } = part.getBoundingClientRect();
      return right > innerWidth || bottom > innerHeight;
    };
    for (const step of all) {
      const { says = "", press, shows = press ?? ".body", seeds, nth = 0 } = step;
      const find = () => frame.querySelectorAll(shows)[nth];
      const isThere = () => find()?.textContent.includes(says) && (!seeds || seeds === seedsShown());
      const deadline = performance.now() + 20_000;
      do await new Promise((resolve) => setTimeout(resolve));
      while (!isThere() && performance.now() < deadline);
      const words = frame.querySelector(".body").textContent.replace(/\s+/g, " ");
      if (!isThere()) throw new Error(`${JSON.stringify(step)} never came: ${words}`);

      const height = frame.querySelector(".practice .board-view")?.clientHeight;
      window.firstBoardHeight ??= height;
      const isCutOff = [...frame.querySelectorAll(".practice :is(.footer, .message, button)")].some(isOutside);
      if (isCutOff || (height && height !== window.firstBoardHeight)) throw new Error(`It does not fit: ${words}`);
      if (press) find().click();
    }
  }, steps);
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
