// From the teacher's list to the tablets, and back to her spreadsheet, in real browsers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import decodeQR from "qr/decode.js";
import { codeOf } from "../../www/src/features/hand-in/code.ts";
import { assertAccessible, goTo, PHONE, press, pressHouse, useSite } from "../support/browser.js";
import { assertWholeGame, SHORT_GAME } from "../support/host.js";
import { seededRandom } from "../support/random.js";
import { assertFitForEveryone, field, select } from "../teachers/support.js";
import { handIn, randomResults, solved, work } from "./support.js";

const site = useSite();
const PUZZLES = readFileSync("src/teach/puzzles.jsonl", "utf8").trim().split("\n").map(JSON.parse);
const ASSIGNED = PUZZLES.filter((it) => it.rules === "oware" && it.theme === "take" && it.grade === 1).slice(0, 2);
const WEEK_1 = "puzzles=oware.take.1.2&heading=Week+1&task=000001&lock=speed&speed=instant";

const sees = (page, text) => page.getByText(text).first().waitFor();
const names = (page) => page.locator(".pupils .tile").allInnerTexts();
const marks = (page) =>
  page
    .locator(".skills tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [
        row.cells[0].textContent.trim(),
        ...[...row.querySelectorAll(".mark")].map(({ title }) => title),
      ]),
    );

async function solve(page, { position, solution }, isMissed) {
  const right = "ABCDEF".indexOf(solution[0]) + 1;
  await page.locator(".practice .message:not(.good, .even)").waitFor();
  if (isMissed) {
    await pressHouse(page, position.split("-").findIndex((seeds, index) => seeds > 0 && index + 1 !== right) + 1);
    await press(page, "Try again");
  }
  await pressHouse(page, right);
  await page.locator(".practice .message.good").waitFor();
  await page.locator(".button.primary").click();
}

/** The text of the QR code on show, from its squares. `scanning.test.js` goes through a camera. */
async function scan(page) {
  const [box, path] = await page
    .locator(".qr")
    .last()
    .evaluate((svg) => [svg.viewBox.baseVal.width, svg.lastElementChild.getAttribute("d")]);
  const dark = new Set(path.match(/\d+ \d+/g));
  const size = 4 * box;
  const shade = (pixel) => (dark.has(`${(pixel % size) >> 2} ${Math.floor(pixel / size) >> 2}`) ? 0 : 255);
  return decodeQR({
    width: size,
    height: size,
    data: Uint8Array.from({ length: 3 * size * size }, (_, at) => shade(Math.floor(at / 3))),
  });
}

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await file.path());
}

async function paste(page, text) {
  await field(page, "Paste hand-ins").fill(text);
  await press(page, "Add");
}

/** Makes a class, and gives the link that its QR code holds. */
async function makeClass(page, name, list) {
  await page.goto(`${site.address}class.html?view=new`);
  await field(page, "Name of the class").fill(name);
  await field(page, "Names").fill(list);
  await page.getByRole("button", { name: "Make the class" }).dblclick();
  await press(page, "Pupils");
  await press(page, "Show the QR code");
  const link = await scan(page);
  await page.keyboard.press("Escape");
  await page.locator(".projector").waitFor({ state: "detached" });
  return link;
}

const withTask = (link, task) => link.replace("?", `?${task}&`);

test("two classes with namesakes share a tablet, and every result comes to the right child", async (t) => {
  const teacher = await site.newPage(t, PHONE);
  const [shared, home] = [await site.newPage(t), await site.newPage(t, PHONE)];
  const listB = await makeClass(teacher, "5B", "Ana Silva\nRui Melo");
  const listA = await makeClass(teacher, "5A", "Ana Costa\nAna Reis\nEva Lopes\nRui Sá");
  const sent = {};

  await t.test("children tap their own names, and one who is not on the list joins", async () => {
    assert.deepEqual(await teacher.locator(".which-class option").allInnerTexts(), ["5A", "5B"]);
    await shared.goto(withTask(listB, WEEK_1.replace("000001", "000002")));
    await press(shared, "Ana");
    await solve(shared, ASSIGNED[0], true);
    await goTo(shared, "Hand in");
    sent.anaSilva = await scan(shared);

    await shared.goto(withTask(listA, WEEK_1));
    await sees(shared, "Ana C.");
    assert.deepEqual(await names(shared), ["Ana C.", "Ana R.", "Eva", "Rui", "I’m not on the list", "Guest"]);
    assert.equal(new URL(shared.url()).hash, "");
    await assertAccessible(shared);
    await press(shared, "Ana C.");
    for (const puzzle of ASSIGNED) await solve(shared, puzzle, puzzle === ASSIGNED[1]);
    await press(shared, "Next pupil");
    await shared.reload();
    await goTo(shared, "Play");
    await press(shared, "I’m not on the list");
    await shared.getByRole("textbox").fill("=Zé");
    await press(shared, "Play");
    await solve(shared, ASSIGNED[0]);
    await goTo(shared, "Hand in");
    await press(shared, "Everyone on this device");
    await assertAccessible(shared);
    sent.tablet = await scan(shared);
    assert.match(sent.tablet, /\/class\.html#handin2[a-v\d]+$/);
  });

  await t.test(
    "without the names, a guest says who they are, keeps their work, and shares it in one press",
    async () => {
      await home.addInitScript(() => Object.assign(navigator, { share: async (data) => Object.assign(window, data) }));
      await home.goto(withTask(listA, WEEK_1).split("#")[0]);
      await press(home.locator(".pupils"), "Guest");
      for (const puzzle of ASSIGNED) await solve(home, puzzle, puzzle === ASSIGNED[1]);
      await press(home, "Hand in");
      await press(home, "I’m new");
      await home.getByRole("textbox").fill("Ana");
      await press(home, "Done");
      await press(home, "Send");
      sent.message = await home.evaluate(() => window.text);
    },
  );

  await t.test("the teacher opens one link and pastes the rest, and is asked only about the typed name", async () => {
    await teacher.goto(sent.tablet);
    await sees(teacher, "Received: =Zé, Ana Costa");
    await teacher.waitForURL(({ hash }) => hash === "");
    await paste(teacher, `[9:05] ${sent.message}\n${sent.anaSilva}\n[9:06] ${sent.tablet.slice(0, -9)}`);
    await teacher.locator(".receipt .arrived", { hasText: "5B" }).getByText("Ana Silva").waitFor();
    await assertAccessible(teacher);
    await press(teacher.getByRole("group", { name: "Who is “Ana”?" }), "Ana Reis · 5A");
    await teacher.locator(".questions").waitFor({ state: "detached" });
    await select(teacher, "Your class", "5A");
    await teacher.reload();
    await sees(teacher, "Not handed in: Eva Lopes, Rui Sá");
    assert.deepEqual(await marks(teacher), [
      ["=Zé", "right first time", "not done"],
      ["Ana Costa", "right first time", "right at try 2"],
      ["Ana Reis", "right first time", "right at try 2"],
    ]);
  });

  await t.test("the CSV has them all, and the hardest puzzle goes to the projector", async () => {
    const [, ...rows] = (await download(teacher, "Spreadsheet (CSV)")).toString().trim().split("\r\n");
    assert.deepEqual(
      rows.slice(0, 2).map((row) => row.replace(/,5A,Week 1[^,]*/, "")),
      [`"'=Zé",yes,1,0,1,right first time,not done,`, "Ana Costa,yes,1,1,0,right first time,right at try 2,"],
    );
    await sees(teacher, "2 of 2 got it wrong at first.");
    await teacher.locator(".hardest .button").click();
    await pressHouse(teacher, "ABCDEF".indexOf(ASSIGNED[1].solution[0]) + 1);
    await teacher.locator(".practice .message.good").waitFor();
    await press(teacher, "Close");
    await assertFitForEveryone(teacher);
  });

  await t.test("a pupil's page moves one hand-in to another class, and takes that back", async () => {
    await teacher.getByRole("link", { name: "Ana Reis" }).click();
    await press(teacher, "Move…");
    await select(teacher, "Class", "5B");
    await select(teacher, "Pupil", "Rui Melo");
    await assertFitForEveryone(teacher);
    await press(teacher, "Confirm");
    await sees(teacher, "0 of 1");
    await press(teacher, "Undo");
    await sees(teacher, "1 of 1");
  });

  await t.test(
    "a pupil's link restores her on another tablet, with the task's locks, and deletes nothing",
    async () => {
      for (const page of [teacher, home]) {
        await page.goto(sent.anaSilva);
        await press(page, "Carry on playing here");
        await sees(page, "Are you Ana?");
        assert.equal(new URL(page.url()).searchParams.get("lock"), "speed");
      }
      await press(home, "Yes, bring it");
      await press(home, "No, someone else");
      await goTo(home, "Hand in");
      await press(teacher, "No");
      await teacher.goto(await scan(home));
      await teacher.locator(".receipt").getByRole("link", { name: "Ana Silva" }).click();
      const latest = teacher.getByRole("group", { name: /^Week 1/ }).first();
      await latest.getByRole("img", { name: "right at try 2" }).waitFor();
    },
  );

  await t.test("a game that is set as a task reports its result", async () => {
    await home.goto(withTask(listB, `${SHORT_GAME}&level=2&task=000003`));
    await press(home, "Rui");
    await assertWholeGame(home);
    const [{ south, north }] = await home.evaluate(() => window.heard.gameover.map((each) => each.outcome ?? each));
    await goTo(home, "Hand in");
    await teacher.goto(await scan(home));
    await teacher.getByRole("row", { name: new RegExp(`Rui Melo \\w+ ${south}–${north} \\(level 2\\)`) }).waitFor();
  });

  await t.test("a backup takes the classes to another device, and the reminder goes", async () => {
    await sees(teacher, "No backup has been saved yet.");
    const buffer = await download(teacher, "Save a backup");
    await teacher.getByRole("button", { name: "Save a backup" }).waitFor({ state: "detached" });
    await press(teacher, "Class and backup");
    await sees(teacher, /^Backup saved: 2 classes\.$/);
    await shared.goto(`${site.address}class.html`);
    await shared.getByLabel("Open a backup").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
    await sees(shared, "Handed in: 3 of 5");
  });
});

test("links opened in several tabs at once all count, and a teacher with no list adds the pupils in one press", async (t) => {
  const page = await site.newPage(t);
  const linkOf = (...works) => `${site.address}class.html#${codeOf(handIn(works))}`;
  await page.goto(linkOf(work(1, "Ana"), work(2, "Eva"), { ...work(3, "Rui"), isOnTask: false }));
  await press(page, "I am the teacher: add it");
  await sees(page, "so they were left out: Rui.");
  await press(page, "Add them too");
  await press(page, "Add 3 new pupils to My class");
  await sees(page, "Handed in: 2 of 3");
  const open = async (misses) => (await page.context().newPage()).goto(linkOf(work(1, "Ana", solved(misses))));
  await Promise.all([open({ 1: 0 }), open({ 13: 0 })]);
  await page.getByRole("img", { name: "right first time" }).nth(1).waitFor();
  assert.equal(await page.getByRole("button", { name: "Undo" }).count(), 0);
});

test("Undo is not offered for a deleted class once another tab's change has made it impossible", async (t) => {
  const page = await site.newPage(t);
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(`${site.address}class.html`);
  await press(page, "Make the class");
  await press(page, "Class and backup");
  await press(page, "Delete this class");
  await sees(page, "Deleted: My class.");
  const other = await page.context().newPage();
  await other.goto(`${site.address}class.html#${codeOf(handIn([work(1, "Ana")]))}`);
  await press(other, "I am the teacher: add it");
  await sees(page, "Whose is this hand-in?");
  assert.equal(await page.getByRole("button", { name: "Undo" }).count(), 0);
});

test("a term's work is several QR codes, which the green button goes through", async (t) => {
  const page = await site.newPage(t, PHONE);
  await page.goto(`${site.address}#${codeOf(handIn([work(1, "Ana", randomResults(seededRandom(1), 636))]))}`);
  await press(page, "Yes, bring it");
  await press(page, "Menu");
  assert.equal(await page.getByRole("button", { name: "Hand in" }).count(), 0);
  await press(page, "Ana");
  await press(page, "Send my results");
  const codes = [await scan(page)];
  while ((await page.locator(".hand-in .primary").innerText()) === "Next code") {
    await press(page, "Next code");
    await sees(page, `Code ${codes.length + 1} of`);
    codes.push(await scan(page));
  }
  assert.equal(new Set(codes).size, codes.length);
  await page.goto(codes[0]);
  await sees(page, `Ana: this hand-in has ${codes.length} codes.`);
});

test("a single file gives a code to scan or copy, and takes one that is pasted", async (t) => {
  const page = await site.newPage(t);
  await page.goto(`${site.address}sementes.html?heading=Games`);
  const pasteInGame = (text) =>
    page.locator(".frame").evaluate((frame, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      frame.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  await pasteInGame(codeOf(handIn([work(1, "Ana")])).slice(0, -3));
  await sees(page, "This hand-in is damaged");
  await pasteInGame(codeOf(handIn([work(1, "Ana"), work(2, "Eva")])));
  await press(page, "Eva");
  await press(page, "Yes, bring it");
  await pasteInGame(codeOf(handIn([work(3, "eva", { puzzles: [1] })])));
  await press(page, "Yes, bring it");
  await press(page, "Yes, that is me");
  await goTo(page, "Hand in");
  await press(page, "Copy");
  await sees(page, "Copied!");
  assert.match(await scan(page), /^handin2[a-v\d]+$/);
  assert.equal(await field(page, "Hand in").inputValue(), await scan(page));
  assert.deepEqual(await page.locator(".hand-in li").allInnerTexts(), ["Eva"]);
});

test("the results of a class of 30 print on one sheet", async (t) => {
  const page = await site.newPage(t);
  const pupils = Array.from({ length: 30 }, (_, nth) => `Ana ${nth + 1}`);
  await makeClass(page, "5A", pupils.join("\n"));
  const results = solved({ [ASSIGNED[0].id]: 0, [ASSIGNED[1].id]: 2 });
  await paste(page, pupils.map((name, nth) => codeOf(handIn([work(nth + 1, name, results)]))).join("\n"));
  await sees(page, "Handed in: 30 of 30");
  const pdf = await page.pdf({ preferCSSPageSize: true });
  assert.equal(pdf.toString("latin1").match(/\/MediaBox/g).length, 1);
});
