import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { assertAccessible, heard, press, pressHouse, says, useSite } from "../support/browser.js";
import {
  assertFitForEveryone,
  check,
  field,
  link,
  linkSettings,
  openAtSchool,
  openTab,
  optionsOf,
  SCHOOL,
  scan,
  select,
  tickBox,
  toStep,
  translate,
  unfold,
} from "./support.js";

const site = useSite();
const TITLE = `5.º "A" & <b>B</b> </script><!-- 'ç' $& #?=`;

const shows = (page, text) => page.getByText(text).first().waitFor();
const attributes = (page) =>
  page.locator("sementes-game").evaluate((game) => {
    const given = game.constructor.observedAttributes.filter((name) => game.hasAttribute(name));
    return Object.fromEntries(given.map((name) => [name, game.getAttribute(name)]));
  });

async function save(page, t, button) {
  const folder = mkdtempSync(join(tmpdir(), "sementes-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test("every output holds the teacher's choices, and the title stays text", async (t) => {
  const page = await openAtSchool(site, t, "teachers.html");
  await check(page, "Classroom Mancala");
  await select(page, "Level", "3");
  await unfold(page, "How the game starts");
  await check(page, "5");
  await press(page, "Next");
  await field(page, "Title (optional)").fill(TITLE);
  await unfold(page, "Aids");
  await tickBox(page, "Hints");
  await tickBox(page, "Undo");
  await unfold(page, "Language, sound and screen");
  await select(page, "Speed", "Instant");
  await unfold(page, "Lock your choices");
  await tickBox(page, "Level");
  await tickBox(page, "Game");
  await toStep(page, 3);
  await unfold(page, "For the school’s site");
  const chosen = {
    ...{ rules: "mancala", seeds: "5", opponent: "tux", level: "3", first: "south", lang: "en", speed: "instant" },
    ...{ heading: TITLE, aids: "landing,danger", lock: "rules,level" },
  };
  assert.deepEqual(await linkSettings(page), chosen);
  assert.deepEqual(await attributes(page), { ...chosen, sound: "off" });

  const pupil = await page.context().newPage();
  const assertPlays = async (frame) => {
    await pressHouse(frame, 2);
    await says(frame, "Last seed in the oasis!");
    await frame.locator(".header").getByText(TITLE).waitFor();
    assert.deepEqual(await attributes(frame), chosen);
    assert.equal(await frame.getByRole("button", { name: /Undo|Hint/ }).count(), 0);
  };
  const pasteIntoBlog = async (name, path, stripped = /^$/) => {
    const body = `<!doctype html>${(await field(page, name).inputValue()).replace(stripped, "")}`;
    await pupil.route(path, (route) => route.fulfill({ contentType: "text/html; charset=iso-8859-1", body }));
    await pupil.goto(path);
  };

  await t.test("the link", async () => {
    assert.ok((await link(page)).startsWith(`${SCHOOL}index.html?`));
    await pupil.goto(await link(page));
    await assertPlays(pupil);
  });
  await t.test("the iframe", async () => {
    await pasteIntoBlog("Code for a blog or Google Sites (iframe)", "http://blog.test/");
    assert.equal(await pupil.locator("iframe").getAttribute("title"), TITLE);
    await assertPlays(pupil.frameLocator("iframe"));
  });
  await t.test("the iframe fits a phone held sideways, and keeps a size without its style", async () => {
    const size = pupil.viewportSize();
    await pupil.setViewportSize({ width: 740, height: 360 });
    assert.ok((await pupil.locator("div > iframe").boundingBox()).height < 360);
    await pasteIntoBlog("Code for a blog or Google Sites (iframe)", "http://plain-blog.test/", / style=".*?"/);
    const { width, height } = await pupil.locator("iframe").boundingBox();
    assert.ok(width > 700 && height === 600);
    await pupil.setViewportSize(size);
  });
  await t.test("the script", async () => {
    await pasteIntoBlog("Code for a site (script)", "http://other-blog.test/");
    await assertPlays(pupil);
  });
  await t.test("the script's snippet, once an editor has stripped the script", async () => {
    await pasteIntoBlog("Code for a site (script)", "http://strict-blog.test/", /<script.*?<\/script>|<\/?noscript>/g);
    assert.equal((await pupil.locator("body").innerText()).trim(), TITLE);
    assert.equal(await pupil.getByRole("link", { name: TITLE }).getAttribute("href"), await link(page));
  });
  await t.test("the single file", async () => {
    const path = await save(page, t, "Download the single file");
    assert.match(path, /sementes-5-a-b-b-b-script-c\.html$/);
    await pupil.goto(pathToFileURL(path).href);
    assert.equal(await pupil.title(), TITLE);
    await assertPlays(pupil);
  });
  await t.test("the SCORM package", async () => {
    const files = unzipSync(readFileSync(await save(page, t, "Download the SCORM package")));
    const { title, start } = await page.evaluate((text) => {
      const manifest = new DOMParser().parseFromString(text, "text/xml");
      return {
        title: manifest.querySelector("title").textContent,
        start: manifest.querySelector("resource").getAttribute("href"),
      };
    }, strFromU8(files["imsmanifest.xml"]));
    assert.equal(title, TITLE);
    await pupil.route("http://moodle.test/*", (route) => {
      const name = new URL(route.request().url()).pathname.slice(1);
      return route.fulfill({
        body: Buffer.from(files[name]),
        contentType: name.endsWith(".js") ? "text/javascript" : "text/html",
      });
    });
    await pupil.goto(`http://moodle.test/${start}`);
    await assertPlays(pupil);
  });
  await pupil.close();

  await t.test("the QR code, shown for the projector", async () => {
    const expected = await link(page);
    await press(page, "Show the QR code");
    const projector = page.getByRole("dialog", { name: TITLE });
    const code = projector.getByRole("img", { name: "QR code of the link" });
    assert.ok((await code.boundingBox()).height > 0.7 * page.viewportSize().height);
    assert.equal(await scan(page, code), expected);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await projector.waitFor({ state: "detached" });
    assert.equal(await page.locator(":focus").textContent(), "Show the QR code");
  });
  await t.test("a reload", async () => {
    await page.waitForURL(/lock=rules%2Clevel/);
    await page.reload();
    assert.deepEqual(await linkSettings(page), chosen);
    await unfold(page, "For the school’s site");
  });
  await t.test("the clipboard, on plain http", async () => {
    assert.equal(await page.evaluate(() => navigator.clipboard), undefined);
    const copied = await link(page);
    await press(page, "Copy the link");
    await shows(page, "Copied.");
    await field(page, "Address of the Sementes site").selectText();
    await page.keyboard.press("ControlOrMeta+v");
    assert.equal(await field(page, "Address of the Sementes site").inputValue(), copied);
    await field(page, "Address of the Sementes site").fill("https://other.test/");
    assert.equal(await page.getByText("Copied.").count(), 0);
  });
});

test("faults are named, and nothing wrong is handed out", async (t) => {
  const page = await openAtSchool(site, t, "teachers.html?level=99&opponent=human");
  const address = field(page, "Address of the Sementes site");
  const downloads = page.getByRole("button", { name: /^Download/ });
  await shows(page, 'The setting level="99" is not valid');

  await t.test("in a position", async () => {
    await unfold(page, "How the game starts");
    await check(page, "Set one up");
    await field(page, "South: House 1").fill("7");
    await shows(page, "The board has 51 seeds, and needs exactly 48.");
    assert.ok(await page.getByRole("button", { name: "Send" }).isDisabled());
    await field(page, "North: House 2").fill("1");
    await check(page, "North");
    const { position, first } = await linkSettings(page);
    assert.deepEqual([position, first], ["7-4-4-4-4-4-4-1-4-4-4-4-0-0-N", undefined]);

    await unfold(page, "How the game starts");
    for (const [text, cause] of [
      ["4-4-4", "This one has 3."],
      ["4-4-x-4-4-4-4-4-4-4-4-4-0-0-S", "Part 3, “x”, is not a possible number"],
      ["0-0-0-0-0-1-0-0-0-4-0-0-25-18-S", "already over"],
    ]) {
      await field(page, "The position as text").fill(text);
      await shows(page, cause);
    }
    assert.equal(await field(page, "South: Store").inputValue(), "25");
    await check(page, "The usual one");
  });
  await t.test("in an address", async () => {
    await toStep(page, 3);
    await unfold(page, "For the school’s site");
    await address.fill("ftp://school.example/");
    await shows(page, "must start with https:// or http://");
    assert.deepEqual([await field(page, "Link for pupils").count(), await downloads.count()], [0, 2]);
    await address.fill(`school.example/${"folder/".repeat(80)}`);
    await press(page, "Show the QR code");
    await shows(page, "too many for a QR code");
    await page.goBack();
    await address.fill("school.example/games");
    assert.match(await link(page), /^https:\/\/school\.example\/games\/index\.html\?rules=oware/);
    assert.equal(await page.locator(".callout:not(:empty)").count(), 0);
  });
  await t.test("in a browser without WebAssembly", async () => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.reload();
    await shows(page, "needs WebAssembly");
  });
});

test("lessons and puzzles are assigned, with the aids off", async (t) => {
  const page = await openAtSchool(site, t, "teachers.html?rules=mancala&step=whom");
  await unfold(page, "Aids");
  for (const aid of ["Hints", "Where the last seed lands", "Houses in danger", "Undo"]) await tickBox(page, aid);
  await toStep(page, 1);
  await check(page, "Lessons");
  const common = { lang: "en", aids: "none", pupil: "ask" };
  assert.equal((await linkSettings(page)).lesson, "all");
  await tickBox(page, "All lessons, in order");
  await shows(page, "Tick at least one lesson.");
  for (const lesson of ["7. Defend", "5. Capture"]) await tickBox(page, lesson);
  await says(page, "capture");
  assert.equal(await page.evaluate(() => document.activeElement.type), "checkbox");
  assert.deepEqual(await linkSettings(page), { ...common, rules: "mancala", lesson: "mancala-capture,mancala-defend" });

  await check(page, "Puzzles");
  await select(page, "Theme", "Extra turns");
  await select(page, "To number", "5");
  assert.match((await linkSettings(page)).puzzles, /^mancala\.again\.\d\.5$/);
  await says(page, "fall in your oasis");
  await check(page, "Oware");
  assert.ok(!(await optionsOf(page, "Theme")).includes("Extra turns"));
  await select(page, "Theme", "Defend");
  await select(page, "Difficulty", "Easy");
  assert.deepEqual(await linkSettings(page), { ...common, rules: "oware", puzzles: "oware.defend.2.5" });
  await says(page, "Leave me nothing");
  await press(page, "Next ones");
  assert.equal((await linkSettings(page)).puzzles, "oware.defend.2.6-10");
});

test("an activity for the youngest", async (t) => {
  const page = await openAtSchool(site, t, "teachers.html?lesson=oware-sow&aids=undo&step=whom");
  const plain = await linkSettings(page);
  await tickBox(page, "For the youngest");
  const preset = { voice: "on", speed: "slow", show: "landing", menu: "small", aids: "landing,undo" };
  assert.deepEqual(await linkSettings(page), { ...plain, ...preset });
  await tickBox(page, "Ask who is playing");
  await unfold(page, "Language, sound and screen");
  await select(page, "Numbers of seeds", "Hidden: pupils count");
  await select(page, "Pupils’ language", "Português (Brasil)");
  await toStep(page, 3);
  await unfold(page, "For the school’s site");
  await field(page, "Address of the Sementes site").fill(`${SCHOOL}sementes.html`);
  const { pupil: _, ...unasked } = plain;
  const chosen = { ...unasked, ...preset, counts: "off", lang: "pt-BR" };
  assert.deepEqual(await linkSettings(page), chosen);
  const other = await page.context().newPage();

  await t.test("can point to an uploaded single file", async () => {
    assert.ok((await link(page)).startsWith(`${SCHOOL}sementes.html?`));
    assert.match(
      await field(page, "Code for a blog or Google Sites (iframe)").inputValue(),
      /src="[^"]+sementes\.html\?/,
    );
    assert.equal(await field(page, "Code for a site (script)").count(), 0);
  });
  await t.test("outlasts a visit to the other tabs", async () => {
    const before = await link(page);
    for (const tab of ["Guide", "Print", "Task"]) await openTab(page, tab);
    assert.equal(await link(page), before);
  });
  await t.test("is the same from a bookmark, whose page keeps the teacher's language", async () => {
    await other.goto(page.url());
    assert.deepEqual(await linkSettings(other), chosen);
    assert.ok((await link(other)).startsWith(`${SCHOOL}sementes.html?`));
  });
  await t.test("can be edited under a translator, which takes no focus", async () => {
    await toStep(page, 2);
    await field(page, "Title (optional)").pressSequentially("Ana");
    await translate(page);
    await page.keyboard.type(" Nunes");
    assert.equal((await linkSettings(page)).heading, "Ana Nunes");
    await tickBox(page, "For the youngest");
    assert.equal((await linkSettings(page)).voice, undefined);
  });
  await t.test("is a shortcode first, and no download, inside the WordPress plugin", async () => {
    const plugin = other.locator('a[href="sementes-wordpress.zip"]');
    assert.equal(await plugin.count(), 1);
    await other.goto(`${SCHOOL}teachers.html?host=wordpress`);
    await select(other, "Level", "2");
    await openTab(other, "Guide");
    await openTab(other, "Task");
    await toStep(other, 3);
    assert.match(
      await other.locator(".for-site textarea").first().inputValue(),
      /^\[sementes rules="oware" .*level="2".*\]$/,
    );
    assert.equal(await plugin.count(), 0);
  });
});

test("on localhost", async (t) => {
  const pupil = await site.open(t, { opponent: "human" }, { serviceWorkers: "allow" });
  await pressHouse(pupil, 3);
  await says(pupil, "North, your turn");
  await pupil.evaluate(() => navigator.serviceWorker.ready);
  const stored = () => pupil.evaluate(() => ({ ...localStorage }));
  const page = await pupil.context().newPage();
  await page.context().setOffline(true);

  await t.test("the page works offline, and warns that pupils cannot reach it", async () => {
    await page.goto(`${site.address}teachers.html?opponent=human&speed=instant&step=send`);
    await shows(page, "Pupils cannot reach this address");
    assert.ok(readFileSync(await save(page, t, "Download the single file")).length > 100_000);
  });
  await t.test("the preview neither sees nor touches a pupil's game, and takes no focus", async () => {
    const before = await stored();
    await pressHouse(page, 1);
    await says(page, "North, your turn");
    assert.equal((await heard(page, "move"))[0].position, "0-5-5-5-5-4-4-4-4-4-4-4-0-0-N");
    await toStep(page, 1);
    await page.getByRole("radio", { name: "Oware", exact: true }).focus();
    await page.keyboard.press("ArrowDown");
    await says(page, "South, your turn");
    assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Portuguese Ouri");
    assert.deepEqual(await stored(), before);
  });
  await t.test("a snippet is copied through the clipboard API, if the older way fails", async () => {
    await page.evaluate(() => {
      document.execCommand = () => false;
    });
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await toStep(page, 3);
    await press(page, "Copy the iframe code");
    await shows(page, "Copied.");
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^<div><iframe src="http:\/\/localhost/);
  });
  await t.test("the other pages work offline, in the language chosen", async () => {
    await select(page, "Language of this page", "Português (Brasil)");
    assert.equal((await attributes(page)).lang, "pt-BR");
    await page.getByRole("link", { name: "Imprimir" }).click();
    await shows(page, "Awelé (Ouri): gabarito");
    await page.getByRole("link", { name: "Guia" }).click();
    await shows(page, "Quantos anos tem?");
    assert.equal(await page.locator("html").getAttribute("lang"), "pt-BR");
  });
});

test("the address catches up with the form when the browser has refused to change it", async (t) => {
  const page = await openAtSchool(site, t, "teachers.html");
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("More than 100 times in 30 seconds", "SecurityError");
    };
  });
  await check(page, "Kalah");
  assert.equal((await attributes(page)).rules, "kalah");
  await page.evaluate(() => delete history.replaceState);
  await page.waitForURL(/rules=kalah/);
});

test("the page is accessible, in light and dark and on a phone", async (t) => {
  const page = await openAtSchool(site, t, "teachers.html?lang=pt-PT&position=4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
  await says(page, "É a tua vez");
  await assertFitForEveryone(page);
  for (const step of [2, 3]) {
    await toStep(page, step);
    await assertFitForEveryone(page, { isLightToo: false });
  }
  await press(page, "Mostrar o código QR");
  await assertAccessible(page);
});

test("the site carries no engine in a teachers' page, and the game carries no teachers' words", () => {
  const scripts = readdirSync("dist/site").filter((name) => name.endsWith(".js"));
  const holders = (pattern) => scripts.filter((name) => pattern.test(readFileSync(`dist/site/${name}`, "utf8")));
  assert.deepEqual(holders(/"[\w+/]{20000}/), ["sementes-board.js", "sementes.js"]);
  assert.deepEqual(holders(/Google Sites/), ["teachers.js"]);
  assert.deepEqual(holders(/a carton for 12 eggs/), ["paper.js"]);
  assert.deepEqual(holders(/de Voogt/), ["guide.js"]);
});
