import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import { format, whole } from "../../www/src/storage/format.ts";
import { Store } from "../../www/src/storage/store.ts";
import { memoryArea } from "../support/memory-area.js";

const COUNT = format({ key: "count:", scope: "device", schema: whole(), migrations: [(text) => text.length] });

function storeOver(area, tab) {
  const troubles = [];
  return { store: new Store((trouble) => troubles.push(trouble), area, tab), troubles };
}

const setAside = (area) => [...area.texts].flatMap(([key, text]) => (key.startsWith("sementes:aside:") ? text : []));

test("a value comes back, and an earlier version is migrated", () => {
  const area = memoryArea({ "sementes:count:old": '{"version":1,"data":"abc"}', other: "the school's own" });
  const { store, troubles } = storeOver(area);
  assert.equal(store.write(COUNT, 7, "new"), true);
  assert.deepEqual(
    ["new", "old", "none"].map((id) => store.read(COUNT, id)),
    [7, 3, undefined],
  );
  assert.deepEqual([store.ids(COUNT), troubles], [["new", "old"], []]);
});

test("a format's scope decides the area and the key", () => {
  const [device, tab] = [memoryArea(), memoryArea()];
  const { store } = storeOver(device, tab);
  for (const scope of ["device", "pupil", "tab", "pupil-tab"])
    for (const pupil of ["ana", "guest"]) store.of(pupil).write(format({ key: scope, scope, schema: v.string() }), "");
  assert.deepEqual(device.keys(), ["sementes:device", "sementes:pupil:ana:pupil", "sementes:pupil"]);
  assert.deepEqual(tab.keys(), ["sementes:tab", "sementes:pupil:ana:pupil-tab", "sementes:pupil-tab"]);
});

test("damaged and newer data is set aside, even by a write", () => {
  const damaged = ["", "{", "null", "7", '{"data":7}', '{"version":2,"data":"7"}', '{"version":1,"data":null}'];
  const newer = '{"version":3,"data":7}';
  const cases = [...damaged.map((text) => [text, "damaged", false]), [newer, "newer", false], [newer, "newer", true]];
  for (const [text, trouble, isWritten] of cases) {
    const area = memoryArea({ "sementes:count:a": text });
    const { store, troubles } = storeOver(area);
    if (isWritten) store.write(COUNT, 1, "a");
    assert.equal(store.read(COUNT, "a"), isWritten ? 1 : undefined);
    assert.deepEqual([setAside(area), troubles], [[text], [trouble]], text);
  }
});

test("with no room to set data aside, it is never written over", () => {
  const text = '{"version":3,"data":"from a later release"}';
  const area = Object.assign(memoryArea({ "sementes:count:a": text }), { isFull: true });
  const { store, troubles } = storeOver(area);
  assert.equal(store.write(COUNT, 1, "a"), false);
  assert.deepEqual([store.read(COUNT, "a"), area.getItem("sementes:count:a")], [1, text]);
  assert.deepEqual(troubles, ["not-kept", "newer"]);
});

test("storage that throws is stood in for by memory, and reported once", () => {
  const { store, troubles } = storeOver(new Proxy({}, { get: () => assert.fail("SecurityError") }));
  for (const id of ["a", "b"]) assert.equal(store.write(COUNT, 1, id), false);
  store.remove(COUNT, "a");
  assert.deepEqual([store.read(COUNT, "a"), store.read(COUNT, "b"), store.ids(COUNT)], [undefined, 1, ["b"]]);
  assert.deepEqual(troubles, ["not-kept"]);
});

test("whatever is set aside stays, however much there is, and however often under one key", () => {
  const area = memoryArea();
  const { store } = storeOver(area);
  const texts = Array.from({ length: 60 }, (_, data) => JSON.stringify({ version: 3, data }));
  for (const [index, text] of texts.entries()) {
    area.setItem(`sementes:count:${index % 30}`, text);
    store.read(COUNT, `${index % 30}`);
  }
  assert.deepEqual(setAside(area), texts);
});
