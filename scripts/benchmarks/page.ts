// Measures the page: its size, its cold load, how smooth play is, and how soon Tux answers.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { launchChromium } from "../chromium.ts";
import { serve } from "../serve.ts";

const SITE = "dist/site";
/** How many times slower the processor is made. */
const SLOWDOWN = Number(process.argv[2] ?? 4);
/** The folder of another release, whose load is timed beside this one's. */
const OTHER_SITE = process.argv[3];
const NETWORK = { offline: false, latency: 20, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };
const LOADS = 7;
const PLAYS = 3;
const PLAYABLE = "[data-house]:not([aria-disabled=true])";

/** What the page notes about itself. */
interface Probe {
  playableAt: number;
  drawnAt: number;
  frames: number;
  longTasks: number[];
  answers: number[];
}
declare const probe: Probe;

/** As text, because the tool that runs this file would add its own helpers to a function. */
const PROBE = `
  window.probe = { playableAt: 0, drawnAt: 0, frames: 0, longTasks: [], answers: [] };
  const nextFrame = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => (probe.frames++, nextFrame(draw));
  (function watch() {
    const find = (selector) => document.querySelector("sementes-game")?.shadowRoot?.querySelector(selector);
    if (find("${PLAYABLE}")) setTimeout(() => (probe.playableAt ||= performance.now()));
    if (find("canvas[width]")) setTimeout(() => console.info((probe.drawnAt = performance.now())));
    else nextFrame(watch);
  })();
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) {
      if (probe.drawnAt && task.startTime > probe.drawnAt) probe.longTasks.push(task.duration);
    }
  }).observe({ type: "longtask" });
  let lastMoveAt;
  addEventListener("move", ({ detail }) => {
    if (detail.side === "north") probe.answers.push(performance.now() - lastMoveAt);
    lastMoveAt = performance.now();
  });`;

const own = await serve(SITE);
const browser = await launchChromium();

async function visit<Result>(
  query: string,
  use: (page: Page) => Promise<Result>,
  address = own.address,
): Promise<Result> {
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 } });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", NETWORK);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(PROBE);
  // Any question to the page would load the driver's own script into it, and be timed with it.
  await Promise.all([page.waitForEvent("console", (line) => line.type() === "info"), page.goto(`${address}?${query}`)]);
  return use(page).finally(() => page.close());
}

/** Plays by keyboard until the game ends, Tux asks about a cycle, or the pupil has had `turns` turns. */
async function play(page: Page, turns: number): Promise<Probe> {
  // Tux's answers are timed without his download.
  await page.waitForLoadState("networkidle");
  for (let turn = 0; turn < turns; turn++) {
    const choices = await page.waitForFunction(
      (playable) => {
        const root = document.querySelector("sementes-game")?.shadowRoot;
        const houses = [...(root?.querySelectorAll<HTMLElement>(playable) ?? [])].map((each) => each.dataset.house);
        return root?.querySelector(".message strong, .message.even") ? [] : houses.length > 0 && houses;
      },
      PLAYABLE,
      { polling: 50 },
    );
    const houses = (await choices.jsonValue()) as string[];
    if (houses.length === 0) break;
    await page.keyboard.press(houses[turn % houses.length] as string);
  }
  return page.evaluate(() => probe);
}

const report = (what: string, value: string): void => console.log(`${what.padEnd(58)} ${value}`);
const median = (values: number[]): number => [...values].sort((one, other) => one - other)[values.length >> 1] ?? 0;
const millis = (value: number | undefined): string => `${Math.round(value ?? Number.NaN)} ms`;

report("dist/sementes.js, gzipped", `${(gzipSync(readFileSync("dist/sementes.js")).length / 1000).toFixed(0)} KB`);

// Turn and turn about, so that a busy machine slows both alike.
const sites = [own, ...(OTHER_SITE ? [await serve(OTHER_SITE)] : [])];
const loads = sites.map((): Probe[] => []);
for (let round = 0; round < LOADS; round++) {
  for (const [index, { address }] of sites.entries()) {
    loads[index]?.push(await visit("", (page) => page.evaluate(() => probe), address));
  }
}
const [ours, theirs] = loads.map((probes) =>
  (["playableAt", "drawnAt"] as const).map((moment) => median(probes.map((load) => load[moment]))),
) as [number[], number[]?];
report(`cold load of ${SITE}: playable, painted`, ours.map(millis).join(", "));
if (theirs) {
  report(`cold load of ${OTHER_SITE}: playable, painted`, theirs.map(millis).join(", "));
  report(
    "share of its time",
    theirs.map((time, index) => `${Math.round((100 * (ours[index] ?? 0)) / time)}%`).join(", "),
  );
}

const counts: number[] = [];
for (let run = 1; run <= PLAYS; run++) {
  const games: Probe[] = [];
  for (const rules of ["oware", "mancala"]) {
    games.push(await visit(`rules=${rules}&level=10&speed=fast`, (page) => play(page, 15)));
  }
  const [tasks, turns] = [games.flatMap((game) => game.longTasks), games.flatMap((game) => game.answers).length];
  counts.push(tasks.length);
  report(`run ${run}: tasks over 50 ms in ${turns} animated turns at level 10`, `${tasks.length} ${tasks.map(millis)}`);
}
report("their median", String(median(counts)));

await visit("opponent=human", async (page) => {
  await play(page, 2);
  await page.locator(PLAYABLE).first().waitFor();
  const countFrames = () => page.evaluate(() => probe.frames);
  const before = await countFrames();
  await page.waitForTimeout(3000);
  report("frames asked for in 3 idle seconds", String((await countFrames()) - before));
});

for (const level of [1, 5, 9]) {
  const answers: number[] = [];
  for (const rules of ["oware", "ouri-pt", "mancala", "kalah"]) {
    answers.push(...(await visit(`rules=${rules}&level=${level}&speed=instant`, (page) => play(page, 40))).answers);
  }
  report(`level ${level}: slowest of ${answers.length} answers, in all four rule sets`, millis(Math.max(...answers)));
}

await browser.close();
for (const { server } of sites) server.close();
