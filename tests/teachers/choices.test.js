import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { LANGUAGES, names } from "../../www/src/generated/words.ts";
import { readSettings } from "../../www/src/settings/read.ts";
import { SETTINGS, settingsWhere } from "../../www/src/settings/table.ts";
import { choicesFrom, PLAIN_SETTINGS, queryOf, settingsOf } from "../../www/src/teachers/activity/choices.ts";
import { classroomLink, iframeSnippet, shortcode, whatsAppLink } from "../../www/src/teachers/activity/snippets.ts";
import { nearestRange } from "../../www/src/teachers/common/puzzle-fields.ts";

globalThis.navigator ??= { languages: ["en"] };
await init();

const handedOut = (texts, page = {}) => settingsOf(choicesFrom(readSettings(texts).given, page), "en");

test("every value in the table of settings passes through the form, unless it goes without saying", () => {
  for (const name of settingsWhere((row) => row.values).filter((each) => each !== "lang")) {
    const { values, usual, belongsTo } = SETTINGS[name];
    for (const value of values.map(String)) {
      const isImplied = !belongsTo && value === String(usual?.());
      assert.equal(handedOut({ [name]: value })[name], isImplied ? undefined : value, name);
    }
  }
});

test("every plain field has its words", () => {
  for (const language of LANGUAGES) {
    const { settings, values } = names[language];
    for (const name of PLAIN_SETTINGS) {
      assert.ok(settings[name], name);
      assert.deepEqual(new Set(Object.keys(values[name])), new Set(SETTINGS[name].values));
    }
  }
});

test("lessons and puzzles ask who is playing unless the teacher says not to, and games do not", () => {
  const task = { lesson: "mancala-again,mancala-sow", puzzles: "mancala.take.1.7-9" };
  assert.deepEqual(handedOut(task), { ...task, rules: "mancala", lang: "en", pupil: "ask" });
  assert.equal(handedOut(task, { ask: "off" }).pupil, undefined);
  assert.equal(handedOut({}).pupil, undefined);
});

test("a lesson that two courses share stays in the game chosen", () => {
  const task = { rules: "ouri-pt", lesson: "oware-sow,ouri-single" };
  assert.deepEqual(handedOut(task), { ...task, lang: "en", pupil: "ask" });
  assert.equal(handedOut({ rules: "kalah", lesson: "oware-sow" }).rules, "oware");
});

test("an aid that pupils may not use is not switched on", () => {
  assert.equal(handedOut({ aids: "danger", show: "landing,danger" }).show, "danger");
  assert.equal(handedOut({ aids: "hint", show: "landing", lock: "show" }).lock, undefined);
});

test("a range is cut to the puzzles that another game has", () => {
  const inMancala = (wanted) => nearestRange("mancala", { theme: "take", grade: 1, ...wanted });
  const kind = { rules: "mancala", theme: "take", grade: 1 };
  assert.deepEqual(inMancala({ from: 9, count: 8 }), { ...kind, from: 9, count: 4 });
  assert.deepEqual(inMancala({ from: 17, count: 4 }), { ...kind, from: 1, count: 4 });
});

test("a shortcode holds a title with nothing that WordPress would read as its own", () => {
  assert.equal(
    shortcode({ rules: "mancala", heading: `"5.º" [A] & <b> d'água \\n &#34;` }),
    `[sementes rules="mancala" heading="&#34;5.º&#34; &#91;A&#93; &#38; &#60;b&#62; d'água &#92;n &#38;#34;"]`,
  );
});

test("a session is a whole task under the rules chosen, and stays a session in the page's address", () => {
  const ouri = { rules: "ouri-pt", lang: "en", pupil: "ask", heading: "Session 4: Defend" };
  assert.deepEqual(handedOut({ rules: "ouri-pt" }, { session: "4" }), {
    ...ouri,
    lesson: "ouri-defend",
    puzzles: "ouri-pt.defend.1.8",
  });
  const { opponent, aids, lock, pupil } = handedOut({ rules: "kalah" }, { session: "6" });
  assert.deepEqual([opponent, aids, lock, pupil], ["human", "none", "rules,opponent,position", undefined]);

  const choices = choicesFrom(readSettings({ rules: "kalah", voice: "on" }).given, { session: "6", for: "anyone" });
  const query = queryOf(choices, "en");
  assert.deepEqual([query.session, query.for, query.heading, query.aids], ["6", "anyone", undefined, undefined]);
  assert.deepEqual(settingsOf(choicesFrom(readSettings(query).given, query), "en"), settingsOf(choices, "en"));
});

test("house rules are handed out as they were given", () => {
  const rules = "mancala.capture-both.rest-owner";
  assert.equal(handedOut({ rules }).rules, rules);
  assert.equal(handedOut({ rules, lesson: "mancala-sow" }).rules, rules);
});

test("the ids of a class and a task never come in from the page's own address", () => {
  const { group, task } = handedOut({ group: "abcdefgh", task: "abcdefgh" });
  assert.deepEqual([group, task], [undefined, undefined]);
});

test("a link reaches WhatsApp and Classroom whole, and a frame may share and has a way out", () => {
  const link = "https://school.example/index.html?rules=kalah&heading=A+%26+B";
  assert.equal(new URL(whatsAppLink(link, "A & B")).searchParams.get("text"), `A & B\n${link}`);
  assert.equal(new URL(classroomLink(link, "A & B")).searchParams.get("url"), link);
  assert.match(
    iframeSnippet(link, {}, "en"),
    /allow="fullscreen; web-share; clipboard-write".*<\/iframe><a href="https:[^>]*target="_blank"/,
  );
});
