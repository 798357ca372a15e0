// The element and the pages, as each release offered them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { heard, pressHouse, useSite } from "../support/browser.js";
import { element, openSchoolPage } from "../support/host.js";
import { assertBecomes, assertPosition, setAttributes } from "./boards.js";
import { assertHasAll, assertKeeps, courseOf, sample } from "./samples.js";
import * as screens from "./screens.js";

const site = useSite();
const TWO_PUPILS = { opponent: "human", speed: "instant" };
const LAST_MOVE = { rules: "kalah", position: "0-0-0-0-0-1-0-0-0-0-0-2-20-1-S" };
const FIRST_PUZZLE = "0-4-0-2-4-2-0-1-0-4-3-3-12-13-S";

const words = (text) => text.split(" ");

/** The values at one index are given together, so they suit each other. */
const VALUES = {
  rules: words("kalah mancala kalah oware ouri-pt"),
  seeds: words("3 5 6 4"),
  first: words("south north"),
  position: [LAST_MOVE.position],
  game: ["1042zp698p", "1042ZP698P"],
  lesson: [
    "all",
    ...words("sow count harvest chain win lap forfeit feed cycle defend plan").map((name) => `oware-${name}`),
    ...words("sow oasis count again capture ending defend plan").map((name) => `mancala-${name}`),
  ],
  puzzles: [
    ...words("take.any defend.any plan.any ending.any any.1 any.2 any.3 any.4").map((kind) => `oware.${kind}.10`),
    ...words("again combo ending any").map((theme) => `mancala.${theme}.any.10`),
  ],
  opponent: words("tux human"),
  level: words("1 2 3 4 5 6 7 8 9 10"),
  lang: words("pt-PT pt-BR en pt en-GB"),
  speed: words("slow normal fast instant"),
  sound: words("on off"),
  voice: words("off on"),
  show: ["all", "none", "landing,danger"],
  counts: words("on off"),
  menu: words("full small"),
  pupil: ["ask"],
  seat: words("south north"),
  aids: ["all", "none", "hint,landing,danger,undo", "hint undo"],
  lock: ["all", "none", "rules,seeds,opponent,level,first,position,lang,speed,sound"],
};

test("the element", async (t) => {
  const page = await openSchoolPage(t, site, element(TWO_PUPILS), { viewport: { width: 800, height: 700 } });
  const game = page.locator("sementes-game");

  await t.test("is a block with six numbers in an open shadow root, and sends both events", async () => {
    await pressHouse(page, 3);
    const numbers = await game.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll("[data-house]")].map((each) => `${each.localName} ${each.dataset.house}`),
    );
    assert.deepEqual(
      numbers.sort(),
      [1, 2, 3, 4, 5, 6].map((house) => `button ${house}`),
    );
    assertKeeps(await game.boundingBox(), { width: (await page.locator("body").boundingBox()).width, height: 680 });

    await page.evaluate(() => {
      window.areComposed = [];
      for (const type of ["move", "gameover"]) addEventListener(type, (event) => areComposed.push(event.composed));
    });
    await setAttributes(page, { ...TWO_PUPILS, ...LAST_MOVE });
    await assertPosition(page, LAST_MOVE.position);
    await pressHouse(page, 6);
    await assertBecomes(() => page.evaluate(() => areComposed), [true, true]);
    assertKeeps(await heard(page, "move"), [
      { side: "south", house: 3, position: "4-4-0-5-5-5-5-4-4-4-4-4-0-0-N" },
      { side: "south", house: 6 },
    ]);
    assertKeeps(await heard(page, "gameover"), [{ winner: "south", reason: "empty-row", south: 21, north: 3 }]);
  });

  await t.test("takes its colours and font from the page", async () => {
    const colours = words("background text accent south north").map((name, index) => [name, `rgb(1, 2, ${index})`]);
    const properties = [...colours, ["font", "Georgia"]];
    const content = `sementes-game { ${properties.map(([name, value]) => `--sementes-${name}: ${value};`).join("")} }`;
    await page.addStyleTag({ content });
    const unused = ({ shadowRoot }, given) => {
      const styles = [...shadowRoot.querySelectorAll("*")].map((part) => getComputedStyle(part));
      const used = styles.map((it) => [it.color, it.background, it.borderColor, it.boxShadow, it.fill, it.font]).join();
      return given.filter(([, value]) => !used.includes(value));
    };
    await assertBecomes(() => game.evaluate(unused, properties), []);
  });

  await t.test("obeys its attributes", async () => {
    await setAttributes(page, { ...TWO_PUPILS, rules: "mancala", seeds: 5, first: "north", heading: "<b>5.º B</b>" });
    await assertPosition(page, "5-5-5-5-5-5-5-5-5-5-5-5-0-0-N");
    await page.getByText("<b>5.º B</b>").first().waitFor();
    await pressHouse(page, 1);
    assert.equal((await heard(page, "move")).at(-1).side, "north");
    assert.deepEqual([await screens.offersUndo(page), await screens.mayChangeRules(page)], [true, true]);

    await setAttributes(page, { rules: "mancala", level: 6, aids: "hint", lock: "rules" });
    await assertPosition(page, "3-3-3-3-3-3-3-3-3-3-3-3-0-0-S");
    assert.equal(await screens.opponentShown(page), 6);
    assert.deepEqual([await screens.offersUndo(page), await screens.mayChangeRules(page)], [false, false]);

    await setAttributes(page, { puzzles: "oware.take.any.10" });
    await assertPosition(page, FIRST_PUZZLE);
  });

  await t.test("opens every link whole", async () => {
    for (const [name, { query, ...course }] of Object.entries({ ...sample("0.1.0/links"), ...sample("0.2.0/links") })) {
      const settings = Object.fromEntries(new URLSearchParams(query));
      await setAttributes(page, settings);
      await assertPosition(page, course.position);
      assert.equal(await screens.opponentShown(page), Number(settings.level) || "human", name);
      assertKeeps(courseOf(await screens.recordShown(page)), course, name);
    }
  });

  await t.test("takes every value of every setting, and names a bad one", async () => {
    assertHasAll(await game.evaluate((it) => it.constructor.observedAttributes), sample("0.2.0/surface").settings);
    const names = Object.keys(VALUES);
    const refused = async (settings) => {
      await setAttributes(page, settings);
      return game.evaluate(screens.refusedAmong, names);
    };
    for (let index = 0; index < VALUES.lesson.length; index++) {
      const settings = Object.entries(VALUES).flatMap(([name, values]) =>
        values[index] ? [[name, values[index]]] : [],
      );
      assert.deepEqual(await refused(Object.fromEntries(settings)), [], String(settings));
    }
    assert.deepEqual(await refused(Object.fromEntries(names.map((name) => [name, "nonsense"]))), names);
  });
});

test("the pages", async (t) => {
  const page = await site.newPage(t);
  const open = (name, query) => page.goto(`${site.address}${name}.html?${new URLSearchParams(query)}`);
  const assertSpeaks = (language) => assertBecomes(() => page.locator("html").getAttribute("lang"), language);
  const GAME = {
    ...{ rules: "kalah", seeds: "5", first: "north", opponent: "tux", level: "3", speed: "fast", sound: "off" },
    ...{ heading: "5.º B", aids: "hint,undo", lock: "rules,level" },
  };

  await t.test("the site and the single file pass their parameters to the game", async () => {
    const given = { ...GAME, ...LAST_MOVE, lang: "pt-BR", game: "1042zp698p", lesson: "all", puzzles: "oware.any.1.3" };
    for (const name of ["index", "sementes"]) {
      await open(name, given);
      await assertSpeaks("pt-BR");
      const attributes = (it) => Object.fromEntries([...it.attributes].map(({ name, value }) => [name, value]));
      assertKeeps(await page.locator("sementes-game").evaluate(attributes), given);
    }
  });

  await t.test("teachers.html makes a link of its parameters", async () => {
    for (const given of [GAME, LAST_MOVE, { lesson: "mancala-again" }, { puzzles: "oware.defend.2.5" }]) {
      await open("teachers", given);
      assertKeeps(Object.fromEntries(new URL(await screens.teachersLink(page)).searchParams), given);
    }
    await open("teachers", { lang: "pt-BR" });
    await assertSpeaks("pt-BR");
  });

  const WORKSHEET = "sheet=worksheet&rules=oware&theme=any&grade=any";
  for (const [name, queries] of Object.entries({
    paper: [
      WORKSHEET,
      WORKSHEET.replace("theme=any", "theme=defend"),
      WORKSHEET.replace("grade=any", "grade=2"),
      ...["sheet=rules&rules=oware", "sheet=rules&rules=kalah", "sheet=board&rules=oware"],
    ],
    guide: ["rules=oware", "rules=mancala"],
  })) {
    await t.test(`each parameter of ${name}.html changes what it shows`, async () => {
      const shown = new Set();
      for (const query of queries) {
        await open(name, `${query}&lang=pt-BR`);
        await page.getByRole("heading").nth(1).waitFor();
        await assertSpeaks("pt-BR");
        shown.add(await page.locator("body").innerText());
      }
      assert.equal(shown.size, queries.length);
    });
  }
});
