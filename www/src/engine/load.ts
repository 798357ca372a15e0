import { core } from "../generated/wasm/bytes.ts";
import instantiate from "../generated/wasm/sementes.js";
import { failure } from "./failure.ts";
import { unpack } from "./unpack.ts";

let loading: Promise<void> | undefined;
let isLoaded = false;

/** Loads the engine, which this script carries inside. Calling it again costs nothing. */
export function init(): Promise<void> {
  loading ??= load();
  return loading;
}

/** Throws an error that asks for `init`, unless that is done. */
export function requireEngine(): void {
  if (!isLoaded) throw failure("not-initialized", "the engine is not loaded: call `await init()` first");
}

async function load(): Promise<void> {
  try {
    // Node's own `Response`, which unpacking uses, crashes the program where there is no WebAssembly.
    if (typeof WebAssembly === "undefined") throw new Error("it is not defined");
    await instantiate({ module_or_path: await unpack(core) });
    isLoaded = true;
  } catch (cause) {
    throw failure("no-webassembly", `WebAssembly is missing or blocked here: ${cause}`);
  }
}
