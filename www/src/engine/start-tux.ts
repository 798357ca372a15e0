import { applyDelta } from "fossil-delta";
import instantiate from "../generated/wasm/tux/sementes.js";
import { unpack } from "./unpack.ts";

/** The smallest module that uses SIMD: one function with a `v128` local. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

/** His SIMD build, and the scalar one as its differences from it. */
export interface PackedTux {
  simd: string;
  scalarDelta: string;
}

/** Unpacks and compiles Tux's WebAssembly, on the thread where he will think. */
export async function startTux({ simd, scalarDelta }: PackedTux): Promise<void> {
  const withSimd = await unpack(simd);
  const hasSimd = WebAssembly.validate(new Uint8Array(SIMD_PROBE));
  const wasm = hasSimd ? withSimd : new Uint8Array(applyDelta(withSimd, await unpack(scalarDelta)));
  await instantiate({ module_or_path: wasm });
}
