// A device's backup, and a pupil's work in an address.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { keysSetAside, putBack } from "../../www/src/storage/aside.ts";
import { backupOf, contentsOf, DEVICE_FILE, readKey, restore } from "../../www/src/storage/backup.ts";
import { fragmentOf, readFragment } from "../../www/src/storage/carry.ts";
import { fileText, readFile } from "../../www/src/storage/file.ts";
import { formatsIn, isOfTab } from "../../www/src/storage/format.ts";
import { GAME_FORMATS } from "../../www/src/storage/formats/index.ts";
import { TOURNAMENT } from "../../www/src/storage/formats/tournaments.ts";
import { resultOf } from "../../www/src/storage/progress.ts";
import { Tournaments } from "../../www/src/teachers/tournament/tournaments.ts";
import { sample } from "../release/samples.js";
import { tab } from "../support/device.js";
import { memoryArea } from "../support/memory-area.js";
import { seededRandom } from "../support/random.js";

await init();

const storeOf = (area) => tab(area).roster.store;
const saved = (area) => fileText(DEVICE_FILE, backupOf(storeOf(area)));
const read = (text) => readFile(DEVICE_FILE, new Blob([text]));
const copyOf = (area) => memoryArea(Object.fromEntries(area.texts));

async function open(area, text) {
  const backup = await read(text);
  const outcome = typeof backup === "string" ? backup : restore(storeOf(area), backup);
  return typeof outcome === "string" ? outcome : "restored";
}

/** Inês and Rui with their results and games, a tournament, something set aside, and a later release's key. */
function usedDevice() {
  const area = memoryArea({
    ...sample("0.2.0/pupils").localStorage,
    ...sample("0.2.0/tournaments").localStorage,
    "sementes:aside:5:progress": "{",
    "sementes:stickers": '{"version":1,"data":["★"]}',
  });
  const [inês, rui] = tab(area).roster.members();
  return { area, inês: tab(area, { pupil: inês.id }), rui: tab(area, { pupil: rui.id }) };
}

test("a backup makes an empty device the same as its own, and a second opening changes nothing", async () => {
  const { area } = usedDevice();
  const [text, other] = [saved(area), memoryArea({ theme: "the school's own" })];
  assert.deepEqual(contentsOf(await read(text)), {
    pupils: 2,
    games: 2,
    tournaments: storeOf(area).ids(TOURNAMENT).length,
  });
  for (const device of [other, other, area]) {
    assert.equal(await open(device, text), "restored");
    assert.deepEqual(backupOf(storeOf(device)).texts, (await read(text)).texts);
  }
  assert.equal(other.getItem("theme"), "the school's own");
});

test("it adds to a device's work: an old backup takes nothing back, and two games that parted both stay", async () => {
  const { area, inês } = usedDevice();
  inês.open("A b");
  inês.play(3);
  const [old, home] = [saved(area), copyOf(area)];
  const atHome = tab(home, { pupil: inês.pupil.id });
  inês.play(4);
  inês.pupil.progress.finish({ id: 7 }, 0);
  inês.roster.change({ ...inês.roster.members()[0], name: "Inês L." });
  const before = inês.listed();
  assert.equal(await open(area, old), "restored");
  assert.deepEqual(inês.listed(), before);

  atHome.current.continue(atHome.pupil.games.all()[0]);
  atHome.play(5);
  atHome.pupil.progress.miss({ id: 7 });
  atHome.pupil.progress.finish({ id: 8 }, 0);
  atHome.pupil.progress.add({ levels: { "mancala.capture-both": 3 } });
  atHome.roster.add("Eva", "owl");
  for (const _ of [1, 2]) assert.equal(await open(area, saved(home)), "restored");
  assert.deepEqual(inês.listed(), [...before, "AbCe"].sort());
  const achieved = inês.pupil.progress.read();
  assert.deepEqual([resultOf({ id: 7 }, achieved).firstTry, resultOf({ id: 8 }, achieved).firstTry], [true, true]);
  assert.deepEqual(achieved.levels, { mancala: 1, "mancala.capture-both": 3 });
  assert.deepEqual(
    inês.roster.members().map(({ name }) => name),
    ["Inês L.", "Rui", "Eva"],
  );
});

test("a tournament that differs is kept twice, and a later release's value is set aside beside this device's", async () => {
  const { area } = usedDevice();
  const [store, other] = [storeOf(area), copyOf(area)];
  const [id] = store.ids(TOURNAMENT);
  const titles = () => store.ids(TOURNAMENT).map((each) => store.read(TOURNAMENT, each).title);
  const before = titles();
  storeOf(other).write(TOURNAMENT, { ...store.read(TOURNAMENT, id), title: "Final" }, id);
  other.setItem("sementes:stickers", "other");
  const text = saved(other);
  for (const _ of [1, 2]) await open(area, text);
  assert.deepEqual(titles().sort(), [...before, "Final"].sort());
  assert.deepEqual(
    keysSetAside(store)
      .map((key) => store.area("device").get(key))
      .sort(),
    ["other", "{"],
  );
});

test("a tournament takes the copy that has all of the other's changes", async () => {
  const { area: laptop } = usedDevice();
  const [id] = storeOf(laptop).ids(TOURNAMENT);
  const rename = (area, title) => new Tournaments(storeOf(area)).change(id, (each) => Object.assign(each, { title }));
  const titles = () => new Tournaments(storeOf(laptop)).all().map(({ tournament }) => tournament.title);
  rename(laptop, "Monday");
  const [monday, phone, { length }] = [saved(laptop), copyOf(laptop), titles()];
  rename(phone, "Tuesday");
  for (const text of [saved(phone), monday]) await open(laptop, text);
  assert.deepEqual([titles().length, storeOf(laptop).read(TOURNAMENT, id).title], [length, "Tuesday"]);
  rename(laptop, "Here");
  rename(phone, "There");
  await open(laptop, saved(phone));
  assert.deepEqual(
    titles()
      .filter((title) => /ere$/.test(title))
      .sort(),
    ["Here", "There"],
  );
});

test("wherever the room runs out, nothing of the backup stays", async () => {
  const { area } = usedDevice();
  const text = saved(area);
  const device = memoryArea();
  tab(device).roster.add("Eva", "owl");
  const before = new Map(device.texts);
  const size = ({ texts }) => [...texts].flat().join("").length;
  const { setItem } = device;
  for (let room = size(device); room < size(area); room += 97) {
    device.setItem = (key, value) => {
      if (size(device) + value.length - (device.getItem(key)?.length ?? 0) > room)
        throw new Error("QuotaExceededError");
      setItem.call(device, key, value);
    };
    assert.equal(await open(device, text), "full");
    assert.deepEqual(device.texts, before);
  }
});

test("more than 200 pupils are refused", async () => {
  const full = memoryArea();
  const { roster } = tab(full);
  for (let count = 0; count < 199; count++) roster.add(`${count}`, "owl");
  assert.equal(await open(full, saved(usedDevice().area)), "full");
  assert.equal(roster.members().length, 199);
});

test("a bad file is refused with its cause, and one that an editor has saved again is not", async () => {
  const text = saved(usedDevice().area);
  const edited = JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n");
  for (const [content, outcome] of [
    ["", "otherKind"],
    ["1. A b", "otherKind"],
    ['{"kind":"sementes-tournament","version":1}', "otherKind"],
    [text.slice(0, -9), "damaged"],
    [text.replace('\\"played\\":3', '\\"played\\":1.5'), "damaged"],
    [text.replace('"version":1', '"version":99'), "newer"],
    [text.replace(/(:progress":"{\\"version\\":)1(,)/, "$199$2"), "newer"],
    [`\ufeff${edited}\r\n`, "restored"],
  ]) {
    const device = memoryArea();
    assert.equal(await open(device, content), outcome, content.slice(0, 60));
    assert.equal(device.texts.size > 0, outcome === "restored");
  }
  assert.equal(await readFile(DEVICE_FILE, { size: DEVICE_FILE.largest + 1 }), "tooLarge");
});

test("however a backup is damaged, it is refused or all that it brings can be read", async () => {
  const text = saved(usedDevice().area);
  const { below, pick } = seededRandom(18);
  const outcomes = new Set();
  for (let round = 0; round < 300; round++) {
    const at = below(text.length);
    const device = memoryArea();
    const outcome = await open(device, text.slice(0, at) + pick([...'"{}[]:,\\09Aa é']) + text.slice(at + 1));
    outcomes.add(outcome);
    const { roster, troubles } = tab(device);
    backupOf(roster.store);
    assert.deepEqual([troubles, device.texts.size > 0], [[], outcome === "restored"]);
  }
  assert.ok(outcomes.has("damaged") && outcomes.has("restored"));
});

test("a device's damaged value does not spoil its backup", async () => {
  const { area } = usedDevice();
  area.setItem("sementes:tries", "junk");
  const other = memoryArea();
  assert.equal(await open(other, saved(area)), "restored");
  assert.equal(keysSetAside(storeOf(other)).length, 2);
});

test("what an older release set aside comes back if it can be read, and joins what has been done since", () => {
  const { area, inês } = usedDevice();
  const { store, progress, games } = inês.pupil;
  const [before, listed, [game]] = [progress.read(), inês.listed(), games.all()];
  const device = store.area("device");
  device.set("played:bad", JSON.stringify({ version: 1, data: { ...game, link: "zz" } }));
  for (const key of ["played:bad", `played:${game.id}`, ...device.keys(`pupil:${inês.pupil.id}:`)])
    device.setAside(key);
  progress.finish({ id: 7 }, 0);
  putBack(store);
  assert.deepEqual([progress.read().puzzles, progress.read().misses], [[1, 7, 13], { ...before.misses, 7: 0 }]);
  assert.deepEqual(inês.listed(), listed);
  assert.equal(area.keys().filter((key) => /aside:\d+:(progress|played:bad)/.test(key)).length, 2);
});

test("a teacher's own choice of class stands, and sets nothing aside", async () => {
  const [phone, laptop] = ["a", "b"].map((id) => memoryArea({ "sementes:last-class": `{"version":1,"data":"${id}"}` }));
  const before = new Map(laptop.texts);
  await open(laptop, saved(phone));
  assert.deepEqual(laptop.texts, before);
});

test("an address carries one pupil's work, and nothing of the others", () => {
  const { inês, rui } = usedDevice();
  rui.open("F");
  rui.play(1);
  const fragment = new URL(`http://school/${fragmentOf(inês.pupil, "")}`).hash;
  assert.doesNotMatch(decodeURIComponent(fragment), RegExp(`Rui|${rui.pupil.id}|tournament|aside`));
  const area = memoryArea();
  restore(storeOf(area), readFragment(fragment));
  const there = tab(area, { pupil: inês.pupil.id });
  assert.deepEqual(
    [there.pupil.name, there.pupil.progress.read(), there.listed()],
    ["Inês", inês.pupil.progress.read(), inês.listed()],
  );
  assert.equal(readFragment(fragment.slice(0, -4)), "damaged");
});

test("every key of either release belongs to a declared format", () => {
  const devices = [...Object.values(sample("0.1.0/storage")), sample("0.2.0/pupils"), sample("0.2.0/tournaments")];
  const keys = devices.flatMap(({ localStorage }) =>
    Object.keys(localStorage).map((key) => key.replace("sementes:", "")),
  );
  assert.deepEqual(
    keys.filter((key) => !readKey(key) && !key.startsWith("aside:")),
    [],
  );
});

test("every declared format is known by its own key, whichever file declares it", async () => {
  const folder = new URL("../../www/src/storage/formats/", import.meta.url);
  const modules = await Promise.all(readdirSync(folder).map((name) => import(new URL(name, folder))));
  for (const format of formatsIn(...modules)) {
    if (!isOfTab(format)) assert.equal(readKey(format.key)?.format, format, format.key);
    if (format.scope.startsWith("pupil")) assert.ok(GAME_FORMATS.includes(format), format.key);
  }
});
