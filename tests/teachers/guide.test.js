import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { readSettings } from "../../www/src/settings/read.ts";
import { orderQuery, readOrder } from "../../www/src/teachers/paper/order.ts";
import { useSite } from "../support/browser.js";
import { assertFitForEveryone, check, field, linkSettings, openAtSchool, SCHOOL, scan, select } from "./support.js";

const site = useSite();

test("the guide's page", async (t) => {
  const page = await openAtSchool(site, t, "guide.html?rules=kalah.capture-none");

  await t.test("says that it is not written for other house rules", () =>
    page.getByText("not written for your house rules. They are shown for Kalah").waitFor(),
  );

  await t.test("links only to pages, tasks and print-outs that exist, in the game chosen", async () => {
    await init();
    for (const [game, rules] of [
      ["Oware", "oware"],
      ["São Paulo’s Awelé", "oware.empty-forbidden"],
      ["Kalah", "kalah"],
      ["Portuguese Ouri", "ouri-pt"],
      ["Classroom Mancala", "mancala"],
    ]) {
      await check(page, game);
      const links = await page.locator("main a[href]").evaluateAll((all) => all.map((it) => it.href));
      const own = links.filter((link) => link.startsWith(SCHOOL)).map((link) => new URL(link));
      const to = (name) => own.filter(({ pathname }) => pathname.endsWith(`/${name}.html`));
      const queries = (name) => to(name).map(({ searchParams }) => Object.fromEntries(searchParams));
      assert.deepEqual([to("teachers").length, to("tournament").length, to("class").length], [6, 1, 3]);
      for (const { pathname } of own) assert.ok(existsSync(`dist/site/${basename(pathname)}`), pathname);
      const ids = await page.locator("[id]").evaluateAll((all) => all.map(({ id }) => `#${id}`));
      for (const { hash } of to("guide")) assert.ok(ids.includes(hash), hash);
      for (const query of [...queries("teachers"), ...queries("tournament")])
        assert.deepEqual([query.rules, readSettings(query).bad], [rules, []]);
      for (const query of queries("paper")) {
        const { sheet, puzzles } = orderQuery(readOrder(query));
        assert.deepEqual([query.rules, query.sheet, query.puzzles], [rules, sheet, query.puzzles && puzzles]);
      }
      assert.equal(await page.getByText("have not seen the book’s rules").count(), Number(rules.includes(".")));
    }
  });

  await t.test("projects a question, and hands a session to the task's page", async () => {
    const session = page.locator(".session").nth(2);
    await session.getByRole("button", { name: "Project the question" }).click();
    const board = page.getByRole("dialog", { name: /Which captures more/ }).getByRole("img");
    assert.ok((await board.boundingBox()).width > 0.7 * page.viewportSize().width);
    await page.keyboard.press("Escape");
    await session.getByRole("link", { name: "Set this task" }).click();
    const { heading, lesson, puzzles } = await linkSettings(page);
    assert.deepEqual(
      [heading, lesson, puzzles],
      ["Session 3: Capture and finish", "mancala-capture,mancala-ending", "mancala.take.1.4"],
    );
    await page.getByRole("link", { name: "Guide", exact: true }).click();
    await page.getByRole("heading", { name: "Session 2: Play again" }).waitFor();
  });

  await t.test("hides the answers again after printing", async () => {
    await page.pdf();
    assert.equal(await page.locator("details[open]").count(), 0);
  });

  await t.test("is in Portuguese too, and says who wrote it", async () => {
    await select(page, "Language of this page", "Português (Portugal)");
    await page.getByRole("heading", { name: "Seis aulas" }).waitFor();
    assert.match(await page.getByRole("contentinfo").textContent(), /escritas por um modelo de IA/);
  });

  await t.test("is accessible, in light and dark and on a phone", () => assertFitForEveryone(page));
});

test("a guide that pupils cannot reach says so, and prints its codes once it has the school's address", async (t) => {
  const page = await site.newPage(t);
  await page.goto(`${site.address}guide.html`);
  const warning = page.getByText("it works only on this computer");
  const codes = page.locator(".session > .on-paper > *");
  await warning.waitFor();
  assert.equal(await codes.count(), 0);
  await field(page, "Address of the Sementes site").fill(SCHOOL);
  await warning.waitFor({ state: "detached" });
  await page.reload();
  await page.emulateMedia({ media: "print" });
  assert.equal((await scan(page, codes.first())).split("?")[0], `${SCHOOL}index.html`);
  assert.equal(await codes.count(), 6);
});
