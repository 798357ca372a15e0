import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, init } from "sementes";
import { press, useSite } from "../support/browser.js";
import { assertFitForEveryone, check, openAtSchool, openTab, optionsOf, SCHOOL, select, translate } from "./support.js";

const site = useSite();
const PUZZLES = readFileSync("src/teach/puzzles.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** Prints, checks that the paper is A4, and counts the pages. */
async function printedPages(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  for (const [, ...points] of sizes)
    assert.deepEqual(
      points.map((it) => Math.round((it * 25.4) / 72)),
      [210, 297],
    );
  return sizes.length;
}

/** The position in each picture of a sheet, from what a screen reader is told. */
async function positions(sheet) {
  const labels = await sheet.getByRole("img").evaluateAll((all) => all.map((it) => it.ariaLabel));
  return labels.map((label) => {
    const [south, north] = [...label.matchAll(/: ([\d, ]+); \S+ (\d+)/g)];
    return [...`${south[1]}, ${north[1]}`.split(", "), south[2], north[2], "S"].join("-");
  });
}

/** Plays these houses, or else a whole game, and groups the moves into the turns of a score sheet's boxes. */
function playedOut(rules, houses) {
  const game = new Game({ rules });
  const turns = [];
  let mover;
  for (let nth = 0; nth < (houses?.length ?? Infinity) && game.legalMoves().length > 0; nth++) {
    const house = houses?.[nth] ?? game.legalMoves().at((nth * 7 + 3) % game.legalMoves().length);
    if (game.position().at(-1) !== mover) turns.push([]);
    mover = game.position().at(-1);
    turns.at(-1).push(house);
    game.play(house);
  }
  return { game, turns };
}

test("print-outs", async (t) => {
  const page = await openAtSchool(site, t, "paper.html");
  const [questions, answers] = [page.locator(".a4-worksheet"), page.locator(".a4-answers")];
  /** By its place, in any language. */
  const chooseGame = async (index) => {
    await page.locator(".order .fold").evaluate((fold) => fold.setAttribute("open", ""));
    await page.locator(".rules-choice input").nth(index).press("Space");
  };

  await t.test("each theme's worksheet holds its puzzles, and the answer sheet their solutions", async () => {
    const themes = { "Take the most": "take", Defend: "defend", "Two turns ahead": "plan", "Win the ending": "ending" };
    for (const [game, rules, offered] of [
      [0, "oware", themes],
      [2, "mancala", { "Extra turns": "again", "One big turn": "combo", "Win the ending": "ending" }],
    ]) {
      await chooseGame(game);
      for (const [label, theme] of Object.entries(offered)) {
        await select(page, "Theme", label);
        const gradeName = (await optionsOf(page, "Difficulty")).at(-2);
        await select(page, "Difficulty", gradeName);
        const grade = ["First steps", "Easy", "Medium", "Hard"].indexOf(gradeName) + 1;
        const expected = PUZZLES.filter((it) => it.rules === rules && it.theme === theme && it.grade === grade).slice(
          0,
          8,
        );
        assert.equal(expected.length, 8);
        assert.deepEqual(
          await positions(questions),
          expected.map((it) => it.position),
        );
        assert.deepEqual(
          await positions(answers),
          expected.map((it) => it.position),
        );
        const printed = (await answers.locator(".answer").allTextContents()).map((text) =>
          [...text.matchAll(/(House|you|Tux) (\d)/g)]
            .map(([, who, house]) => (who === "Tux" ? "abcdef" : "ABCDEF")[house - 1])
            .join(""),
        );
        assert.deepEqual(
          printed,
          expected.map((it) => it.solution),
        );
        assert.doesNotMatch(await questions.textContent(), /House \d/);
      }
    }
  });

  await t.test("the next sheet has other puzzles, and the answers can be left out", async () => {
    const first = await positions(questions);
    await press(page, "Next ones");
    const second = await positions(questions);
    assert.ok(second.length > 0 && second.every((position) => !first.includes(position)));
    await page.getByRole("checkbox").uncheck();
    assert.equal(await printedPages(page), 1);

    await page.waitForURL(/answers=off/);
    await page.reload();
    for (const tab of ["Guide", "Print"]) await openTab(page, tab);
    await questions.waitFor();
    assert.deepEqual([await positions(questions), await answers.count()], [second, 0]);
    await page.getByRole("checkbox").press("Space");
  });

  await t.test("the answers follow the puzzles under a translator", async () => {
    const expected = await page.locator(".pile").innerText();
    await select(page, "From number", "1");
    await translate(page);
    await page.locator(".range select").first().selectOption({ index: 8 });
    assert.equal(await page.locator(".pile").innerText(), expected);
  });

  await t.test("a range is numbered as it is assigned, and an address without one is the easiest page", async () => {
    const taking = PUZZLES.filter((it) => it.rules === "oware" && it.theme === "take");
    for (const [query, puzzles, first, pages] of [
      ["puzzles=oware.take.any.7-16", taking.slice(6, 16), 7, 4],
      ["rules=oware&theme=take&grade=any", taking.filter((it) => it.grade === 1).slice(0, 8), 1, 2],
    ]) {
      await page.goto(`${SCHOOL}paper.html?${query}`);
      await questions.first().waitFor();
      assert.deepEqual(
        await positions(questions),
        puzzles.map((it) => it.position),
      );
      assert.deepEqual(
        await questions.locator(".goal b").allTextContents(),
        puzzles.map((_, nth) => `${first + nth}`),
      );
      assert.equal(await printedPages(page), pages);
    }
  });

  await t.test("Print opens the print window", async () => {
    await page.evaluate(() => addEventListener("beforeprint", () => document.body.classList.add("printed")));
    await press(page, "Print");
    await page.locator("body.printed").waitFor();
  });

  await t.test("in every language, each sheet fills exactly one A4 page", async () => {
    const other = await page.context().newPage();
    const pile = [];
    const collect = async () =>
      pile.push(...(await other.locator(".a4").evaluateAll((all) => all.map((it) => it.outerHTML))));
    const press = (selector, nth) =>
      other.evaluate(([all, index]) => document.querySelectorAll(all)[index].click(), [selector, nth]);
    const [SHEET, GAME] = [".order > form input", ".rules-choice input"];
    for (const lang of ["pt-PT", "pt-BR", "en"]) {
      // The house rules with the most to say.
      await other.goto(
        `${SCHOOL}paper.html?lang=${lang}&sheet=rules&rules=oware.slam-forbidden.singles-wait.empty-forbidden`,
      );
      await other.locator(".a4").waitFor();
      await collect();
      for (const [sheet, games] of [
        [1, [0, 1, 2, 3, 4]],
        [2, [4]],
        [3, [0, 2]],
      ]) {
        await press(SHEET, sheet);
        for (const game of games) {
          await press(GAME, game);
          await collect();
        }
      }
      // Mancala's defences, its longest goals and its longest answers.
      await press(SHEET, 0);
      for (const index of [3, 5, 6]) {
        await other.locator(".order select").first().selectOption({ index });
        await collect();
      }
    }
    assert.match(
      pile.find((sheet) => sheet.includes("a4-board")).replace(/<[^>]*>/g, " "),
      /1\s+2\s+3\s+4\s+5\s+6\s.*7\s+8\s+9\s+10\s+11\s+12/s,
    );
    await other.locator(".pile").evaluate((element, sheets) => (element.innerHTML = sheets.join("")), pile);
    assert.deepEqual([pile.length, await printedPages(other)], [45, 45]);
    await other.close();
  });

  await t.test("a score sheet, filled in and typed as it says, is read as the same game", async () => {
    await init();
    await check(page, "Score sheet");
    for (const [index, rules] of ["oware", "ouri-pt", "mancala", "kalah"].entries()) {
      await chooseGame(index);
      const example = await page.locator(".read-back pre").textContent();
      assert.equal(Game.fromRecord(example, { rules }).position(), playedOut(rules, [1, 1, 5, 6]).game.position());

      const numbers = await page.getByRole("rowheader").allTextContents();
      const { game, turns } = playedOut(rules);
      assert.ok(turns.length <= 2 * numbers.length, rules);
      const rows = numbers.map((number, row) => [number, ...turns.slice(2 * row, 2 * row + 2).map(String)].join(" "));
      const typed = rows.slice(0, Math.ceil(turns.length / 2)).join("\n");
      assert.equal(Game.fromRecord(typed, { rules }).position(), game.position(), typed);
    }
  });

  await t.test("the board asks for the game's beans, and its houses print large enough to hold them", async () => {
    await check(page, "Board");
    await chooseGame(2);
    assert.match(await page.locator(".tips").textContent(), /36 beans: put 3 in each house.*12 eggs/s);
    await page.emulateMedia({ media: "print" });
    const { width, height } = await page.locator(".house").first().boundingBox();
    assert.ok((Math.min(width, height) * 25.4) / 96 >= 30);
    await page.emulateMedia({ media: null });
  });

  await t.test("the page is accessible, in light and dark and on a phone", async () => {
    await check(page, "Worksheet");
    await assertFitForEveryone(page);
  });
});

test("an activity's puzzles lead to their worksheet", async (t) => {
  const page = await openAtSchool(site, t, "teachers.html?puzzles=mancala.take.1.9-12");
  await page.getByRole("link", { name: "Print these same puzzles" }).click();
  await page.getByRole("heading", { name: "Classroom Mancala: puzzles" }).waitFor();
  assert.deepEqual((await page.locator(".goal b").allInnerTexts()).slice(0, 4), ["9", "10", "11", "12"]);
});
