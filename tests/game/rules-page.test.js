import assert from "node:assert/strict";
import { test } from "node:test";
import { init, newLine, playOn, stateOf } from "../../www/src/engine/index.ts";
import { RULEBOOKS } from "../../www/src/features/rules/content.ts";

await init();

test("each rule's example can be played under its own rules, and ends the game only where it tells of the end", () => {
  for (const [rules, paragraphs] of Object.entries(RULEBOOKS)) {
    for (const { topic, example } of paragraphs) {
      const line = newLine({ rules, position: example.position });
      const { outcome } = example.house ? playOn(line, example.house).state : stateOf(line);
      assert.equal(Boolean(outcome), /End|Score/.test(topic), `${rules}: ${topic}`);
    }
  }
});
