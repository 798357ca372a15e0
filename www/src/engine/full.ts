// What `init` fetches.
export { wasm } from "../generated/wasm/full/bytes.ts";
export { default as instantiate } from "../generated/wasm/full/sementes.js";
