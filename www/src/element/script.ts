// The entry point of `sementes.js`.
import { wasm } from "../generated/wasm/full/bytes.ts";
import { PAGE_HOOKS, type ScriptParts } from "./page-hooks.ts";
import { defineElement, SementesGame } from "./sementes-game.ts";

/** The build wraps the script in a function of this name. */
declare function sementesScript(): void;

Object.assign(SementesGame, { [PAGE_HOOKS]: { source: sementesScript, wasm } satisfies ScriptParts });
defineElement({ isWhole: true });
