// The page's engine is two modules. The core knows the rules, games and links, which is all that a first move needs.
// The full one also has records, lessons and puzzles. A script that holds everything has the full one for both.
import { wasm } from "../generated/wasm/bytes.ts";
import { bindFullEngine } from "../generated/wasm/full/only.ts";
import instantiateCore from "../generated/wasm/sementes.js";
import { failure } from "./failure.ts";
import { untilFetched } from "./retry.ts";
import { unpack } from "./unpack.ts";

let loadingCore: Promise<void> | undefined;
let loadingAll: Promise<void> | undefined;
let hasCore = false;
let fullEngine: typeof import("./full.ts") | undefined;

export function initCore(): Promise<void> {
  loadingCore ??= start(instantiateCore, wasm).then(() => {
    hasCore = true;
  });
  return loadingCore;
}

/** Loads the engine. Calling it again costs nothing. */
export function init(): Promise<void> {
  loadingAll ??= Promise.all([untilFetched(() => import("./full.ts")), initCore()]).then(async ([full]) => {
    if (full.wasm !== wasm) await start(full.bindings.default, full.wasm);
    bindFullEngine(full.bindings);
    fullEngine = full;
  });
  return loadingAll;
}

const notLoaded = () => failure("not-initialized", "the engine is not loaded: call `await init()` first");

export function requireCore(): void {
  if (!hasCore) throw notLoaded();
}

export function requireEngine(): NonNullable<typeof fullEngine> {
  if (!fullEngine) throw notLoaded();
  return fullEngine;
}

type Instantiate = (source: { module_or_path: Uint8Array<ArrayBuffer> }) => Promise<unknown>;

async function start(instantiate: Instantiate, packed: string): Promise<void> {
  try {
    // Node's own `Response`, which unpacking uses, crashes the program where there is no WebAssembly.
    if (typeof WebAssembly === "undefined") throw new Error("it is not defined");
    await instantiate({ module_or_path: await unpack(packed) });
  } catch (cause) {
    throw failure("no-webassembly", `WebAssembly is missing or blocked here: ${cause}`);
  }
}
