// What Tux says to every answer of every lesson, with no page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, lessonEntries, stageNotes } from "../../www/src/engine/index.ts";
import { Practice } from "../../www/src/features/learn/practice.ts";
import { describeStage, speechOf } from "../../www/src/features/learn/practice-words.ts";
import { LANGUAGES, learn, lessons, shell } from "../../www/src/generated/words.ts";

await init();

const STILL = { animate: async () => {}, linger: async () => {}, skip() {} };
const HOUSES = [1, 2, 3, 4, 5, 6];

/** A stage, counted from 1 as a pupil sees it. */
function stage(id, number) {
  const tried = { misses: 0 };
  const lesson = lessonEntries().find((each) => each.id === id);
  const listener = { changed() {}, solved() {}, missed: () => tried.misses++ };
  const practice = new Practice(lesson, number - 1, STILL, listener);
  const prompt = (language) =>
    describeStage(id, number - 1, stageNotes(id, number - 1).named, practice.numbers, language);
  const after = async () => {
    await new Promise(setImmediate);
    return tried;
  };
  return Object.assign(tried, {
    practice,
    press: (house) => after(practice.pressNumber(house)),
    pick: (value) => after(practice.press({ kind: "pit", value })),
    speech: (language = "en") => speechOf(practice, prompt(language), 0, language),
    words: (language) => `${tried.speech(language).lead} ${tried.speech(language).text}`.trim(),
  });
}

const everyStage = lessonEntries().flatMap(({ id, stages }) =>
  Array.from({ length: stages }, (_, nth) => [id, nth + 1]),
);

test("a wrong move is given its real reason", async () => {
  for (const [id, number, house, reason] of [
    ["oware-reserve", 1, 6, "That passes seeds to my row."],
    ["oware-reserve", 3, 3, "That way your seeds last only 4 moves, and you need 5."],
    ["oware-starve", 1, 5, "Your seeds can reach my empty row, so you must feed me."],
    ["oware-defend", 1, 5, "That lets me harvest 2 seeds!"],
  ]) {
    assert.equal((await stage(id, number).press(house)).words(), `Not yet. ${reason}`);
  }
});

test("Tux never says a sentence twice, nor blames a limit that the question left out", async () => {
  for (const [id, number] of everyStage) {
    for (const house of HOUSES) {
      const { practice, words } = await stage(id, number).press(house);
      for (const language of LANGUAGES) {
        const sentences = words(language).split(/(?<=[.!?]) /);
        assert.equal(new Set(sentences).size, sentences.length, words(language));
      }
      if (practice.flaw?.kind === "too-slow") assert.match(lessons.en.stages[id][number - 1], / in \d moves?/, id);
      practice.dispose();
    }
  }
});

test("no question sounds like a wrong answer, and no lesson is named like a button", () => {
  for (const language of LANGUAGES) {
    const scolding = learn[language].notYet.slice(0, -1);
    const buttons = [...Object.values(shell[language]), learn[language].tryAgain, learn[language].doAgain];
    const { titles, stages } = lessons[language];
    for (const title of Object.values(titles)) assert.ok(!buttons.includes(title), title);
    for (const text of Object.values(stages).flat()) assert.ok(!String(text).includes(scolding), String(text));
  }
});

test("where two houses share a number, Tux shows whose is meant", async () => {
  const byNumber = await stage("oware-count", 2).press(2);
  assert.equal(byNumber.words(), "That number is your house 2. Press my house 2 itself!");
  assert.deepEqual([byNumber.speech().named, byNumber.misses], [[1, 7], 0]);
  assert.equal((await byNumber.pick(7)).practice.phase, "solved");

  const byHouse = await stage("oware-count", 2).pick(1);
  assert.deepEqual([byHouse.words(), byHouse.misses], ["Not yet. The last seed fell in my house 2, not in yours.", 1]);
  assert.equal((await stage("oware-count", 2).press(3)).words(), "Not yet. The last seed fell in my house 2.");
});

test("in a lesson, a house that a rule refuses costs the first try, and an empty one does not", async () => {
  const feeding = stage("oware-feed", 2);
  assert.equal((await feeding.press(6)).misses, 0);
  for (const house of [1, 2, 4, 5, 3]) await feeding.press(house);
  assert.deepEqual([feeding.practice.phase, feeding.misses], ["solved", 4]);
  assert.equal((await stage("ouri-single", 1).press(1)).misses, 1);
});

test("two of something are both, not all", () => {
  assert.deepEqual([2, 3].map(learn.en.puzzlesSolved), ["You solved both puzzles.", "You solved all 3 puzzles."]);
  assert.equal(learn.en.lessonsFinished(2), "You finished both lessons.");
});

test("with houses numbered 1 to 12, every house that Tux names is the one that he marks", async () => {
  for (const [id, number] of everyStage) {
    const { practice, speech } = stage(id, number);
    practice.numbers = "1-12";
    for (const language of LANGUAGES) {
      for (const [, house] of speech(language).text.matchAll(/(?:house|casa) (\d+)/gi)) {
        assert.ok(stageNotes(id, number - 1).named.includes(house - 1), speech(language).text);
      }
    }
    practice.dispose();
  }
  const counting = stage("oware-count", 2);
  counting.practice.numbers = "1-12";
  assert.equal((await counting.press(2)).words("pt-BR"), "Ainda não. A última semente caiu na minha casa 8.");
});
