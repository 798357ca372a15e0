// Save and open: links, files, drops and pastes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertShows } from "../support/board.js";
import { assertAccessible, goTo, PHONE, press, pressHouse, says, useSite } from "../support/browser.js";

const site = useSite();
const TWO = { opponent: "human" };
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const MARKUP = "<img src=x onerror=alert(1)>";
const notes = (page, text) => page.locator(".note", { hasText: text }).waitFor();
const pick = (page, buffer) => page.locator("[type=file]").setInputFiles({ name: "a.ogn", mimeType: "", buffer });

async function copyLink(page) {
  await goTo(page, "Save and open");
  await press(page, "Copy link");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

function drop(page, ...files) {
  return page.locator(".frame").evaluate((frame, texts) => {
    const dataTransfer = new DataTransfer();
    for (const text of texts) dataTransfer.items.add(new File([text], "a.ogn"));
    frame.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, composed: true, cancelable: true }));
  }, files);
}

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+V");
}

test("two people play by sending a link back and forth, and no link harms another game", async (t) => {
  const page = await site.open(t, TWO, CLIPBOARD);
  const home = page.url();
  await pressHouse(page, 3);
  await page.goto(await copyLink(page));
  await assertShows(page, "C");
  await pressHouse(page, 1);
  await page.reload();
  await assertShows(page, "C a");
  const answer = await copyLink(page);
  await page.reload();
  await press(page, "The link’s game");
  await assertShows(page, "C");
  await paste(page, `É a tua vez? ${answer}. Até já`);
  await notes(page, "Game opened");
  await assertShows(page, "C a");

  await page.goto(answer);
  await assertShows(page, "C a");
  await page.goto(answer.slice(0, -1));
  await notes(page, "The link is cut short");
  await page.goto(home);
  await assertShows(page, "C a");
  await goTo(page, "My games");
  await page.locator(".item-card").first().waitFor();
  assert.equal(await page.locator(".item-card").count(), 2, "the game, and the one begun again from the first link");

  await paste(page, `TPC: ${site.address}?rules=mancala&opponent=human!`);
  await assertShows(page, '[Variant "Mancala"] *');
  await paste(page, "1. 1 1");
  await notes(page, "opened as Classroom Mancala");
  await assertShows(page, '[Variant "Mancala"] A a');
});

test("a game against Tux is saved with its names, and opens again as it was", async (t) => {
  const page = await site.open(t, { rules: "mancala", level: "2" }, PHONE);
  await pressHouse(page, 4);
  await goTo(page, "Save and open");
  await page.getByLabel("Your name").fill('Inês "A"');
  await page.getByText("See the record").click();
  await assertAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download .ogn")]);
  assert.match(download.suggestedFilename(), /^mancala-Inês-A-\d{4}-\d\d-\d\d\.ogn$/);
  const file = readFileSync(await download.path());
  assert.match(String(file), /\[South "Inês \\"A\\""\]\n\[North "Tux"\]/);

  await page.goto(site.address);
  await goTo(page, "Save and open");
  await pick(page, Buffer.from(`\ufeff${file}`, "utf16le"));
  await assertShows(page, '[Variant "Mancala"] D');
  assert.equal(await page.locator(".titles p").innerText(), "Tux · Level 2");
});

test("what cannot be opened says why in the pupil's language, and leaves the game as it was", async (t) => {
  const page = await site.open(t, { ...TWO, lang: "pt-PT", lock: "rules" });
  await pressHouse(page, 3);
  for (const [files, message] of [
    [["1. A a\n2. A"], "Linha 2, «2. A»: essa casa está vazia."],
    [[`1. A a 2. B b 3. C c 4. ${MARKUP}`], "«<img»: isto não é uma jogada"],
    [['[FEN "4-4-S"]'], "Uma posição tem 15 partes"],
    [["Bom dia"], "Não há nenhum jogo"],
    [["PK\u0003\u0004"], "não é de texto simples"],
    [[" ".repeat(2 ** 20 + 9)], "até 1 MB"],
    [["A", "B"], "um ficheiro de cada vez"],
    [['[Variant "Kalah"] A'], "O professor escolheu outras regras"],
  ]) {
    await drop(page, ...files);
    await notes(page, message);
    await assertShows(page, "C");
  }
  assert.equal(await page.locator(".note").count(), 1);
});

test("several games offer a choice, names and comments stay text, and the earlier game is a press away", async (t) => {
  const page = await site.open(t, TWO);
  await pressHouse(page, 3);
  await goTo(page, "Save and open");
  await page.getByLabel("paste a record").fill(`[South "Ana"] A\n[North "${MARKUP}"] B { ${MARKUP} }`);
  await press(page, "Open");
  await assertAccessible(page);
  await press(page, "Back");
  assert.match(await page.getByLabel("paste a record").inputValue(), /^\[South "Ana"\]/);
  await press(page, "Open");
  await page.getByRole("button", { name: MARKUP }).click();
  await assertShows(page, "B");
  await says(page, `${MARKUP}, your turn`);
  await press(page, "Back to my game");
  await assertShows(page, "C");

  await goTo(page, "My games");
  await press(page.locator(".item-card", { hasText: MARKUP }), "Continue");
  await goTo(page, "Save and open");
  assert.ok((await page.locator("details textarea").inputValue()).includes(`B { ${MARKUP} }`));
  assert.equal(await page.locator("img").count(), 0);
});

test("on a school's own page a game travels as a code, and only a paste inside the element is ours", async (t) => {
  const page = await site.newPage(t, CLIPBOARD);
  const body = '<script src="/sementes.js"></script><sementes-game game="1042zp698p" lang="en"></sementes-game>';
  await page.route("**/school", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site.address}school`);
  await assertShows(page, "FfEbB");
  await paste(page, "A");
  await goTo(page, "Save and open");
  assert.equal(await page.getByLabel("Game code").inputValue(), "1042zp698p");
  await paste(page, "1230n1jii");
  await assertShows(page, '[Variant "Mancala"] D F a B');
});
