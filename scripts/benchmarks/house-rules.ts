// For each combination of house rules, or those named: levels 9, 5 and 1 in seeded matches, and level 10's proofs.
import { freshTux, GameCore, loadEngine, played, ruleQuestions, ruleSet, startPosition, Task } from "../engine.ts";

const GAMES = 100;
const OPENING_MOVES = 2;
/** Level 10 ends sooner than this only with a proof. */
const MASTER_MILLIS = 950;

// Tux reads the processor's time, so that a busy machine changes nothing.
performance.now = () => process.cpuUsage().user / 1000;
loadEngine();

function combinations(base: string): string[] {
  return ruleQuestions(base).reduce(
    (ids, { question, answers }) =>
      ids.flatMap((id) => answers.map(({ answer }) => ruleSet(`${id}.${question}-${answer}`).id)),
    [base],
  );
}

/** The stronger level's score, in %. Each random opening is played from both sides. */
function score(rules: string, stronger: number, weaker: number): string {
  let points = 0;
  for (let count = 0; count < GAMES; count++) {
    const [game, side] = [new GameCore(rules), count % 2 === 0 ? "south" : "north"];
    let random = 1 + (count >> 1);
    for (let state = game.state(); !state.outcome; state = game.state()) {
      random = (random * 48271) % 2147483647;
      if (state.repeated) game.endEarly("agreed-cycle");
      else if (state.played < OPENING_MOVES) game.play(state.legal[random % state.legal.length] as number);
      else game.play(answer(Task.atLevel(played(game), state.turn === side ? stronger : weaker, count)));
    }
    const winner = game.state().outcome?.winner;
    points += winner === "draw" ? 0.5 : Number(winner === side);
  }
  return `${((100 * points) / GAMES).toFixed(1)}%`;
}

function answer(task: Task): number {
  const house = task.work(Number.POSITIVE_INFINITY);
  task.free();
  return house;
}

/** With three seeds a house, the hardest proofs come first: at the start, and after each first move. */
async function proofs(rules: string): Promise<string> {
  const times: number[] = [];
  for (const first of [undefined, 1, 2, 3, 4, 5, 6]) {
    const tux = await freshTux();
    const game = new GameCore(rules, startPosition(rules, 3, "south"));
    if (first) game.play(first);
    const started = performance.now();
    answer(tux.Task.atLevel(played(game, tux.Played), 10, 0));
    times.push(performance.now() - started);
  }
  const proved = times.filter((millis) => millis < MASTER_MILLIS).length;
  return `${proved} of 7 proved within his second, and the slowest move took ${Math.max(...times).toFixed(0)} ms`;
}

const named = process.argv.slice(2).filter((word) => !word.startsWith("--"));
for (const rules of named.length > 0 ? named : ["oware", "mancala"].flatMap(combinations)) {
  const levels = `9 against 5 ${score(rules, 9, 5)}, 5 against 1 ${score(rules, 5, 1)}`;
  console.log(`${rules}: ${levels}${ruleSet(rules).canCycle ? "" : `; ${await proofs(rules)}`}`);
}
