// Shows that records cost time and memory in proportion to their length, and that the worst ones cost little.
import { GameCore, loadEngine, mostRecordBytes } from "../engine.ts";

const COPIES = 200;
const memory = loadEngine().core;

/** Goes on for `length` moves by backing out of every harvest and every repetition. */
function longGame(length: number): GameCore {
  const game = new GameCore("oware");
  const untried = [game.state().legal];
  while (untried.length <= length) {
    const houses = untried.at(-1) ?? [];
    const [house] = houses.splice(untried.length % houses.length, 1);
    if (house === undefined) untried.pop();
    else if (game.play(house).every(({ kind }) => kind !== "harvest")) {
      const { repeated, legal } = game.state();
      if (!repeated && legal.length > 0) {
        untried.push(legal);
        continue;
      }
    }
    game.undo();
  }
  return game;
}

/** The mean processor time of `work`, in milliseconds. */
function cost(work: () => unknown, runs = COPIES): string {
  const started = process.cpuUsage();
  for (let run = 0; run < runs; run++) work();
  const { user, system } = process.cpuUsage(started);
  return `${((user + system) / 1000 / runs).toFixed(2)} ms`;
}

const held: GameCore[] = [];
const games = [300, 3000].map(longGame);
for (const game of games) {
  const [record, link] = [game.toRecord(), game.toLink()];
  const before = memory.buffer.byteLength;
  for (let copy = 0; copy < COPIES; copy++) held.push(GameCore.fromRecord(record));
  const kilobytes = (memory.buffer.byteLength - before) / COPIES / 1000;
  // The first calls run before the optimising compiler has finished.
  cost(() => game.toRecord(), 5 * COPIES);
  console.log(
    `${game.state().played} moves: ${record.length} bytes, read in ${cost(() => GameCore.fromRecord(record).free())},`,
    `written in ${cost(() => game.toRecord())}, ${kilobytes.toFixed(0)} KB once open; a link of ${link.length} characters`,
  );
}

for (const piece of ["a", "F ", "(", "()", "{}", "{", '[a "', '[a ""]', "+ 1", "1.", "word\n", "\n", "1. F f\n"]) {
  const text = `F ${piece.repeat(mostRecordBytes() / piece.length - 4)} x`;
  const read = (): void => {
    try {
      GameCore.fromRecord(text, 0).free();
    } catch {
      // A refusal is an answer too.
    }
  };
  console.log(`1 MB of ${JSON.stringify(piece)}: ${cost(read, 3)}`);
}
