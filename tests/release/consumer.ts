// A program written against the types of each release. It is type-checked, and never run.
import {
  Game,
  type GameOptions,
  init,
  Opponent,
  type Outcome,
  type RecordOptions,
  type Rules,
  type SementesError,
  type Side,
  type Step,
  type Strength,
} from "sementes";
import "sementes/element";
import type { MoveDetail } from "sementes/element";

await (init() satisfies Promise<void>);

["oware", "ouri-pt", "mancala", "kalah"] satisfies Rules[];
["south", "north"] satisfies Side[];
["south", "north", "draw"] satisfies Outcome["winner"][];
["majority", "all-harvested", "cannot-feed", "empty-row", "cannot-reach"] satisfies Outcome["reason"][];
["agreed-cycle", "third-occurrence", "resigned", "counted"] satisfies Outcome["reason"][];

const options: GameOptions = { rules: "kalah", seeds: 5, first: "north", position: "" };
const game: Game = new Game(options);
[new Game(), Game.fromRecord(""), Game.fromRecord(new ArrayBuffer(0))] satisfies Game[];
Game.fromRecord(new Uint8Array(), { index: 0, rules: "kalah" } satisfies RecordOptions) satisfies Game;

game.rules() satisfies Rules;
game.legalMoves() satisfies number[];
[game.position(), game.toRecord(), game.toRecord({ South: "Ana" })] satisfies string[];
[game.undo(), game.repeated()] satisfies boolean[];
game.redo() satisfies Step[] | null;
[game.endCycle(), game.stopAndCount(), game.resign("north")] satisfies Step[][];
game.tags() satisfies Record<string, string>;
game.outcome() satisfies Outcome | null;
game.outcome() satisfies { winner: Side | "draw"; reason: string; south: number; north: number } | null;

for (const step of game.play(1)) {
  if (step.kind === "drop" || step.kind === "skip") step.pit satisfies number;
  if (step.kind === "lift" || step.kind === "forfeit" || step.kind === "miss")
    [step.pit, step.seeds] satisfies number[];
  if (step.kind === "harvest" || step.kind === "sweep") [step.pit, step.seeds, step.store] satisfies number[];
  if (step.kind === "extra-turn") ["store", "feed"] satisfies (typeof step.reason)[];
}

const strength: Strength = { level: 5 };
new Opponent().choose(game, strength) satisfies Promise<number>;
new Opponent({ seed: 1 }).choose(game, { millis: 100 }).catch((error: SementesError) => {
  [error.code, error.message] satisfies string[];
});

document.addEventListener("move", ({ detail }) => {
  detail satisfies MoveDetail satisfies { side: Side; house: number; position: string };
});
document.body.addEventListener("gameover", ({ detail }) => detail satisfies Outcome);
document.addEventListener("result", ({ detail }) => {
  detail satisfies { kind: "lesson" | "puzzle"; id: string | number; firstTry: boolean; tries: number };
});

// Types that had become `any` would pass all of the above.
// @ts-expect-error
new Game({ rules: "chess" });
// @ts-expect-error
game.play(1) satisfies string;
// @ts-expect-error
game.outcome()?.reason satisfies number | undefined;
