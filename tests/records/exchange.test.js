import assert from "node:assert/strict";
import { test } from "node:test";
import { GameCore, init } from "../../www/src/engine/index.ts";
import { readOpened } from "../../www/src/features/records/exchange.ts";
import { linkSettings } from "../../www/src/settings/link-settings.ts";
import { keepsLocks, lineupWithin } from "../../www/src/settings/locks.ts";
import { defaultSettings } from "../../www/src/settings/table.ts";

globalThis.navigator ??= { languages: [] };
await init();

const LINK = "https://school.example/ouri/?game=1042zp698p";
const SETTINGS = { rules: "kalah", seeds: 5, first: "south", opponent: "tux", level: 7, lock: [] };

test("a link or a code opens whatever surrounds it, but not where a record quotes it", () => {
  const link = `${LINK}&opponent=tux&level=7`;
  const wrapped = (address) => encodeURIComponent(address);
  for (const text of [
    ...["", ").", "!", "…", "😀", "#top", ".\u200e", ").Até já", "»"].map(
      (tail) => `[10:32] Ana: viste? (${link}${tail}`,
    ),
    `\u202a${link.replace("game", "ga\u200bme")}\u202c`,
    link.replaceAll("&", "&amp;"),
    link.replace("game", "Game").replace("level", "LEVEL"),
    `${link} <${link}>`,
    `https://mail.example/?url=${wrapped(link)}&data=05%7C02&reserved=0`,
    `https://mail.example/url?q=${wrapped(`https://filter.example/?u=${wrapped(link)}`)}&sa=D`,
    `https://mail.example/out?to=${link}`,
  ]) {
    const { line, lineup } = readOpened(text);
    assert.deepEqual([line.moves, lineup.level], ["FfEbB", 7], text);
  }
  for (const text of [" 1042ZP698P\n", "[25/12/2026, 10:32] Ana: 1042zp698p 👍", "«1042zp\u00ad698p»."]) {
    assert.equal(readOpened(text).line.moves, "FfEbB", text);
  }
  assert.equal(readOpened(`[Site "${LINK}"] A`).line.moves, "A");
  assert.equal(readOpened(`${LINK} ${LINK.replace("1042zp698p", "1230n1jii")}`).kind, "several-links");
  for (const cut of [LINK.slice(0, -2), "1042zp698"]) assert.throws(() => readOpened(cut), { code: "damaged-link" });
});

test("an activity's link opens that activity", () => {
  assert.deepEqual(readOpened("TPC: https://school.example/?Puzzles=oware.take.1.5&heading=Semana+2%21&x=1."), {
    kind: "activity",
    settings: { heading: "Semana 2!", puzzles: "oware.take.1.5" },
  });
});

test("a locked activity's link carries its locks, their values, its title and its aids", () => {
  const { line } = readOpened(LINK);
  const settings = {
    ...defaultSettings(),
    lang: "pt-BR",
    level: 4,
    heading: "5.º B",
    aids: [],
    lock: ["level", "lang"],
  };
  const expected = { game: "1042zp698p", opponent: "tux", level: "4", lang: "pt-BR", heading: "5.º B" };
  assert.deepEqual(linkSettings(line, settings, settings), { ...expected, aids: "none", lock: "level,lang" });
  assert.deepEqual(linkSettings(line, { opponent: "human" }, defaultSettings()), { game: "1042zp698p" });
});

test("an opened game keeps its players, unless the teacher has locked them", () => {
  const players = (text, lock) => Object.values(lineupWithin(readOpened(text).lineup, { ...SETTINGS, lock }));
  assert.deepEqual(players(LINK, []), ["human", 7]);
  assert.deepEqual(players(`${LINK}&opponent=tux&level=3.`, []), ["tux", 3]);
  assert.deepEqual(players('[North "Tux"][Level "3"]', ["level"]), ["tux", 7]);
  assert.deepEqual(players(LINK, ["opponent"]), ["tux", 7]);
});

test("each lock refuses only the games that break it", () => {
  const broken = (rules, seeds, side) => {
    const game = new GameCore(rules, `${`${seeds}-`.repeat(12)}0-0-${side}`);
    return ["rules", "seeds", "first", "position"].filter(
      (name) => !keepsLocks(game.line(), { ...SETTINGS, lock: [name] }),
    );
  };
  assert.deepEqual(broken("kalah", 5, "S"), []);
  assert.deepEqual(broken("kalah", 5, "N"), ["first", "position"]);
  assert.deepEqual(broken("kalah", 4, "S"), ["seeds", "position"]);
  assert.deepEqual(broken("mancala", 5, "S"), ["rules", "seeds", "position"]);
});
