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
for (const [index, probes] of loads.entries()) {
  const median = (moment: "playableAt" | "drawnAt") =>
    millis(probes.map((load) => load[moment]).sort((one, other) => one - other)[LOADS >> 1]);
  report(
    `cold load of ${index ? OTHER_SITE : SITE}: playable, painted`,
    `${median("playableAt")}, ${median("drawnAt")}`,
  );
}

for (const rules of ["oware", "mancala"]) {
  await visit(`rules=${rules}&level=10&speed=fast`, async (page) => {
    const { longTasks, answers } = await play(page, 15);
    const worst = longTasks.length > 0 ? `, worst ${millis(Math.max(...longTasks))}` : "";
    report(`${rules}: tasks over 50 ms in ${answers.length} animated turns at level 10`, `${longTasks.length}${worst}`);
  });
}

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
