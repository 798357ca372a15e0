// Stands in for the generated wasm on the game page, where it comes in a script of its own.
import { shared } from "./release.ts";

export let core: string;

export const coreArrived = new Promise<void>((resolve) => {
  shared.onCore = () => {
    core = shared.core as string;
    resolve();
  };
});
