// The shipped WebAssembly, for scripts that measure it. `npm run build` makes it.
import { existsSync, readFileSync } from "node:fs";
import { type GameCore, initSync as startCore } from "../www/src/generated/wasm/full/sementes.js";
import { Played, initSync as startTux } from "../www/src/generated/wasm/tux/sementes.js";
import { stop } from "./shell.ts";

export {
  GameCore,
  mostRecordBytes,
  openRecord,
  ruleQuestions,
  ruleSet,
  ruleSets,
  StudyCore,
  startPosition,
} from "../www/src/generated/wasm/full/sementes.js";
export { benchNodes, prepareTables, Task } from "../www/src/generated/wasm/tux/sementes.js";

function compile(name: string): WebAssembly.Module {
  const file = new URL(`../www/src/generated/wasm/${name}.wasm`, import.meta.url);
  if (!existsSync(file)) stop("The engine is not built. Run: npm run build");
  return new WebAssembly.Module(readFileSync(file));
}

let tuxModule: WebAssembly.Module | undefined;

/** The SIMD build or, if the script was given `--scalar`, the one for older browsers. */
function compileTux(): WebAssembly.Module {
  tuxModule ??= compile(process.argv.includes("--scalar") ? "tux/scalar" : "tux/simd");
  return tuxModule;
}

/** Loads both modules, and gives their memories. */
export function loadEngine(): Record<"core" | "tux", WebAssembly.Memory> {
  return { core: startCore({ module: compile("full/full") }).memory, tux: startTux({ module: compileTux() }).memory };
}

let tuxCount = 0;

/** A Tux with no table and nothing proved. The query gives him his own copy of the bindings, and so his own memory. */
export async function freshTux(): Promise<typeof import("../www/src/generated/wasm/tux/sementes.js")> {
  const tux = await import(`${new URL("../www/src/generated/wasm/tux/sementes.js", import.meta.url)}?${tuxCount++}`);
  tux.initSync({ module: compileTux() });
  return tux;
}

/** A game as Tux's module takes it. */
export function played(game: GameCore, Kind = Played): Played {
  const { rules, start, moves, ending } = game.line();
  return new Kind(rules, start, moves, ending);
}
