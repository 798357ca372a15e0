// What a first move can do without is reached by `import()`. The site and the npm package fetch it after the first
// screen; `sementes.js` holds it all.
import { loadAllWords } from "../generated/words.ts";
import { init } from "./load.ts";
import { untilFetched } from "./retry.ts";

/** The module that `load` imports, once all the engine and all the words are here for it to use. */
export async function late<Module>(load: () => Promise<Module>): Promise<Module> {
  const [module] = await Promise.all([untilFetched(load), untilFetched(loadAllWords), init()]);
  return module;
}
