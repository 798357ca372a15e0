// The site's game page as modules: the element with its first screen, and then the rest.
import { fetchTheRest } from "../element/late-parts.ts";
import { defineElement } from "../element/sementes-game.ts";
import { keepOffline } from "./offline.ts";
import { preparePage } from "./page.ts";
import { addWords, type SomeWords } from "./words.ts";

export function start(words: readonly SomeWords[]): void {
  words.forEach(addWords);
  preparePage();
  defineElement();
  keepOffline(fetchTheRest());
}
