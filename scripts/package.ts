import type { Files } from "../www/src/packages/zip.ts";
import { bundleModules } from "./bundle.ts";
import { declarations } from "./declarations.ts";
import { boardTypes, gameTypes } from "./element-types.ts";

/** What `package.json` points at. */
export async function packageFiles(): Promise<Files> {
  const types = declarations();
  return {
    ...(await bundleModules({
      index: "www/src/engine/api.ts",
      element: "www/src/element/module.ts",
      board: "www/src/element/board-module.ts",
    })),
    ...(await bundleModules({ serve: "scripts/command.ts" })),
    "index.d.ts": types.index,
    "element.d.ts": types.element + gameTypes(),
    "board.d.ts": boardTypes(),
  };
}
