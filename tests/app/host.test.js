// What a screen is handed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { using } from "../../www/src/features/screen.ts";

test("a screen can reach only the basics and the parts that it names, and so can a screen that it opens", () => {
  const app = { language: "en", match: "the match", notes: "the notes", pupils: "the roster" };
  const outer = using(["match", "notes"], (host) => host)(app);
  const inner = using(["notes"], (host) => host)(outer);
  const reach = ({ language, match, notes, pupils }) => [language, match, notes, pupils];
  app.language = "pt-BR";
  assert.deepEqual(reach(outer), ["pt-BR", "the match", "the notes", undefined]);
  assert.deepEqual(reach(inner), ["pt-BR", undefined, "the notes", undefined]);
  assert.throws(() => Object.assign(outer, { match: "another" }), TypeError);
});
