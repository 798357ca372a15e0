import lzma from "js-lzma";
import instantiate from "../generated/wasm/tux/sementes.js";
import { fromBase64 } from "./base64.ts";

/** The smallest module that uses SIMD: one function with a `v128` local. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];
/** LZMA's five bytes of properties, and eight of length. */
const HEADER_BYTES = 13;

/** His SIMD build and then the scalar one, compressed together, so that the second costs little. */
export interface PackedTux {
  base64: string;
  simdBytes: number;
  allBytes: number;
}

/** Unpacks and compiles Tux's WebAssembly, on the thread where he will think. */
export async function startTux({ base64, simdBytes, allBytes }: PackedTux): Promise<void> {
  const [start, end] = WebAssembly.validate(new Uint8Array(SIMD_PROBE)) ? [0, simdBytes] : [simdBytes, allBytes];
  const [packed, wasm] = [fromBase64(base64), new Uint8Array(end)];
  const readFrom = (index: number) => ({ readByte: () => packed[index++] });
  let written = 0;
  const writeByte = (byte: number): void => {
    wasm[written++] = byte;
  };
  lzma.decompress(readFrom(0), readFrom(HEADER_BYTES), { writeByte }, end);
  await instantiate({ module_or_path: wasm.subarray(start) });
}
