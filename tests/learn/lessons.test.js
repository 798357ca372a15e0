import assert from "node:assert/strict";
import { test } from "node:test";
import { stageText } from "../../www/src/i18n/lesson-words.ts";
import { assertAccessible, goTo, PHONE, press, pressHouse, SIDEWAYS, says, useSite } from "../support/browser.js";
import { configure, marked, seedsShown, spoken } from "../support/coach.js";
import { followHand, goThrough, hearResults, titled } from "./pupil.js";

const site = useSite();

/** What a pupil presses in each stage: houses, a pit, or the first, second or third winner offered. */
const ANSWERS = {
  "oware-sow": "2 3 5 1",
  "oware-count": "pit4 pit7 pit9 pit1 pit2",
  "oware-harvest": "5 3 6",
  "oware-chain": "5 6 4",
  "oware-win": "6 5",
  "oware-lap": "3 pit3 6",
  "oware-forfeit": "6 4 4",
  "oware-feed": "5 3 1",
  "oware-cycle": "123456 winner2 winner0",
  "oware-defend": "2 1 4",
  "oware-plan": "46 56 56",
  "mancala-sow": "2 3 1",
  "mancala-oasis": "5 4 6",
  "mancala-count": "pit3 pit8 pit12 pit1 pit2",
  "mancala-again": "4 2 64 656",
  "mancala-capture": "2 3 3 6",
  "mancala-ending": "6 winner0 winner1 656",
  "mancala-defend": "3 2",
  "mancala-plan": "62 63 13",
};

/** The house of Tux's that a lesson names. */
const TUXS_HOUSES = { "oware-sow": 3, "oware-chain": 3, "mancala-oasis": 2 };

/** The stages of a course: what Tux asks, and the kind and numbers of the presses that answer it. */
function stagesOf(course, language) {
  const ids = Object.keys(ANSWERS).filter((id) => id.startsWith(course));
  return ids.flatMap((id) =>
    ANSWERS[id].split(" ").map((answer, stage, { length }) => {
      const [, kind = "house", digits] = /(pit|winner)?(\d+)/.exec(answer);
      const numbers = (kind === "house" ? [...digits] : [digits]).map(Number);
      return { id, text: stageText(id, stage, TUXS_HOUSES[id], language), kind, numbers, isLast: stage === length - 1 };
    }),
  );
}

test("a pupil taps through the basic Oware lessons from the journey, on a phone", async (t) => {
  const page = await site.open(t, { lang: "pt-BR" }, PHONE);
  await goTo(page, "Minha trilha");
  await press(page, "Lição: Semear");
  const steps = stagesOf("oware", "pt-BR").flatMap(({ text, kind, numbers, isLast }) => [
    { says: text },
    ...numbers.map((number) => ({
      press: kind === "winner" ? ".answers button" : `button[data-${kind}="${number}"]`,
      nth: kind === "winner" ? number : 0,
    })),
    { press: ".practice:has(.message.good) .primary" },
    ...(isLast ? [{ says: "Lição feita!" }, { press: ".finish .primary" }] : []),
  ]);
  await goThrough(page, steps);
  await page.locator(".header", { hasText: "Nível 1" }).waitFor();
  await goTo(page, "Minha trilha");
  assert.equal(await page.getByRole("img", { name: "feito" }).count(), 11);
  await page.getByRole("img", { name: "11 estrelas" }).waitFor();
  assert.equal(await page.locator(".plant").getAttribute("data-grown"), "11");
});

test("a child who only follows the hand goes through a course, to a game of it", async (t) => {
  const page = await site.open(t, { rules: "kalah" }, PHONE);
  const results = await hearResults(page);
  await goTo(page, "My journey");
  await page.locator(".journey").waitFor();
  await page.locator(".frame").evaluate(async (frame) => {
    const shown = () => frame.querySelector(".pointing-hand");
    // A board that has just appeared is measured in the next frame, and only then has its hand.
    const afterAFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))).then(shown);
    for (let hand = shown(); hand; hand = shown() ?? (await afterAFrame())) {
      const { x, y, width } = hand.getBoundingClientRect();
      frame
        .getRootNode()
        .elementFromPoint(x + width / 6, y + width / 6)
        .closest("button")
        .click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  assert.equal(await seedsShown(page), "4-4-4-4-4-4-4-4-4-4-4-4-0-0");
  await page.locator(".header", { hasText: /Kalah.*Level 1/s }).waitFor();
  assert.equal((await results()).length, 8);
  assert.ok(
    (await results()).every(({ firstTry }) => !firstTry),
    "each lesson has an answer that was asked for",
  );
});

test("the hand shows a new idea first, at no cost, and later waits to be asked", async (t) => {
  const page = await site.open(t, { lesson: "oware-win", speed: "fast" });
  const results = await hearResults(page);
  await says(page, "Look!");
  await page.locator("td", { hasText: "25 seeds" }).waitFor({ state: "attached" });
  await says(page, "Your turn! The first to 25 wins.");
  assert.equal(await seedsShown(page), "0-2-0-2-0-2-0-1-0-3-0-0-23-15");
  await followHand(page);
  await press(page, "Next");
  await says(page, "You have 22.");
  assert.equal(await page.locator(".board-view .pointing-hand").count(), 0);
  await pressHouse(page, 5);
  assert.deepEqual(await results(), [{ kind: "lesson", id: "oware-win", firstTry: true, tries: 1 }]);
});

test("the journey is that of the game on the board, and it and its lesson last through a reload", async (t) => {
  const page = await site.open(t);
  await goTo(page, "My journey");
  await press(page, "Another game");
  await page.getByRole("radio", { name: "Classroom Mancala" }).check();
  await press(page, "Start");
  await goTo(page, "My journey");
  await page.reload();
  await press(page, "Lesson: Sow");
  await pressHouse(page, 2);
  await page.reload();
  await page.locator(".header", { hasText: "Classroom Mancala · 2 of 3" }).waitFor();
  await goTo(page, "Play");
  assert.equal(await seedsShown(page), "3-3-3-3-3-3-3-3-3-3-3-3-0-0");
});

test("a pupil keys through every Mancala lesson as an assignment, on a phone held sideways", async (t) => {
  const page = await site.open(t, { rules: "mancala", lesson: "all", lang: "pt-PT" }, SIDEWAYS);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  // Arrows lead on from the pit that last had the focus.
  const ARROWS = { 8: ["ArrowUp", "ArrowRight", "ArrowRight", "ArrowRight"], 12: ["End"] };
  await keys("Tab");
  const keysFor = {
    house: (number) => [String(number)],
    pit: (pit) => (pit < 6 ? [String(pit + 1)] : [...ARROWS[pit], "Enter"]),
    winner: (index) => [...Array(index).fill("Tab"), "Enter"],
  };
  for (const { id, text, kind, numbers } of stagesOf("mancala", "pt-PT")) {
    await goThrough(page, [{ says: text }]);
    await keys(...numbers.flatMap(keysFor[kind]));
    await goThrough(page, [{ shows: ".message.good", says: id === "mancala-capture" ? "aptur" : "" }]);
    await keys("Enter");
  }
  await titled(page, "Tarefa feita!");
  await page.reload();
  await page.getByText("Terminaste as 8 lições.").first().waitFor();
  await assertAccessible(page);
  await press(page, "Fazer outra vez");
  await titled(page, "Semear");
});

test("a wrong answer is shown, explained aloud and tried again", async (t) => {
  const page = await site.open(t, { lesson: "oware-defend" }, PHONE);
  const start = await seedsShown(page);
  await pressHouse(page, 5);
  await says(page, "That lets me harvest 2 seeds!");
  await spoken(page, "See what happens: I sow my house 6.");
  assert.equal(await seedsShown(page), "1-0-0-0-0-1-1-1-0-0-0-0-0-2");
  await assertAccessible(page);
  await press(page, "Try again");
  assert.equal(await seedsShown(page), start);
  assert.equal(await marked(page, "not this one").textContent(), "3 seeds, not this one");

  await page.locator('[data-pit="8"]').click();
  await says(page, "Choose from your own row");

  await configure(page, { lesson: "oware-feed" });
  await pressHouse(page, 1);
  await says(page, "That one doesn’t reach me. My row is empty.");

  await configure(page, { lesson: "oware-count" });
  await assertAccessible(page);
  await press(page, "Tux, House 1: 0 seeds");
  await says(page, "The last seed fell in your house 5.");
  await marked(page, "count from here").waitFor({ state: "attached" });
});

test("leaving in the middle of a move leaves nothing behind", async (t) => {
  const page = await site.open(t, { lesson: "oware-plan", speed: "slow" });
  await pressHouse(page, 6);
  await press(page, "Back");
  await says(page, "Your turn");
  assert.equal(await seedsShown(page), "4-4-4-4-4-4-4-4-4-4-4-4-0-0");
  await goTo(page, "My task");
  await titled(page, "Think ahead");
});

test("a lesson or a set that does not exist is named, and the game opens", async (t) => {
  const page = await site.open(t, { lesson: "chess", puzzles: "oware.take.1.999" });
  await page.getByText('lesson="chess"').first().waitFor();
  await page.getByText('puzzles="oware.take.1.999"').first().waitFor();
  await says(page, "Your turn");
});

test("a lesson goes on at its stage after the rules and after a reload, even in mid-move", async (t) => {
  const page = await site.open(t, { lesson: "oware-win", speed: "slow" });
  const isAtSecondStage = () => page.locator(".header", { hasText: "2 of 2" }).waitFor();
  await pressHouse(page, 6);
  await page.reload();
  await isAtSecondStage();
  await goTo(page, "Rules");
  await press(page, "Back");
  await isAtSecondStage();
  await pressHouse(page, 5);
  await page.reload();
  await page.getByRole("button", { name: "Do it again" }).waitFor();
});

test("strategy lessons alone do not say that the pupil knows how to play", async (t) => {
  const page = await site.newPage(t);
  const data = {
    lessons: ["kroo", "shield", "reserve", "starve", "ending"].map((topic) => `oware-${topic}`),
    puzzles: "0",
    levels: {},
  };
  await page.addInitScript(
    (text) => localStorage.setItem("sementes:progress", text),
    JSON.stringify({ version: 1, data }),
  );
  await page.goto(`${site.address}?speed=instant`);
  await goTo(page, "My journey");
  await says(page, "Look how your plant is growing!");
  await page.getByRole("button", { name: "Stop a kroo" }).click();
  for (const number of [6, 3, 2]) {
    await pressHouse(page, number);
    await press(page, "Next");
  }
  await page.locator(".finish", { hasText: "You know all my tricks now!" }).getByText("Lesson: Sow").waitFor();
});

test("a word with a hyphen stays on one line", async (t) => {
  const page = await site.open(t, { lang: "pt-PT" });
  const word = page.locator(".message").getByText("ensino-te", { exact: true });
  const linesInNoRoom = (span) => {
    span.closest(".message").style.cssText = "flex: none; width: 3em";
    return span.getClientRects().length;
  };
  assert.equal(await word.evaluate(linesInNoRoom), 1);
});
