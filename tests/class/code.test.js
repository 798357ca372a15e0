// The code of a hand-in, and finding it in a chat.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, lessonEntries } from "../../www/src/engine/index.ts";
import { codeOf, codesIn } from "../../www/src/features/hand-in/code.ts";
import { listCodeOf, listIn } from "../../www/src/features/hand-in/list-code.ts";
import { partsOf } from "../../www/src/features/hand-in/parts.ts";
import { LESSON_IDS } from "../../www/src/features/hand-in/results-code.ts";
import { readChat } from "../../www/src/teachers/class/chat.ts";
import { receivedIn, storedOf } from "../../www/src/teachers/gradebook/hand-ins.ts";
import { seededRandom } from "../support/random.js";
import { handIn, randomResults, TASK, work } from "./support.js";

await init();

const INES = handIn([work(7, "Inês", { lessons: ["oware-sow"], puzzles: [1, 13], misses: { 1: 0, 13: 2 } })]);
const GAME = { rules: "kalah", level: 2, outcome: "won", seeds: 30, against: 18, isAided: true };
const WITH_IDS = {
  ...handIn([{ ...work(7, "Inês", {}, "0abcde00v1"), games: [GAME] }], {
    ...TASK,
    id: "00task",
    rules: "oware.empty-forbidden",
  }),
  query: "lock=rules",
};
const LIST = { id: "0abcde", name: "5.º A", time: 1_800_000_000_000, pupils: [{ id: "0abcde00v1", name: "Inês" }] };
const SITE = "https://school.test/sementes/class.html#";

test("a code of version 1 always reads the same", () => {
  const code = "handin18p4mtgtaef2f4sjgs07atimaqp0658urrnc5p6abjkc5lmabhh5op00000003h2lbooh788ecr0";
  assert.deepEqual(codesIn(code)[0].handIn, { ...INES, task: { ...TASK, rules: "" } });
});

test("a code of version 2, and a class list, always read the same", () => {
  assert.deepEqual(
    codesIn(
      "handin28p4mtgtaef2f4sjgs07atimaqp0658urrnc5p6abjkc5lmabhh5op807an50b6utr1e9iispbde1q7ibb6dtp64qb4chims5morr3dcun4tbcclps0000000s8v0abcdeg0fgkcqr1dhgmgs7o9laotgno",
    )[0].handIn,
    WITH_IDS,
  );
  assert.deepEqual(listIn("index.html#class1g55m6n3jabm2n8g42dd4t402g0fgj4irm3l9pq1ngqi0"), LIST);
});

test("a class list that is changed or cut gives no other names", () => {
  const code = listCodeOf(LIST);
  for (let place = "class1".length; place < code.length - 1; place++) {
    const changed = code.slice(0, place) + (code[place] === "0" ? "1" : "0") + code.slice(place + 1);
    assert.deepEqual([listIn(`#${changed}`), listIn(`#${code.slice(0, place)}`)], ["damaged", "damaged"]);
  }
  assert.deepEqual([listIn("#class2abc"), listIn("#friend=1"), listIn(`%23${code}.`)], ["newer", undefined, LIST]);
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
    `${SITE}handin3abc`,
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
  const whole = handIn(
    [636, 10, 10, 200].map((puzzles, profile) => work(profile, "Ana", randomResults(random, puzzles))),
  );
  const fits = (part) => (SITE + codeOf(part)).length <= 520;
  const parts = partsOf(whole, fits);
  assert.ok(parts.length > 2 && parts.every(fits));
  const read = parts.map((part) => codesIn(codeOf(part))[0].handIn);
  const sorted = ({ lessons, puzzles, toPractise, ...rest }) => [
    rest,
    ...[lessons, puzzles, toPractise].map((ids) => [...ids].sort()),
  ];
  for (const { profileId, results } of whole.works) {
    const own = read.flatMap((part) =>
      part.works.flatMap((each) => (each.profileId === profileId ? storedOf(part, each) : [])),
    );
    const [received, another] = receivedIn(own);
    assert.deepEqual([sorted(received.results), received.missingParts, another], [sorted(results), 0, undefined]);
    if (own.length > 1) assert.equal(receivedIn(own.slice(1))[0].missingParts, 1);
  }
  assert.deepEqual(
    partsOf(whole, () => false),
    [],
  );
});
