// From the teacher's link to the spreadsheet, in real browsers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import jsQR from "jsqr";
import { codeOf } from "../../www/src/features/hand-in/code.ts";
import { assertAccessible, goTo, PHONE, press, pressHouse, useSite } from "../support/browser.js";
import { seededRandom } from "../support/random.js";
import { assertFitForEveryone, field, link, openAtSchool, select } from "../teachers/support.js";
import { handIn, randomResults, TASK, work } from "./support.js";

const site = useSite();
const PUZZLES = readFileSync("src/teach/puzzles.jsonl", "utf8").trim().split("\n").map(JSON.parse);
const ASSIGNED = PUZZLES.filter((it) => it.rules === "oware" && it.theme === "take" && it.grade === 1).slice(0, 2);

const sees = (page, text) => page.getByText(text).first().waitFor();
const marks = (page) =>
  page
    .locator(".skills tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [
        row.cells[0].textContent.trim(),
        ...[...row.querySelectorAll(".mark")].map(({ title }) => title),
      ]),
    );

async function join(page, name, button = "Play") {
  await press(page, "I’m new");
  await page.getByRole("textbox").fill(name);
  await press(page, button);
}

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

/** What a camera would read. */
async function scan(page) {
  const { pixels, width, height } = await page.evaluate(
    async (png) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const { width, height } = picture;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(picture, 0, 0);
      return { pixels: context.getImageData(0, 0, width, height).data, width, height };
    },
    new Uint8Array(await page.locator(".qr").screenshot()),
  );
  return jsQR(pixels, width, height).data;
}

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await file.path());
}

test("a small unit: a link, three pupils on two devices, the class page and its CSV", async (t) => {
  const teacher = await site.newPage(t, PHONE);
  teacher.on("dialog", (dialog) => dialog.accept());
  await teacher.goto(`${site.address}teachers.html?puzzles=oware.take.1.2&heading=Week+1&speed=instant`);
  const task = await link(teacher);
  const [shared, home] = [await site.newPage(t), await site.newPage(t, PHONE)];
  const sent = {};

  await t.test("two pupils share a tablet and one QR code", async () => {
    await shared.goto(task);
    await join(shared, "Inês");
    for (const puzzle of ASSIGNED) await solve(shared, puzzle, puzzle === ASSIGNED[1]);
    await press(shared, "Hand in");
    sent.ines = await scan(shared);
    await press(shared, "Inês");
    await join(shared, "=Rui");
    await solve(shared, ASSIGNED[0]);
    await goTo(shared, "Hand in");
    await press(shared, "Everyone on this device");
    await assertAccessible(shared);
    sent.tablet = await scan(shared);
    assert.match(sent.tablet, /\/class\.html#handin1[a-v\d]+$/);
  });

  await t.test("a guest is asked who they are, keeps their work, and shares it in one press", async () => {
    await home.addInitScript(() => Object.assign(navigator, { share: async (data) => Object.assign(window, data) }));
    await home.goto(task);
    await press(home.locator(".pupils"), "Guest");
    for (const puzzle of ASSIGNED) await solve(home, puzzle, puzzle === ASSIGNED[1]);
    await press(home, "Hand in");
    await join(home, "Zé", "Done");
    await press(home, "Send");
    sent.message = await home.evaluate(() => window.text);
  });

  await t.test("the teacher scans one and pastes the other", async () => {
    await teacher.goto(sent.tablet);
    await sees(teacher, "Received: =Rui, Inês");
    await teacher.waitForURL(({ hash }) => hash === "");
    await press(teacher, "Pupils");
    await field(teacher, "Names").fill("1. Eva Reis\n2. Inês Costa\n3. José Nunes");
    await press(teacher, "Add to the class");
    await field(teacher, "Paste hand-ins").fill(`[9:05] ${sent.message}\n[9:06] ${sent.ines.slice(0, -9)}`);
    await press(teacher, "Add");
    await sees(teacher, "Inês: damaged or cut short");
    await select(teacher.locator(".receipt .who-is-this"), "Merge with", "José Nunes");
    await assertAccessible(teacher);
    await press(teacher, "Results");
    await teacher.reload();
    await sees(teacher, "Not handed in: Eva Reis");
    assert.deepEqual(await marks(teacher), [
      ["=Rui", "right first time", "not done"],
      ["Inês Costa", "right first time", "right at try 2"],
      ["José Nunes", "right first time", "right at try 2"],
    ]);
  });

  await t.test("the CSV has them all, and the hardest puzzle goes to the projector", async () => {
    const [, ...rows] = (await download(teacher, "Spreadsheet (CSV)")).toString().trim().split("\r\n");
    assert.deepEqual(
      rows.map((row) => row.replace(/;My class;Week 1[^;]*/, "")),
      [
        `"'=Rui";yes;1;0;1;right first time;not done;`,
        "Eva Reis;no;;;;;;",
        "Inês Costa;yes;1;1;0;right first time;right at try 2;",
        "José Nunes;yes;1;1;0;right first time;right at try 2;",
      ],
    );
    await sees(teacher, "2 of 2 got it wrong at first.");
    await teacher.locator(".hardest .button").click();
    await pressHouse(teacher, "ABCDEF".indexOf(ASSIGNED[1].solution[0]) + 1);
    await teacher.locator(".practice .message.good").waitFor();
    await press(teacher, "Close");
    await assertFitForEveryone(teacher);
  });

  await t.test("a pupil who opens her link on another tablet is restored there, and starts no class", async () => {
    await home.goto(sent.ines);
    await sees(home, "Who is opening it?");
    await press(home, "Carry on playing here");
    await press(home, "Yes, bring it");
    await press(home, "Hand in");
    const keys = await home.evaluate(() => Object.keys(localStorage).filter((key) => /:(class|sender):/.test(key)));
    assert.deepEqual([keys, new URL(home.url()).hash], [[], ""]);
    await teacher.evaluate((hash) => Object.assign(location, { hash }) && true, new URL(await scan(home)).hash);
    await teacher.locator(".receipt summary", { hasText: "Inês Costa" }).waitFor();
    assert.equal((await marks(teacher)).length, 3);
  });

  await t.test("a backup takes the class to another device", async () => {
    await press(teacher, "Class and backup");
    const buffer = await download(teacher, "Save a backup");
    await shared.goto(`${site.address}class.html?view=keeping`);
    await shared.getByLabel("Open a backup").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
    await sees(shared, "It is all here");
    await press(shared, "Results");
    await sees(shared, "Handed in: 2 of 3");
  });

  await t.test("a tournament takes the class's names as they stand, even one that reads like a header", async () => {
    await shared.goto(`${site.address}class.html#${codeOf(handIn([work(8, "Player"), work(9, "Ana, Bia")]))}`);
    await sees(shared, "Received:");
    await press(shared, "Pupils");
    for (const name of ["=Rui", "Ana, Bia", "Player"])
      await press(shared.locator(".side-by-side").getByRole("group", { name }), "Another pupil");
    await shared.goto(`${site.address}tournament.html`);
    await shared.locator(".classes .button").click();
    const names = await shared.locator(".list-table tr:not([data-left-out]) bdi").allInnerTexts();
    assert.deepEqual(names, ["=Rui", "Ana, Bia", "Eva Reis", "Inês Costa", "José Nunes", "Player"]);
  });
});

test("links opened in several tabs at once all count, and later ones follow a move", async (t) => {
  const page = await openAtSchool(site, t, "class.html");
  const open = async (...works) => {
    const tab = await page.context().newPage();
    await tab.goto(`${page.url()}#${codeOf(handIn(works))}`);
    await sees(tab, "Received:");
    return tab;
  };
  const done = (id) => ({ puzzles: [id], misses: { [id]: 0 } });
  await Promise.all([open(work(1, "Ana", done(1))), open(work(1, "Ana", done(13))), open(work(2, "Eva"))]);
  await sees(page, "Handed in: 2 of 2");
  await page.getByRole("img", { name: "right first time" }).nth(1).waitFor();

  await select(await open(work(3, "Rui")), "It went to the class", "New class…");
  const last = await open(work(4, "Zé"));
  assert.deepEqual(await last.locator(".skills tbody th").allInnerTexts(), ["Rui", "Zé"]);
  await press(last, "Carry on playing here");
  await sees(last, "Are you Zé?");
  assert.equal(await last.evaluate(() => localStorage.getItem("sementes:sender:4")), null);
});

test("another class's pupils on a shared tablet are left out, and the page turns to the task that came", async (t) => {
  const page = await openAtSchool(site, t, "class.html");
  const paste = async (works, task) => {
    await field(page, "Paste hand-ins").fill(codeOf(handIn(works, task)));
    await press(page, "Add");
  };
  const idle = (badge, name) => ({ ...work(badge, name), isOnTask: false });
  await paste([work(1, "Ana"), work(2, "Eva")]);
  await select(page, "Task", "Everything");
  await paste([work(1, "Ana"), idle(2, "Eva"), idle(3, "Rui")], {
    ...TASK,
    title: "Week 2",
    puzzles: "oware.take.1.3-4",
  });
  await sees(page, "so they were left out: Rui.");
  await sees(page, "Handed in: 1 of 2");
  await paste([idle(3, "Rui")]);
  await sees(page, "Nobody was added.");
  await press(page, "Add them too");
  await sees(page, "Handed in: 1 of 3");
});

test("a term's work is several QR codes, which the green button goes through", async (t) => {
  const page = await site.newPage(t, PHONE);
  await page.goto(`${site.address}#${codeOf(handIn([work(1, "Ana", randomResults(seededRandom(1), 636))]))}`);
  await press(page, "Yes, bring it");
  await goTo(page, "Hand in");
  const codes = [await scan(page)];
  while ((await page.locator(".hand-in .primary").innerText()) === "Next code") {
    await press(page, "Next code");
    await sees(page, `Code ${codes.length + 1} of`);
    codes.push(await scan(page));
  }
  await sees(page, `Code ${codes.length} of ${codes.length}.`);
  assert.ok(codes.length > 1);
  assert.equal(new Set(codes).size, codes.length);
});

test("a single file gives a code to copy, and takes one that is pasted", async (t) => {
  const page = await site.newPage(t);
  await page.goto(`${site.address}sementes.html`);
  const paste = (text) =>
    page.locator(".frame").evaluate((frame, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      frame.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  await paste(codeOf(handIn([work(1, "Ana")])).slice(0, -3));
  await sees(page, "This hand-in is damaged");
  await paste(codeOf(handIn([work(1, "Ana"), work(2, "Eva")])));
  await press(page, "Eva");
  await press(page, "Yes, bring it");
  await paste(codeOf(handIn([work(3, "eva", { puzzles: [1] })])));
  await press(page, "Yes, bring it");
  await press(page, "Yes, that is me");
  await goTo(page, "Hand in");
  await press(page, "Copy");
  await sees(page, "Copied!");
  assert.match(await field(page, "Hand in").inputValue(), /^handin1[a-v\d]+$/);
  assert.deepEqual(
    [await page.locator(".qr").count(), await page.locator(".hand-in li").allInnerTexts()],
    [0, ["Eva"]],
  );
});
