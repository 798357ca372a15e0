// The engine as the page uses it. The narrower public API is in api.ts.
export * from "../generated/wasm/full/only.ts";
export * from "../generated/wasm/sementes.js";
export type { Advice, BookMove, HouseValue } from "../generated/wasm/tux/sementes.js";
export { isFailure } from "./failure.ts";
export { lend } from "./lend.ts";
export * from "./line.ts";
export { init, initCore } from "./load.ts";
export * from "./position.ts";
export { releaseThinker, think } from "./think.ts";
