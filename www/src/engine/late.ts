// What a first move can do without is reached by `import()`. The site and the npm package fetch it after the first
// screen; `sementes.js` holds it all.
import { loadAllWords } from "../generated/words.ts";
import { init } from "./load.ts";
import { untilFetched } from "./retry.ts";

/** Returns what runs `use` on a late module: at once if it is here, and otherwise when it arrives. */
export function whenHere<Module>(load: () => Promise<Module>): (use: (module: Module) => void) => void {
  let module: Module | undefined;
  return async (use) => {
    module ??= await late(load);
    use(module);
  };
}

/** The module that `load` imports, once all the engine and all the words are here for it to use. */
export async function late<Module>(load: () => Promise<Module>): Promise<Module> {
  const [module] = await Promise.all([untilFetched(load), untilFetched(loadAllWords), init()]);
  return module;
}
