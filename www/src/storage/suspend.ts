// What an LMS keeps between visits, as each format declares. It has little room.
import { PREFIX } from "./area.ts";
import { encode, type Format } from "./format.ts";
import { GAME_FORMATS } from "./formats/index.ts";
import type { Store } from "./store.ts";

/**
 * Texts by key, in ever smaller selections, of which the LMS takes the first that fits: everything; the same with long
 * values shortened; results and tries; results alone.
 */
export function* suspendSelections(store: Store): Generator<Record<string, string>> {
  const select = (kinds: Format<unknown>["lms"][], isShort = false) =>
    Object.fromEntries(
      GAME_FORMATS.filter(({ lms }) => kinds.includes(lms)).flatMap((format) =>
        store
          .entries(format)
          .map(([id, value]) => [
            PREFIX + format.key + id,
            encode(format, (isShort && format.shorten?.(value)) || value),
          ]),
      ),
    );
  yield select(["results", "tries", "extras"]);
  yield select(["results", "tries", "extras"], true);
  yield select(["results", "tries"]);
  yield select(["results"]);
}
