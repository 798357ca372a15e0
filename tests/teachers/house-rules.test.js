// The boards of "How do you play?", and the sheets, under every combination of answers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, init as initApi } from "sementes";
import { init, positionText, puzzleEntries, ruleQuestions } from "../../www/src/engine/index.ts";
import { houseRules, LANGUAGES } from "../../www/src/generated/words.ts";
import { answerKey } from "../../www/src/teachers/paper/answer-key.ts";
import { orderQuery, readOrder } from "../../www/src/teachers/paper/order.ts";
import { EXAMPLE_ROWS } from "../../www/src/teachers/paper/score-sheet.ts";
import { everyRules } from "./every-rules.js";

await Promise.all([init(), initApi()]);

test("whatever else she has answered, no two answers to a question play alike, and each has its words", () => {
  assert.equal(new Set(everyRules()).size, 36);
  for (const rules of everyRules()) {
    for (const { question, answers } of ruleQuestions(rules)) {
      assert.equal(
        new Set(answers.map(({ answer, rules, ...example }) => JSON.stringify(example))).size,
        answers.length,
        `${rules} ${question}`,
      );
      for (const language of LANGUAGES)
        for (const { answer } of answers) assert.ok(houseRules[language].answers[`${question}-${answer}`]);
    }
  }
});

test("each board shows what its answer says", () => {
  const shown = (rules, question, tell) =>
    Object.fromEntries(
      ruleQuestions(rules)
        .find((each) => each.question === question)
        .answers.map((each) => [each.answer, tell(each)]),
    );
  const score = ({ outcome }) => outcome && `${outcome.south}-${outcome.north}`;
  const taken = ({ isRefused, taken }) => (isRefused ? "refused" : taken);
  assert.deepEqual(shown("mancala", "capture", taken), { opposite: 3, both: 4, always: 1, none: 0 });
  assert.deepEqual(shown("mancala", "end", score), { reach: undefined, row: "16-15" });
  assert.deepEqual(shown("mancala", "rest", score), { nobody: "15-15", owner: "15-21", emptier: "21-15" });
  assert.deepEqual(shown("oware", "slam", taken), { spared: 0, taken: 4, forbidden: "refused" });
  assert.deepEqual(shown("oware", "singles", taken), { free: 0, wait: "refused" });
  assert.deepEqual(shown("oware", "empty", score), { allowed: "23-25", forbidden: "24-24" });
  const chosen = ({ rules }) => rules;
  assert.deepEqual(shown("oware.slam-taken", "singles", chosen), { free: "oware.slam-taken", wait: "ouri-pt" });
  assert.equal(shown("mancala.end-row.rest-owner", "capture", chosen).both, "mancala.capture-both.end-row.rest-owner");
});

test("a sheet keeps her rules in its address, and the score sheet's example can be played under them", () => {
  for (const rules of everyRules()) {
    for (const sheet of ["worksheet", "rules"])
      assert.equal(readOrder(orderQuery(readOrder({ sheet, rules }))).rules, rules);
    assert.notEqual(Game.fromRecord(EXAMPLE_ROWS, { rules }).position(), new Game({ rules }).position());
  }
});

test("the answer to every Defend puzzle names a loss that the engine plays", () => {
  const defences = puzzleEntries().filter(({ theme }) => theme === "defend");
  assert.ok(defences.length > 100);
  for (const puzzle of defences) {
    const { reason } = answerKey(puzzle, "en");
    const [, house, replies, seeds] =
      reason.match(/After house (\d), he would play ([\d, ]+) and take (\d+)/) ??
      assert.fail(`${puzzle.id}: ${reason}`);
    const game = new Game({ rules: puzzle.rules, position: positionText(puzzle.pits, "south") });
    game.play(Number(house));
    const steps = replies.split(", ").flatMap((reply) => game.play(Number(reply)));
    const taken = steps.reduce((total, step) => total + (step.kind === "harvest" ? step.seeds : 0), 0);
    assert.equal(taken, Number(seeds), `${puzzle.id}: ${reason}`);
  }
});
