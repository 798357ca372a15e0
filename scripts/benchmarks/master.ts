// Times level 10 in classroom Mancala against a random mover, at its worst: no endgame table, and a new engine each game.
import { freshTux, GameCore, loadEngine, played, startPosition } from "../engine.ts";

const GAMES = 60;
loadEngine();

const times: number[] = [];
let random = 1;
for (let count = 0; count < GAMES; count++) {
  const tux = await freshTux();
  const game = new GameCore("mancala", startPosition("mancala", 3, count % 4 === 0 ? "north" : "south"));
  for (let state = game.state(); !state.outcome; state = game.state()) {
    random = (random * 48271) % 2147483647;
    if (state.turn === "south") {
      game.play(state.legal[random % state.legal.length] as number);
    } else {
      const started = performance.now();
      game.play(tux.Task.atLevel(played(game, tux.Played), 10, random).work(Number.POSITIVE_INFINITY));
      times.push(performance.now() - started);
    }
  }
}

times.sort((one, other) => one - other);
const within = (share: number): string => `${times[Math.ceil(share * times.length) - 1]?.toFixed(0)} ms`;
console.log(`${times.length} moves: half within ${within(0.5)}, 95% within ${within(0.95)}, all within ${within(1)}`);
