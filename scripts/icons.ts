// The pictures that an installed site and a shared link need, drawn from `www/icon.svg`.
import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Files } from "../www/src/packages/zip.ts";
import { PREVIEW, previewPicture } from "./preview.ts";

export async function iconFiles(): Promise<Files> {
  await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  const icon = readFileSync("www/icon.svg", "utf8");
  // Phones cut their own shape out of this one, and may take a tenth off each side.
  const bled = icon
    .replace(/viewBox="0 0 64 64"/, 'viewBox="-4 -4 72 72"')
    .replace(/<rect width="64" height="64" rx="\d+"/, '<rect x="-4" y="-4" width="72" height="72"');
  return {
    "icon.svg": icon,
    "icon-192.png": png(icon, 192),
    "icon-512.png": png(icon, 512),
    "icon-maskable.png": png(bled, 512),
    [PREVIEW.file]: png(previewPicture(icon), PREVIEW.width),
  };
}

function png(svg: string, size: number): Uint8Array {
  return new Resvg(svg, { fitTo: { mode: "width", value: size } }).render().asPng();
}
