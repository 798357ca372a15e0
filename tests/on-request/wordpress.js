// Every way onto a page of a real WordPress, as its administrator, an author and a visitor meet it. The tests go in order.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchChromium } from "../../scripts/chromium.ts";
import { playableHouses, pressHouse, SIDEWAYS } from "../support/browser.js";
import { shownBoard } from "../support/host.js";
import { toStep } from "../teachers/support.js";
import { PASSWORD, startWordPress } from "./wordpress-server.js";

const HEADING = `5.º "B" & 'C' <3 <b>[gallery]</b> &amp; \\n -- $1 :)`;
let wordPress, browser, admin, author;

async function newPage(options = {}) {
  const context = await browser.newContext({ baseURL: wordPress.address, locale: "en", ...options });
  context.setDefaultTimeout(90_000);
  await context.route(
    ({ origin }) => `${origin}/` !== wordPress.address,
    (route) => route.abort(),
  );
  return context.newPage();
}

async function logIn(name) {
  const page = await newPage();
  await page.request.post("wp-login.php", { form: { log: name, pwd: PASSWORD }, maxRedirects: 0 });
  return page;
}

before(async () => {
  wordPress = await startWordPress();
  browser = await launchChromium();
  [admin, author] = [await logIn("admin"), await logIn("author")];
});
after(async () => {
  await browser?.close();
  await wordPress?.stop();
});

/** Posts as the editor does, so that WordPress filters it by who the user is. */
async function post(user, path, options) {
  const nonce = await (await user.request.get("wp-admin/admin-ajax.php?action=rest-nonce")).text();
  return (await user.request.post(`?rest_route=/wp/v2/${path}&_wpnonce=${nonce}`, options)).json();
}

async function publishAndVisit(user, block, content, options) {
  const data = { title: "Jogo", status: "publish", content: `<!-- wp:${block} -->${content}<!-- /wp:${block} -->` };
  const visitor = await newPage(options);
  await visitor.goto((await post(user, "posts", { data })).link);
  return visitor;
}

async function assertInColumn(visitor, selector) {
  const [column, box] = await Promise.all(
    ["h1.wp-block-post-title, .entry-content", selector].map((each) => visitor.locator(each).last().boundingBox()),
  );
  const width = Math.min(column.width, 650);
  assert.deepEqual([box.x, box.width].map(Math.round), [column.x + (column.width - width) / 2, width].map(Math.round));
}

async function assertPlays(game) {
  await game.locator("[data-house]").first().waitFor();
  const before = await shownBoard(game);
  await pressHouse(game, 1);
  await game.locator(".board-view table").filter({ hasNotText: before }).waitFor({ state: "attached" });
  assert.notEqual(await shownBoard(game), before);
}

async function waitForTurn(page) {
  await page.locator("[data-house]:not([aria-disabled=true])").first().waitFor();
  return page;
}

async function openTeachersPage(user) {
  await user.goto("wp-admin/profile.php");
  await user.locator("#adminmenu").getByRole("link", { name: "Sementes" }).click();
  await user.locator(".task-steps").waitFor();
}

/** Goes to the task's last step, and unfolds what it has for a site. */
async function showSnippets(page) {
  await toStep(page, 3);
  await page.locator("details.for-site").evaluate((fold) => fold.setAttribute("open", ""));
}

test("the plugin installs by upload, and a page without a game gets no script", async () => {
  await admin.goto("wp-admin/plugin-install.php?tab=upload");
  await admin.locator("#pluginzip").setInputFiles("dist/sementes-wordpress.zip");
  await admin.getByRole("button", { name: "Install Now" }).click();
  await admin.getByRole("link", { name: "Activate Plugin" }).click();
  await admin.getByText("Plugin activated").waitFor();
  assert.doesNotMatch(await (await admin.request.get("?p=1")).text(), /sementes/i);
});

test("an author sets up blocks in their own language, and each keeps its game", async () => {
  const openEditor = async (path) => {
    await author.goto(`wp-admin/${path}`);
    await author.locator(".editor-post-title").waitFor();
    await author.evaluate(() => wp.data.dispatch("core/preferences").set("core/edit-post", "welcomeGuide", false));
  };
  await openEditor("post-new.php");
  await author.locator(".editor-post-title").fill("Mancala no 5.º B");
  await author.keyboard.press("Enter");
  await author.keyboard.type("/mancala");
  await author.getByRole("option", { name: "Sementes" }).filter({ hasNotText: "diagrama" }).click();
  const field = (label) => author.locator(".block-editor-block-inspector").getByLabel(label, { exact: true });
  await field("Lições").selectOption("oware-sow");
  await field("Jogo").selectOption("Mancala");
  assert.equal(await field("Lições").inputValue(), "");
  await field("Adversário").selectOption("human");
  await field("Velocidade").selectOption("instant");
  await field("Título (opcional)").fill(HEADING);
  await author.frameLocator("iframe[title=Sementes]").getByText(HEADING).last().waitFor();
  await author.keyboard.press("Control+Shift+D");
  await author.locator("iframe[title=Sementes]").nth(1).waitFor();
  await author.locator(".editor-post-publish-panel__toggle").click();
  await author.locator(".editor-post-publish-panel .editor-post-publish-button").click();
  await author.locator(".post-publish-panel__postpublish").waitFor();
  const id = await author.evaluate(() => wp.data.select("core/editor").getCurrentPostId());

  await openEditor(`post.php?post=${id}&action=edit`);
  await author.locator("[data-type='sementes/game']").first().click();
  assert.equal(await field("Título (opcional)").inputValue(), HEADING);

  const visitor = await newPage();
  await visitor.goto(`?p=${id}`);
  const games = [0, 1].map((index) => visitor.locator("sementes-game").nth(index));
  assert.match(await visitor.locator("script[src*=sementes]").getAttribute("src"), /sementes\.js\?ver=[\da-f]{12}$/);
  assert.equal(await games[0].getAttribute("heading"), HEADING);
  await assertInColumn(visitor, "sementes-game");
  await assertPlays(games[0]);
  await pressHouse(games[1], 2);
  await games[1].getByText("North, your turn").first().waitFor();
  const boards = await Promise.all(games.map(shownBoard));
  assert.notEqual(boards[0], boards[1]);
  await visitor.reload();
  assert.deepEqual(await Promise.all(games.map(shownBoard)), boards);
});

test("an author pastes a board's code into its block, and a visitor gets the board alone", async () => {
  await author.goto("wp-admin/post-new.php");
  await author.locator(".editor-post-title").fill("Um diagrama");
  await author.keyboard.press("Enter");
  await author.keyboard.type("/diagrama");
  await author.getByRole("option", { name: "Sementes: diagrama" }).click();
  const field = (label) => author.locator(".block-editor-block-inspector").getByLabel(label, { exact: true });
  await field("Colar um código").fill(
    '<sementes-board rules="kalah.capture-none" moves="Aa" marks="S3"></sementes-board>',
  );
  assert.equal(await field("Jogo").inputValue(), "kalah.capture-none");
  await author.frameLocator("iframe[title=Sementes]").getByText("0/2").waitFor();
  const content = await author.evaluate(() => wp.data.select("core/editor").getEditedPostContent());

  const visitor = await newPage();
  await visitor.goto((await post(author, "posts", { data: { title: "Diagrama", status: "publish", content } })).link);
  await visitor.locator("sementes-board").getByText("0/2").waitFor();
  assert.match(await visitor.locator("script[src*=sementes]").getAttribute("src"), /sementes-board\.js/);
});

test("wp-admin leads an author to the teachers' page, whose shortcode they can publish", async () => {
  await openTeachersPage(author);
  assert.equal(await author.locator("html").getAttribute("lang"), "pt-PT");
  await toStep(author, 2);
  await author.locator("#heading").fill(HEADING);
  await showSnippets(author);
  const shortcode = await author.locator("#shortcode").inputValue();
  const visitor = await publishAndVisit(author, "shortcode", shortcode);
  assert.equal(await visitor.locator("sementes-game").getAttribute("heading"), HEADING);
  await visitor.locator("sementes-game h2").waitFor();
  await assertInColumn(visitor, "sementes-game");

  const typed = await publishAndVisit(author, "paragraph", '<p>[sementes rules="mancala" level="2"]</p>');
  await assertPlays(typed);
  await typed.getByText("Level 2").first().waitFor();
});

test("without the plugin's help, sementes.html in the media library is framed in the column, and fits a phone held sideways", async () => {
  await admin.goto("wp-admin/media-new.php?browser-uploader");
  await admin.locator("#async-upload").setInputFiles("dist/sementes.html");
  await admin.locator("#html-upload").click();
  await admin.waitForURL(/upload\.php/);
  const [{ source_url: uploaded }] = await (await admin.request.get("?rest_route=/wp/v2/media")).json();
  await admin.goto("wp-content/plugins/sementes/site/teachers.html?rules=mancala&ask=off");
  await showSnippets(admin);
  await admin.locator("#address").fill(uploaded);
  const snippet = await admin.locator("#iframe").inputValue();
  assert.equal((await admin.request.get(await admin.locator("#link").inputValue())).status(), 200);

  const visitor = await publishAndVisit(admin, "html", snippet);
  await assertInColumn(visitor, "iframe");
  await assertPlays(visitor.frame({ url: /uploads/ }));
  const phone = await publishAndVisit(admin, "html", snippet, SIDEWAYS);
  assert.equal((await playableHouses(phone.frame({ url: /uploads/ }))).length, 6);
  assert.ok((await phone.locator("iframe").boundingBox()).height <= SIDEWAYS.viewport.height);
});

test("the script snippet plays for an administrator, and where it is stripped only a link is left", async () => {
  const teacher = await newPage();
  await teacher.goto("wp-content/plugins/sementes/site/teachers.html?ask=off");
  await showSnippets(teacher);
  const snippet = await teacher.locator("#script").inputValue();
  const whole = await publishAndVisit(admin, "html", snippet);
  await assertPlays(whole);
  await assertInColumn(whole, "sementes-game");

  const stripped = await publishAndVisit(author, "html", snippet);
  assert.equal(await stripped.locator(".entry-content").innerText(), "Sementes");
  await stripped.locator(".entry-content a").click();
  await assertPlays(stripped);
});

const skip = !process.env.AUTOPTIMIZE && "AUTOPTIMIZE does not name that plugin's folder";

test("with Autoptimize minifying the scripts, a game and a board are as they were", { skip }, async () => {
  const visit = async () => {
    const codes = '[sementes opponent="human" speed="instant" pupil="ask"] [sementes-board moves="Ca"]';
    const visitor = await publishAndVisit(author, "shortcode", codes);
    await visitor.locator("sementes-game .sheet").waitFor();
    await visitor.locator("sementes-board").getByText("0/2").waitFor();
    const markup = await visitor
      .locator("sementes-game .sheet, sementes-board .stepper")
      .evaluateAll((parts) => parts.map((part) => part.outerHTML.replace(/<!--.*?-->/g, "")));
    return { visitor, markup };
  };
  const plain = await visit();
  wordPress.addPlugin(process.env.AUTOPTIMIZE, "autoptimize", { autoptimize_js: "on", autoptimize_js_aggregate: "on" });
  const { visitor, markup } = await visit();
  assert.equal(await visitor.locator("script[src*='plugins/sementes']").count(), 0);
  assert.deepEqual(markup, plain.markup);
  await assertPlays(
    await publishAndVisit(author, "shortcode", '[sementes first="north" speed="instant"]').then(waitForTurn),
  );
});

test("PHP had no complaint of the plugin", () => {
  assert.deepEqual(
    wordPress.errors().filter((line) => /sementes[/\\]|Sementes/.test(line)),
    [],
  );
});
