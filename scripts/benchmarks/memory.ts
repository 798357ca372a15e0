// Plays 200 games in a row against Tux in one page, through all four rule sets, and prints the page's memory as it goes.
import { execFileSync } from "node:child_process";
import { launchChromium } from "../chromium.ts";
import { serve } from "../serve.ts";

const GAMES = 200;
const REPORT_EVERY = 20;
const RULES = ["Oware", "Portuguese Ouri", "Classroom Mancala", "Kalah"];

/** As text, because the tool that runs this file would add its own helpers to a function. */
const PLAYER = `
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const original = WebAssembly[name];
    WebAssembly[name] = async (...given) => {
      const made = await original(...given);
      window.engineMemory = (made.instance ?? made).exports.memory;
      return made;
    };
  }
  const all = (selector) => [...document.querySelector("sementes-game").shadowRoot.querySelectorAll(selector)];
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const press = (label) => (all("button").find((each) => each.textContent.trim() === label).click(), pause());
  let turn = 0;
  window.playOne = async (rules) => {
    for (const label of ["Menu", "More", "New game"]) await press(label);
    all("label").find((each) => each.textContent.trim().startsWith(rules)).click();
    await pause();
    await press("Start");
    while (all(".message strong").length === 0) {
      const houses = all("[data-house]:not([aria-disabled=true])");
      if (all(".message.even").length > 0) await press("Keep playing");
      else houses[(turn++ * 7) % houses.length]?.click();
      await pause();
    }
  };`;

const { address, server } = await serve("dist/site");
const browser = await launchChromium();
const page = await browser.newPage({ locale: "en", viewport: { width: 360, height: 640 } });
page.on("pageerror", (error) => console.error(error));
await page.addInitScript(PLAYER);
await page.goto(`${address}?speed=instant`);
await page.waitForLoadState("networkidle");
const [devTools, system] = [await page.context().newCDPSession(page), await browser.newBrowserCDPSession()];

const megabytes = (bytes: unknown): string => `${(Number(bytes) / 1e6).toFixed(2)} MB`;

/** The page's whole process, which also holds Tux's worker and the canvas. */
async function residentBytes(): Promise<number> {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  return 1024 * Math.max(...renderers.map(({ id }) => Number(execFileSync("ps", ["-o", "rss=", "-p", String(id)]))));
}

for (let played = 1; played <= GAMES; played++) {
  await page.evaluate(`playOne("${RULES[played % RULES.length]}")`);
  if (played % REPORT_EVERY !== 0) continue;
  await devTools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devTools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devTools.send("Memory.getDOMCounters");
  console.log(
    `${played} games: heap ${megabytes(usedSize)}, wasm ${megabytes(await page.evaluate("engineMemory.buffer.byteLength"))},`,
    `${nodes} nodes, ${jsEventListeners} listeners, ${await page.evaluate("JSON.stringify(localStorage).length")} characters stored,`,
    `process ${megabytes(await residentBytes())}`,
  );
}

await browser.close();
server.close();
