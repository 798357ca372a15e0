// What the five pages share, and a task for a class, as a teacher uses them on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, press, useSite } from "../support/browser.js";
import {
  assertFitForEveryone,
  check,
  field,
  link,
  linkSettings,
  openAtSchool,
  openTab,
  SCHOOL,
  scan,
  tickBox,
  toStep,
  unfold,
} from "./support.js";

const site = useSite();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const pupils = (page) => page.locator(".list-table tr:not([data-left-out]) bdi").allInnerTexts();

/** The taps carry their own times, so a busy machine cannot pull them apart. */
async function doubleTap(page, control) {
  await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, height } = await control.boundingBox();
  const [devTools, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
  const touch = (type, touchPoints, timestamp) =>
    devTools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  for (const time of [start, start + 0.2]) {
    await touch("touchStart", [{ x: x + 40, y: y + height / 2 }], time);
    await touch("touchEnd", [], time + 0.02);
  }
}

test("from her list to a task for her class", async (t) => {
  const page = await openAtSchool(site, t, "class.html", PHONE);
  const names = page.locator("#names");

  await t.test("a dropped file from an old spreadsheet is a table, whose ticks she mends", async () => {
    await names.waitFor();
    await page.locator(".list-field").evaluate((field) => {
      const text = "Turma 5A\r\nN;Nome;Encarregado\r\n1;Inês Sá;Rita Sá\r\n2;João Melo;Rui Melo\r\n3;Zé Lima;Eva Lima";
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(text, (letter) => letter.charCodeAt(0))], "list.csv"));
      field.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    });
    await page.getByText("2 rows left out").waitFor();
    await tickBox(page, "Column 3");
    await tickBox(page, "Column 2");
    assert.deepEqual(await pupils(page), ["Rita Sá", "Rui Melo", "Eva Lima"]);
    await tickBox(page, "Column 2");
    await tickBox(page, "Column 3");
    await tickBox(page, "Zé Lima");
    assert.deepEqual(await pupils(page), ["Inês Sá", "João Melo"]);
    await assertFitForEveryone(page, { isLightToo: false });
  });

  await t.test("a huge paste and a spreadsheet's own file are refused, and her list stays", async () => {
    await names.fill("Ana Silva\n".repeat(210_000));
    await page.getByText("That is over 100000 characters").waitFor();
    const buffer = Buffer.from("PK\u0003\u0004\u0014\u0000\u0006");
    await page
      .locator(".list-field [type=file]")
      .setInputFiles({ name: "list.xlsx", mimeType: "application/zip", buffer });
    await page.getByText("That file is not text").waitFor();
    assert.deepEqual(await pupils(page), ["Inês Sá", "João Melo"]);
    await page.locator(".card:has(.list-field) .button.primary").click();
    await page.locator(".which-class").waitFor();
  });

  await t.test("a double tap goes on by one step, and Back returns", async () => {
    await openTab(page, "Task");
    await check(page, "A ready session");
    await doubleTap(page, button(page, "Next"));
    await page.getByRole("heading", { name: "Who is it for?" }).waitFor();
    await doubleTap(page, page.getByText("For the youngest", { exact: true }));
    assert.ok(await page.getByRole("checkbox", { name: "For the youngest" }).isChecked());
    await page.getByText("For the youngest", { exact: true }).click();
    assert.equal(await page.getByRole("checkbox", { name: "For the youngest" }).isChecked(), false);
    await page.goBack();
    await page.getByRole("radio", { name: "Session 1: Sow and count", checked: true }).waitFor();
  });

  await t.test("the room's code has the names, a link only if she asks, and code for a site never", async () => {
    await toStep(page, 3);
    await unfold(page, "For the school’s site");
    const plain = await link(page);
    assert.match(plain, /^[^#]*group=[^#]*task=[^#]*$/);
    assert.ok(
      (await page.getByRole("link", { name: "WhatsApp" }).getAttribute("href")).includes(encodeURIComponent(plain)),
    );
    await tickBox(page, "Put the pupils’ names in the link");
    const [address, list] = (await link(page)).split("#");
    assert.equal(address, plain);
    const others = await page
      .locator(".for-site textarea, main a")
      .evaluateAll((all) => all.map((it) => it.value ?? it.href));
    assert.deepEqual(
      others.filter((text) => text.includes(list)),
      [],
    );

    await page.addInitScript(() => {
      navigator.share = async (data) => Object.assign(window, { shared: data });
    });
    await page.reload();
    await press(page, "Share");
    assert.deepEqual(await page.evaluate(() => window.shared), { title: "Session 1: Sow and count", url: plain });
    await page.setViewportSize({ width: 1280, height: 720 });
    await press(page, "Show the QR code");
    const scanned = await scan(page, page.getByRole("dialog").getByRole("img"));
    assert.ok(scanned.startsWith(`${plain}#`));
    await page.goBack();
    await page.getByRole("heading", { name: "Send it" }).waitFor();
    await page.getByRole("link", { name: "See what they hand in" }).click();
    await page.getByText("Session 1: Sow and count").first().waitFor({ state: "attached" });

    await page.getByRole("combobox", { name: "Task" }).selectOption({ index: 1 });
    await openTab(page, "Task");
    await page.getByRole("link", { name: "See what they hand in" }).click();
    await unfold(page, "Send this task again");
    assert.equal(await page.locator("#link").inputValue(), plain);
    await page.getByRole("checkbox", { name: /names in the link/ }).press("Space");
    assert.ok((await page.locator("#link").inputValue()).startsWith(`${plain}#class1`));
    await press(page, "Pupils");
    await page.getByText("Anyone who gets this link can read the names.").waitFor();
    assert.match(await page.locator("#link").inputValue(), /pupil=ask&group=\w+#class1/);
    assert.equal(await page.getByRole("link", { name: "WhatsApp" }).count(), 0);

    await page.goto(scanned);
    await page.getByRole("button", { name: "Inês" }).waitFor();
  });
});

test("the rest of a double click on the last page's link does nothing, nor does an Enter held down", async (t) => {
  const page = await openAtSchool(site, t, "teachers.html");
  const step = () => page.locator(".task-steps [aria-current] span").textContent();
  const { x, y } = await page.locator(".task-steps button").last().boundingBox();
  await page.mouse.move(x + 20, y + 20);
  for (const half of ["down", "up"]) await page.mouse[half]({ clickCount: 2 });
  assert.equal(await step(), "1");
  await button(page, "Next").focus();
  for (const _ of [1, 2]) await page.keyboard.down("Enter");
  assert.equal(await step(), "2");
});

test("how do you play?", async (t) => {
  const page = await openAtSchool(site, t, "teachers.html?rules=mancala", PHONE);
  const answer = (name) => page.getByRole("radio", { name }).press("Space");
  const says = (text) => page.getByRole("status").getByText(text).waitFor();
  await unfold(page, "How do you play?");
  await says("These are the rules of Classroom Mancala.");
  await answer(/and mine with them\. You take 4 seeds/);
  await says("your own house rules");
  await page.waitForURL(/rules=mancala\.capture-both&/);
  await press(page, "Next question");
  await answer(/as soon as a row is empty/);
  await press(page, "Next question");
  await answer(/Each takes those in their own row/);
  await says("These are the rules of Kalah.");
  await assertFitForEveryone(page, { isLightToo: false });
  await press(page, "Play Kalah, with 4 seeds a house");
  await page.waitForURL(/rules=kalah&/);

  await check(page, "São Paulo’s Awelé");
  await says("as we understand them");
  const { rules, numbers } = await linkSettings(page);
  assert.deepEqual([rules, numbers], ["oware.empty-forbidden", "1-12"]);
  await check(page, "Oware");
  assert.equal((await linkSettings(page)).numbers, undefined);
});

test("from a disk, every link for pupils warns, and then follows the address that she types on any page", async (t) => {
  const page = await site.newPage(t);
  const onDisk = (path) => `${pathToFileURL("dist/site")}/${path}`;
  const warning = page.getByText("Pupils cannot reach this address");
  const address = field(page, "Address of the Sementes site");
  await page.goto(onDisk("class.html"));
  await page.locator("#names").fill("Inês Sá\nJoão Melo");
  await press(page, "Make the class");
  await press(page, "Pupils");
  await warning.waitFor();
  await address.fill("ftp://school.example/");
  assert.equal(await page.locator("#link").count(), 0);
  await address.fill(SCHOOL);
  assert.equal(await warning.count(), 0);
  await press(page, "Show the QR code");
  assert.ok((await scan(page, page.getByRole("dialog").getByRole("img"))).startsWith(`${SCHOOL}index.html?`));

  await page.goto(onDisk("teachers.html?step=send"));
  const sent = await link(page);
  assert.ok(sent.startsWith(`${SCHOOL}index.html?`));
  await press(page, "Copy the link");
  await page.getByRole("link", { name: "See what they hand in" }).click();
  await unfold(page, "Send this task again");
  assert.equal(await page.locator("#link").inputValue(), sent);

  const nextWeek = await page.context().newPage();
  await nextWeek.goto(onDisk("guide.html"));
  await nextWeek.emulateMedia({ media: "print" });
  const printed = await scan(nextWeek, nextWeek.locator(".session .on-paper svg").first());
  assert.ok(printed.startsWith(`${SCHOOL}index.html?`));
});
