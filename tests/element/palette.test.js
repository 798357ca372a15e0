import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { contrast, palette, themeOf } from "../../www/src/element/palette.ts";

const ROWS = [
  ...readFileSync("www/src/widgets/theme.css", "utf8").matchAll(
    /--([\w-]+): var\(--light, #(\w+)\) var\(--dark, #(\w+)\)/g,
  ),
];
const colour = (hex) =>
  (hex.length === 3 ? hex.replace(/./g, "$&$&") : hex).match(/../g).map((pair) => Number(`0x${pair}`));
const usualIn = (theme) => (name) => colour(ROWS.find((row) => row[1] === name)[theme === "dark" ? 3 : 2]);
const derive = (given, theme) => palette(given, usualIn(themeOf(given) ?? theme));

test("contrast is WCAG's", () => {
  assert.equal(contrast(colour("000"), colour("fff")).toFixed(2), "21.00");
  assert.equal(contrast(colour("767676"), colour("fff")).toFixed(2), "4.54");
});

test("readable colours are used as given, and every colour of the theme is derived", () => {
  const given = { paper: "fff", ink: "0b2545", accent: "14508c", south: "8c1414", north: "0a5c36" };
  const colours = derive(Object.fromEntries(Object.entries(given).map(([name, hex]) => [name, colour(hex)])), "dark");
  for (const [name, hex] of Object.entries(given)) assert.deepEqual(colours[name], colour(hex));
  assert.deepEqual(Object.keys(colours).sort(), ROWS.map((row) => row[1]).sort());
});

test("whatever is given, in either theme, every text can be read on every ground", () => {
  const choices = [undefined, ..."fff 000 777 0b2545 ff0 f80 c00 9cf".split(" ").map(colour)];
  const cases = choices.flatMap((paper) =>
    choices.flatMap((ink) => choices.map((accent) => ({ paper, ink, accent, south: ink, north: accent }))),
  );
  for (const given of cases) {
    for (const colours of [derive(given, "light"), derive(given, "dark")]) {
      for (const text of ["ink", "muted", "accent", "south", "north"]) {
        for (const ground of ["paper", "card", "on-accent", "good", "bad", "even", "peach", "leaf", "sky", "sun"]) {
          if (contrast(colours[text], colours[ground]) < 4.5)
            assert.fail(`${text} on ${ground}: ${JSON.stringify(given)}`);
        }
      }
    }
  }
});
