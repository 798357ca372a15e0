// Shows that a teacher's pages cost about the same with 30 classes as with 3, and that the stated limits fit.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { codeOf, type HandIn } from "../../www/src/features/hand-in/code.ts";
import { fileText } from "../../www/src/storage/file.ts";
import { CLASSES_FILE, type ClassesBackup } from "../../www/src/teachers/gradebook/backup.ts";
import { addClass, addPupil, idFrom } from "../../www/src/teachers/gradebook/gradebook.ts";
import { senderOf, storedOf } from "../../www/src/teachers/gradebook/hand-ins.ts";
import { launchChromium } from "../chromium.ts";
import { serve } from "../serve.ts";

const PUPILS = 33;
/** For each pupil. With 30 classes, 100 is the device's limit. */
const HAND_INS = Number(process.argv[2] ?? 60);
const TYPED = "Ana Costa, Rui Melo";

/** Each task is three more puzzles, and a hand-in holds all that came before. */
function handInOf(pupil: { id: string; name: string }, profileId: number, week: number): HandIn {
  const puzzles = Array.from({ length: 3 * week + 3 }, (_, index) => index + 1);
  const misses = Object.fromEntries(puzzles.map((id) => [id, Math.max(((id + profileId) % 6) - 3, 0)]));
  const results = { lessons: [], puzzles, misses, levels: {}, toPractise: [] };
  const ids = { profileId, classId: pupil.id.slice(0, 6), pupilId: pupil.id };
  const range = `oware.any.any.${3 * week + 1}-${3 * week + 3}`;
  return {
    ...{ time: 1.8e12 + week * 864e5, query: "", part: 1, parts: 1 },
    task: { id: idFrom(`${ids.classId} ${week}`), title: `Week ${week}`, rules: "oware", lessons: [], puzzles: range },
    works: [{ ...ids, name: pupil.name, animal: "cat", isOnTask: true, results, games: [] }],
  };
}

function backupOf(classes: number): ClassesBackup {
  const backup: ClassesBackup = { classes: [], senders: [], handIns: {} };
  for (let nth = 0; nth < classes; nth++) {
    const schoolClass = addClass(backup, idFrom(`class ${nth}`), `Class ${nth + 1}`);
    for (let seat = 0; seat < PUPILS; seat++) {
      const pupil = addPupil(schoolClass, `Pupil ${seat + 1}`);
      for (let week = 0; week < HAND_INS; week++) {
        const handIn = handInOf(pupil, nth * PUPILS + seat, week);
        for (const work of handIn.works) {
          const sender = senderOf(work, handIn.time);
          if (week === 0) backup.senders.push(sender);
          backup.handIns[sender.id] = [...(backup.handIns[sender.id] ?? []), storedOf(handIn, work)];
        }
      }
    }
  }
  return backup;
}

/** Gives a function that says how many milliseconds the page's main thread has worked since it was last called. */
async function meterOf(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  let before = 0;
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const now = 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0);
    const spent = now - before;
    before = now;
    return Math.round(spent);
  };
}

const { server, address } = await serve("dist/site");
const browser = await launchChromium();
const folder = mkdtempSync(join(tmpdir(), "sementes-"));
const table: Record<string, Record<string, number>> = {};

for (const classes of [3, 30]) {
  const note = (what: string, figure: number): void => {
    table[what] = { ...table[what], [`${classes} classes`]: figure };
  };
  const context = await browser.newContext({ locale: "en", serviceWorkers: "block" });
  context.setDefaultTimeout(300_000);
  const open = async (path: string, ready: string) => {
    const page = await context.newPage();
    const meter = await meterOf(page);
    await page.goto(address + path);
    await page.locator(ready).first().waitFor();
    return { page, meter, opening: await meter() };
  };
  const backup = backupOf(classes);
  const [text, file] = [fileText(CLASSES_FILE, backup), join(folder, `${classes}.json`)];
  writeFileSync(file, text);
  note("backup, MB", Math.round(text.length / 1e5) / 10);

  const [first, second] = [await open("class.html?view=keeping", "h1"), await open("class.html", "h1")];
  await first.page.getByLabel("Open a backup").setInputFiles(file);
  await second.page.locator(".skills").waitFor();
  note("opening the backup", await first.meter());
  note("a second tab, meanwhile", await second.meter());
  await Promise.all([first.page.close(), second.page.close()]);

  const last = backup.classes.at(-1);
  const results = await open(`class.html?group=${last?.id}`, ".skills");
  await results.page.getByText(`Handed in: ${PUPILS} of ${PUPILS}`).waitFor();
  note("opening the class page", results.opening);
  const [pupil] = last?.pupils ?? [];
  if (pupil) await results.page.getByLabel("Paste hand-ins").fill(codeOf(handInOf(pupil, 1e6, HAND_INS)));
  await results.meter();
  await results.page.getByRole("button", { name: "Add", exact: true }).click();
  await results.page.getByText(`Handed in: 1 of ${PUPILS}`).waitFor();
  note("taking a hand-in", await results.meter());

  note("opening the task page", (await open("teachers.html", "h1")).opening);
  const form = await open("class.html?view=new", "textarea");
  await form.page.getByLabel("Names", { exact: true }).pressSequentially(TYPED);
  note("a key in the names field", Math.round((await form.meter()) / TYPED.length));
  note("opening the tournament page", (await open("tournament.html", "h1")).opening);
  await context.close();
}

console.log(`${PUPILS} pupils a class, ${HAND_INS} hand-ins each. Times are milliseconds of the main thread's work.`);
console.table(table);
rmSync(folder, { recursive: true });
await browser.close();
server.close();
