// The links that release 0.2.0 sent to friends open whole, and answer the games that it stored.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { followLink } from "../support/device.js";
import { memoryArea } from "../support/memory-area.js";
import { sample } from "./samples.js";

await init();

const { links, waitingForTheFourthMove } = sample("0.2.0/friend-links");

test("each link shows its board, its sender's name and its offer", () => {
  for (const [name, { address, boards }] of Object.entries(links)) {
    const { match } = followLink(memoryArea(), address);
    assert.deepEqual([match.state.pits.join("-")], boards, name);
    assert.deepEqual([match.lineup.names.south, match.lineup.post.thread], ["Inês", "4nmrxyn7zpxa"], name);
    assert.equal(match.offer, address.includes("offer") ? "counted" : undefined, name);
  }
});

test("a stored game takes the answer that it was waiting for, and knows the older links", () => {
  for (const [name, notice, moves] of [
    ["the answer", "old", 3],
    ["the third move", "own", 3],
    ["the fourth move", undefined, 4],
  ]) {
    const opened = followLink(memoryArea(waitingForTheFourthMove.localStorage), links[name].address);
    assert.deepEqual(
      [opened.notice, opened.listed().map(({ length }) => length), opened.troubles],
      [notice, [moves], []],
    );
  }
});
