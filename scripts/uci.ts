// Lets the shipped WebAssembly play in `sementes-engine match`, by speaking the part of UCI that a match uses.
import { createInterface } from "node:readline";
import { GameCore, loadEngine, played, prepareTables, startPosition, Task } from "./engine.ts";

loadEngine();
let rules = "oware";
let game = new GameCore(rules);
/** A new one for each game, so that the book varies as it does in the page. */
let seed = 0;

function setPosition(start: string | undefined, moves = ""): void {
  const next = GameCore.replay(rules, start ?? startPosition(rules, undefined, "south"), moves);
  game.free();
  game = next;
}

function bestMove(millis: number): string {
  const { outcome, turn } = game.state();
  if (outcome) return "0000";
  const subject = played(game);
  const task = Task.timed(subject, millis, seed);
  subject.free();
  const house: number = task.work(Number.POSITIVE_INFINITY);
  task.free();
  return (turn === "south" ? "ABCDEF" : "abcdef").charAt(house - 1);
}

function getReady(): string {
  // As in the page, a table is built only once a search has shown that it is wanted.
  bestMove(1);
  prepareTables(Number.POSITIVE_INFINITY);
  return "readyok";
}

function setRules(id: string): void {
  game = new GameCore(id);
  rules = id;
}

const COMMANDS: [RegExp, (...groups: string[]) => unknown][] = [
  [/^uci$/, () => console.log("id name Sementes (WebAssembly)\nuciok")],
  [/^isready$/, () => console.log(getReady())],
  [/^setoption name Rules value (\S+)$/, setRules],
  [/^position (?:startpos|fen (\S+))(?: moves(.*))?$/, setPosition],
  [/^go movetime (\d+)$/, (millis) => console.log(`bestmove ${bestMove(Number(millis))}`)],
  [/^quit$/, () => process.exit()],
  [/^ucinewgame$/, () => seed++],
  [/^(?:setoption .*|stop|)$/, () => {}],
];

createInterface({ input: process.stdin }).on("line", (text) => {
  const line = text.trim();
  try {
    const command = COMMANDS.find(([pattern]) => pattern.test(line));
    if (!command) throw new Error(`unknown command "${line}"`);
    const [pattern, obey] = command;
    obey(...(pattern.exec(line)?.slice(1) ?? []));
  } catch (error) {
    console.log(`info string ${(error as Error).message}`);
  }
});
