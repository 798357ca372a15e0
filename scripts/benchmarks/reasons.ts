// Counts the hints and key moves for which Tux has no simple reason, in games that he plays against himself at a level.
import { GameCore, init, type Reason, startPosition, think } from "../../www/src/engine/index.ts";

const LEVEL = Number(process.argv[2] ?? 5);
const GAMES = 4;
const MOST_MOVES_WITH_HINTS = 120;

await init();

const unexplained = (reasons: Reason[]): string =>
  `${reasons.filter(({ kind }) => kind === "nothing-simple").length} of ${reasons.length}`;

for (const rules of ["oware", "ouri-pt", "mancala", "kalah"] as const) {
  const hints: Reason[] = [];
  const keyMoves: Reason[] = [];
  for (let seed = 0; seed < GAMES; seed++) {
    const game = new GameCore(rules, startPosition(rules, undefined, "south"));
    for (let state = game.state(); !state.outcome; state = game.state()) {
      const line = game.line();
      if (state.turn === "south" && state.played < MOST_MOVES_WITH_HINTS) {
        hints.push((await think({ kind: "hint", line })).hint.reason);
      }
      game.play(await think({ kind: "level", line, level: LEVEL, seed }));
    }
    const report = await think({ kind: "review", line: game.line(), judged: "south", level: LEVEL });
    keyMoves.push(...report.keyMoves.map(({ better }) => better.reason));
  }
  console.log(`${rules}: ${unexplained(hints)} hints, ${unexplained(keyMoves)} key moves`);
}
