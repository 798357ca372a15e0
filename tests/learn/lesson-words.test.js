// The lessons' sentences, against the stages that they were written for.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, lessonEntries, stageNotes } from "../../www/src/engine/index.ts";
import { describeStage } from "../../www/src/features/learn/practice-words.ts";
import { LANGUAGES, lessons } from "../../www/src/generated/words.ts";
import { lessonTitle } from "../../www/src/i18n/lesson-words.ts";

await init();

const stagesIn = (language) =>
  Object.entries(lessons[language].stages).flatMap(([id, stages]) =>
    stages.map((_, stage) => ({
      id,
      stage,
      ...describeStage(id, stage, stageNotes(id, stage).named, "1-6", language),
    })),
  );

test("every stage has words in every language, few enough to be read to a five-year-old", () => {
  for (const language of LANGUAGES) {
    assert.deepEqual(
      Object.entries(lessons[language].stages).map(([id, stages]) => [id, stages.length]),
      lessonEntries().map(({ id, stages }) => [id, stages]),
    );
    for (const { id } of lessonEntries()) assert.notEqual(lessonTitle(id, language), id);
    for (const { id, stage, text } of stagesIn(language)) {
      assert.match(text, /^([^.!?]+[.!?]){1,2}$/);
      assert.ok(text.split(" ").length <= (id.endsWith("-sow") && stage === 0 ? 6 : 14), text);
    }
  }
});

test("a house that a sentence names by its number is marked", () => {
  for (const { id, stage, text } of LANGUAGES.flatMap(stagesIn)) {
    for (const [, tuxs, house] of text.matchAll(/(my |minha )?(?:house|casa) (\d)/gi)) {
      assert.ok(stageNotes(id, stage).named.includes(house - 1 + (tuxs ? 6 : 0)), text);
    }
  }
});

test("a sentence takes the number of Tux's house as the board shows it", () => {
  const chain = (numbers) => describeStage("oware-chain", 2, stageNotes("oware-chain", 2).named, numbers, "en").text;
  assert.match(chain("1-6"), /^My house 3 /);
  assert.match(chain("1-12"), /^My house 9 /);
});
