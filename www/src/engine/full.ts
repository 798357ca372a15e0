// What `init` fetches.
export { wasm } from "../generated/wasm/full/bytes.ts";
export * as bindings from "../generated/wasm/full/sementes.js";
export { readRecord, recordTags, writeRecord } from "./record.ts";
