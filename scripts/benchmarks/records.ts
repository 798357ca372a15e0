// Shows that records cost time and memory in proportion to their length, and that the worst ones cost little.
import { GameCore, loadEngine, mostRecordBytes, openRecord, StudyCore } from "../engine.ts";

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

const held: StudyCore[] = [];
for (const game of [300, 3000].map(longGame)) {
  const link = game.toLink();
  const study = new StudyCore(link);
  const record = study.record();
  const before = memory.buffer.byteLength;
  for (let copy = 0; copy < COPIES; copy++) held.push(new StudyCore(link, record));
  const kilobytes = (memory.buffer.byteLength - before) / COPIES / 1000;
  // The first calls run before the optimising compiler has finished.
  cost(() => study.record(), 5 * COPIES);
  console.log(
    `${game.state().played} moves: ${record.length} bytes, read in ${cost(() => openRecord(record))},`,
    `written in ${cost(() => study.record())}, ${kilobytes.toFixed(0)} KB once open; a link of ${link.length} characters`,
  );
}

for (const piece of [
  "a",
  "F ",
  "(",
  "()",
  "(A)",
  "{}",
  "{",
  '[a "',
  '[a ""]',
  "+ 1",
  "1.",
  "1 - ",
  "word\n",
  "\n",
  "1. F f\n",
]) {
  const text = `F ${piece.repeat(mostRecordBytes() / piece.length - 4)}1x`;
  const read = (): void => {
    try {
      openRecord(text, 0);
    } catch {
      // A refusal is an answer too.
    }
  };
  console.log(`1 MB of ${JSON.stringify(piece)}: ${cost(read, 3)}`);
}
