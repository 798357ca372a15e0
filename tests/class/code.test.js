// The code of a hand-in, and finding it in a chat.
import assert from "node:assert/strict";
import { before, test } from "node:test";
import { init, lessonEntries } from "../../www/src/engine/index.ts";
import { codeOf, codesIn, LESSON_IDS } from "../../www/src/features/hand-in/code.ts";
import { partsOf } from "../../www/src/features/hand-in/parts.ts";
import { handInOf, ownerOf, restore } from "../../www/src/features/hand-in/work.ts";
import { Roster } from "../../www/src/storage/roster.ts";
import { Store } from "../../www/src/storage/store.ts";
import { readChat } from "../../www/src/teachers/class/chat.ts";
import { mergeResults } from "../../www/src/teachers/class/sender.ts";
import { memoryArea } from "../support/memory-area.js";
import { seededRandom } from "../support/random.js";
import { handIn, randomResults, TASK, work } from "./support.js";

before(init);

const INES = handIn([work(7, "Inês", { lessons: ["oware-sow"], puzzles: [1, 13], misses: { 1: 0, 13: 2 } })]);
const SITE = "https://school.test/sementes/class.html#";

test("a code of version 1 always reads the same", () => {
  const code = "handin18p4mtgtaef2f4sjgs07atimaqp0658urrnc5p6abjkc5lmabhh5op00000003h2lbooh788ecr0";
  assert.deepEqual(codesIn(code)[0].handIn, INES);
});

test("every lesson has a place in the code", () => {
  assert.deepEqual(
    lessonEntries().filter(({ id }) => !LESSON_IDS.includes(id)),
    [],
  );
});

test("any hand-in comes back whole, from digits and small letters", () => {
  const random = seededRandom(1);
  for (let round = 0; round < 50; round++) {
    const names = ["Zé 😀", "=1+1", "李".repeat(30)].slice(random.below(3));
    const works = names.map((name) => work(2 ** 40 - 1 - random.below(1000), name, randomResults(random)));
    const sent = handIn(works, TASK, round);
    assert.match(codeOf(sent), /^[a-z\d]+$/);
    assert.deepEqual(codesIn(codeOf(sent))[0].handIn, sent);
  }
});

test("no changed, missing or cut character gives other results or another name", () => {
  const code = codeOf(INES);
  for (let place = "handin1".length; place < code.length; place++) {
    const spoiled = [..."0123456789abcdefghijklmnopqrstuv", ""].map(
      (character) => code.slice(0, place) + character + code.slice(place + 1),
    );
    for (const text of [...spoiled, code.slice(0, place)]) {
      const [found] = codesIn(text);
      if (found.handIn) assert.deepEqual(found.handIn, INES);
      else assert.ok(["", "Inês"].includes(found.names.join()), text);
    }
  }
});

test("a link is found however a chat or a mail program has dressed it", () => {
  const link = SITE + codeOf(INES);
  const dressed = [
    `*${link}*, thanks`,
    `[${link}](${link})`,
    `${link}done`,
    link.toUpperCase(),
    link.replace(/.{30}/g, "$&\r\n> "),
    link.replace(/.{20}/g, "$&\u200b"),
    `https://mail.test/?url=${encodeURIComponent(link)}&x=1`,
    `${link.slice(0, -20)}…\n${link}`,
  ];
  for (const text of dressed) {
    const { handIns, unread } = readChat(text);
    assert.deepEqual([handIns.at(-1), unread], [INES, []], text);
  }
});

test("damaged hand-ins are named, and the rest count", () => {
  const rui = codeOf(handIn([work(8, "Rui")]));
  const chat = [
    `[10:02] Mum: ${SITE}${rui.slice(0, -9)}`,
    `[10:03] Inês: ${SITE}${codeOf(INES)}`,
    `[10:04] Eva's dad: ${SITE}handin1vvv.`,
    "Tiago",
    `${SITE}hand`,
    `${SITE}${codeOf(INES)}`,
    `${SITE}handin2abc`,
  ];
  assert.deepEqual(readChat(chat.join("\r\n")), {
    handIns: [INES, INES],
    unread: [
      { fault: "damaged", line: 1, whose: "Rui" },
      { fault: "damaged", line: 3, whose: "[10:04] Eva's dad" },
      { fault: "damaged", line: 5, whose: "Tiago" },
      { fault: "newer", line: 7, whose: "" },
    ],
  });
});

test("too much for one QR code is split into hand-ins that add up to it", () => {
  const random = seededRandom(2);
  const whole = handIn([636, 10, 10, 200].map((puzzles, badge) => work(badge, "Ana", randomResults(random, puzzles))));
  const fits = (part) => (SITE + codeOf(part)).length <= 520;
  const parts = partsOf(whole, fits);
  assert.ok(parts.length > 2 && parts.every(fits));
  const read = parts.flatMap((part) => codesIn(codeOf(part))[0].handIn.works);
  for (const { badge, results } of whole.works) {
    const own = read.filter((each) => each.badge === badge).map((each) => each.results);
    assert.deepEqual(mergeResults(own), mergeResults([results]));
  }
  assert.deepEqual(
    partsOf(whole, () => false),
    [],
  );
});

test("restoring adds to a pupil's work, and keeps a namesake apart", () => {
  const roster = new Roster(new Store(assert.fail, memoryArea(), memoryArea()));
  const namesake = roster.add("ines", "owl");
  const restored = restore(INES.works, roster);
  assert.deepEqual([restored.name, roster.pupil(namesake.id).hasWork], ["Inês 2", false]);

  const pupil = roster.pupil(restored.id);
  pupil.progress.add({ puzzles: [2], misses: { 13: 5 } });
  restore(INES.works, roster, ownerOf(INES.works[0], roster));
  const { works } = handInOf(pupil, [roster.pupil(namesake.id)], { rules: "oware" });
  assert.deepEqual(
    works.map(({ badge, results }) => [badge, results.puzzles, results.misses]),
    [[7, [1, 2, 13], { 1: 0, 13: 5 }]],
  );
});
