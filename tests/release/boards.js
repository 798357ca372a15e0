import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { readPits } from "../support/board.js";

const PATIENCE_MILLIS = 20_000;

/** Asserts that `read` comes to give this value. */
export async function assertBecomes(read, expected, message) {
  for (const deadline = Date.now() + PATIENCE_MILLIS; ; await setTimeout(25)) {
    try {
      return assert.deepEqual(await read(), expected, message);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** The counts on each of the page's own elements, then on the one in each of its frames. */
async function boardsOf(page) {
  const elements = await page.locator("sementes-game").all();
  const framed = (await page.locator("iframe").all()).map((frame) => frame.contentFrame().locator("sementes-game"));
  return Promise.all([...elements, ...framed].map(async (each) => (await each.evaluate(readPits))?.join("-")));
}

export const assertBoards = (page, boards) => assertBecomes(() => boardsOf(page), boards);

export const assertPosition = (page, position) => assertBoards(page, [position.replace(/-[SN]$/, "")]);

/** Gives the element these attributes and no others. */
export const setAttributes = (page, attributes) =>
  page.locator("sementes-game").evaluate((element, given) => {
    for (const name of element.getAttributeNames()) element.removeAttribute(name);
    for (const [name, value] of Object.entries(given)) element.setAttribute(name, value);
  }, attributes);
