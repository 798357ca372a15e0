import assert from "node:assert/strict";
import { test } from "node:test";
import { Store } from "../../www/src/storage/store.ts";
import { memoryArea } from "../support/memory-area.js";

const COUNT = {
  version: 2,
  read: (data, version) => (version === 1 ? data.length : Number.isInteger(data) ? data : undefined),
};

function storeOver(area) {
  const troubles = [];
  return { store: new Store((trouble) => troubles.push(trouble), area), troubles };
}

test("a value comes back, and an earlier version is read as that version", () => {
  const area = memoryArea({ "sementes:old": '{"version":1,"data":"abc"}', other: "the school's own" });
  const { store, troubles } = storeOver(area);
  assert.equal(store.write("new", COUNT, 7), true);
  assert.deepEqual([store.read("new", COUNT), store.read("old", COUNT), store.read("none", COUNT)], [7, 3, undefined]);
  assert.deepEqual([store.keys(""), troubles], [["new", "old"], []]);
});

test("damaged and newer data is set aside, even by a write", () => {
  const damaged = ["", "{", "null", "7", '{"data":7}', '{"version":2,"data":"7"}', '{"version":1,"data":null}'];
  const newer = '{"version":3,"data":7}';
  const cases = [
    ...damaged.map((text) => [text, "damaged", "read"]),
    [newer, "newer", "read"],
    [newer, "newer", "write"],
  ];
  for (const [text, trouble, call] of cases) {
    const area = memoryArea({ "sementes:count": text });
    const { store, troubles } = storeOver(area);
    store[call]("count", COUNT, 1);
    assert.equal(store.read("count", COUNT), call === "write" ? 1 : undefined);
    assert.deepEqual(
      store.keys("aside:").map((key) => area.getItem(`sementes:${key}`)),
      [text],
    );
    assert.deepEqual(troubles, [trouble], text);
  }
});

test("with no room to set data aside, it is never written over", () => {
  const text = '{"version":3,"data":"from a later release"}';
  const area = Object.assign(memoryArea({ "sementes:count": text }), { isFull: true });
  const { store, troubles } = storeOver(area);
  assert.equal(store.write("count", COUNT, 1), false);
  assert.deepEqual([store.read("count", COUNT), area.getItem("sementes:count")], [1, text]);
  assert.deepEqual(troubles, ["not-kept", "newer"]);
});

test("storage that throws is stood in for by memory, and reported once", () => {
  const { store, troubles } = storeOver(new Proxy({}, { get: () => assert.fail("SecurityError") }));
  for (const key of ["a", "b"]) assert.equal(store.write(key, COUNT, 1), false);
  store.remove("a");
  assert.deepEqual([store.read("a", COUNT), store.read("b", COUNT), store.keys("")], [undefined, 1, ["b"]]);
  assert.deepEqual(troubles, ["not-kept"]);
});

test("only the latest 50 pieces of data stay set aside", () => {
  const area = memoryArea(Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`sementes:${index}`, "?"])));
  const { store } = storeOver(area);
  for (const key of store.keys("")) store.read(key, COUNT);
  assert.equal(area.texts.size, 50);
});
