import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { settingsInQuery } from "../../www/src/settings/query.ts";
import { readSettings } from "../../www/src/settings/read.ts";

await init();

test("locking all locks what it did in release 0.1.0, and newer settings only where they are given", () => {
  const released = ["rules", "seeds", "opponent", "level", "first", "position", "lang", "speed", "sound"];
  assert.deepEqual(readSettings({ lock: "all" }).given.lock, released);
  assert.deepEqual(readSettings({ lock: "all", show: "landing" }).given.lock, [...released, "show"]);
});

test("an address is read in any case and past a full stop, but a bad value stays bad", () => {
  assert.deepEqual(settingsInQuery("?Rules=kalah&amp;heading=Olá!&LEVEL=7)."), {
    rules: "kalah",
    level: "7",
    heading: "Olá!",
  });
  for (const level of ["7x", "1;5", "?"]) assert.equal(readSettings(settingsInQuery(`?level=${level}`)).bad.length, 1);
});
