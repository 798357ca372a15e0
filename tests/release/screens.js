// All that these tests know of the page's words and layout, which no release promises. When the page changes, change
// this file and no other here. Each function takes a page or a frame that speaks English.
import { goTo, press } from "../support/browser.js";

async function readAt(page, screen, read) {
  await goTo(page, screen);
  const found = await read();
  await press(page, "Back");
  return found;
}

export const recordShown = (page) => readAt(page, "Save and open", () => page.locator("details textarea").inputValue());

/** Opens the earlier game that is listed with this text. */
export async function openEarlierGame(page, text) {
  await goTo(page, "My games");
  // A score is listed with the winner's seeds first.
  const hasText = new RegExp(text.replace(/^(\d+)-(\d+)$/, "$1–$2|$2–$1"));
  await page.locator(".item-card", { hasText }).locator(".primary").click();
}

/** The highest level beaten in classroom Mancala. It may put a new game on the board. */
export async function mancalaLevelBeaten(page) {
  await goTo(page, "New game");
  await page.getByRole("radio", { name: "Classroom Mancala" }).check();
  await press(page, "Start");
  return readAt(page, "My journey", async () => {
    await page.locator(".trail").waitFor();
    return page.locator('.trail [data-kind="level"][data-done]').count();
  });
}

const isChosen = (page, group, name) =>
  page.getByRole("group", { name: group }).getByRole("radio", { name, exact: true }).isChecked();

export const preferencesShown = (page) =>
  readAt(page, "Settings", async () => ({
    isFast: await isChosen(page, "Speed", "Fast"),
    isSilent: await isChosen(page, "Sound", "Off"),
    showsLanding: await isChosen(page, "Show where the last seed falls", "On"),
    showsDanger: await isChosen(page, "Show houses in danger", "On"),
  }));

/** The level that is offered for a new game against Tux. */
export const levelOffered = (page) =>
  readAt(page, "New game", async () => {
    await page.getByRole("radio", { name: "Tux" }).first().check();
    const chosen = page.getByRole("group", { name: "Level" }).locator("label:has(:checked)");
    return Number.parseInt(await chosen.innerText(), 10);
  });

/** Whether a new game may have other rules. */
export const mayChangeRules = (page) =>
  readAt(
    page,
    "New game",
    async () => (await page.getByRole("radio", { name: "Classroom Mancala", disabled: false }).count()) > 0,
  );

export const offersUndo = (page) => page.getByRole("button", { name: "Undo", exact: true }).isVisible();

const subtitle = (page) => page.locator(".titles p").innerText();

/** Tux's level in the game on the board, or `"human"`. */
export const opponentShown = async (page) => Number(/Level (\d+)/.exec(await subtitle(page))?.[1]) || "human";

/** The stage of the lesson on the board, from 0. */
export const stageShown = async (page) => Number(/(\d+) of \d+/.exec(await subtitle(page))[1]) - 1;

export const waitForAssignmentDone = (page) => page.getByRole("button", { name: "Do it again" }).waitFor();

/** Runs in the page, in any language: the settings that the element says it has left out. */
export const refusedAmong = (element, names) =>
  names.filter((name) => element.shadowRoot.textContent.includes(`${name}="`));

/** The link that the teachers' page gives. */
export async function teachersLink(page) {
  await page.getByRole("button", { name: "Send" }).press("Enter");
  return page.getByRole("textbox", { name: "Link for pupils" }).inputValue();
}
