// Times the review of a game in the page, from asking Tux until its graph shows.
import { GameCore, init, type Rules, startPosition } from "../../www/src/engine/index.ts";
import { launchChromium } from "../chromium.ts";
import { serve } from "../serve.ts";

const GAMES: [Rules, seeds: number, moves: number][] = [
  ["oware", 4, 100],
  ["ouri-pt", 4, 100],
  ["mancala", 6, 100],
  ["kalah", 6, 100],
  ["oware", 4, 2000],
];

await init();

/** The link of a game whose players put as little as they can in their stores, so that it lasts. */
function slowGame(rules: Rules, seeds: number, moves: number): string {
  for (let random = 1; ; ) {
    const game = new GameCore(rules, startPosition(rules, seeds, "south"));
    const cost = (house: number): number => {
      game.play(house);
      const [south = 0, north = 0] = game.state().pits.slice(12);
      game.undo();
      random = (random * 48271) % 2147483647;
      return south + north + random / 2147483647;
    };
    while (!game.state().outcome) {
      const { legal, played } = game.state();
      if (played === moves) return game.toLink();
      const costs = legal.map(cost);
      game.play(legal[costs.indexOf(Math.min(...costs))] as number);
    }
    game.free();
  }
}

const { address, server } = await serve("dist/site");
const browser = await launchChromium();
const devTools = await browser.newBrowserCDPSession();

/** The second figure, the browser's processor time, stays meaningful on a busy machine. */
async function clocks(): Promise<[wall: number, processor: number]> {
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  return [performance.now() / 1000, processInfo.reduce((total, { cpuTime }) => total + cpuTime, 0)];
}

for (const [rules, seeds, moves] of GAMES) {
  const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
  await page.goto(`${address}?opponent=human&game=${slowGame(rules, seeds, moves)}`);
  for (const name of ["Menu", "More", "Review"]) await page.getByRole("button", { name }).click();
  const before = await clocks();
  await page.getByRole("button", { name: "Ask Tux" }).click();
  await page.locator(".graph input").waitFor({ timeout: 120_000 });
  const [wall, processor] = (await clocks()).map((now, index) => (now - (before[index] ?? 0)).toFixed(1));
  console.log(`${rules}, ${moves} moves: ${wall} s, with ${processor} s of processor time`);
  await page.close();
}

await browser.close();
server.close();
