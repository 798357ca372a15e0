import assert from "node:assert/strict";
import { test } from "node:test";
import { browserLanguage } from "../../www/src/i18n/index.ts";

test("the language is the first of the browser's that the game speaks, or English", () => {
  for (const [languages, expected] of [
    [["pt-BR"], "pt-BR"],
    [["pt-AO"], "pt-PT"],
    [["en-GB", "pt-PT"], "en"],
    [["de", "pt-PT"], "pt-PT"],
    [["de"], "en"],
  ]) {
    Object.defineProperty(globalThis, "navigator", { value: { languages }, configurable: true });
    assert.equal(browserLanguage(), expected, `${languages}`);
  }
});
