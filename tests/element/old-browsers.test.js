// The floor is Safari 15.1 and Chrome 96. Neither is at hand, so a new browser is stripped of what they lack.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { filesIn } from "../../scripts/shell.ts";
import { useSite } from "../support/browser.js";
import { assertWholeGame, element, openSchoolPage, SHORT_GAME, STRICT_CSP, waitUntilFitted } from "../support/host.js";

const site = useSite();
const wasm = (flavour) => readFileSync(`www/src/generated/wasm/${flavour}.wasm`);

function becomeOld() {
  const newer = [
    [window, "BroadcastChannel CompressionStream DecompressionStream HTMLDialogElement OffscreenCanvas"],
    [window, "requestIdleCallback scheduler structuredClone"],
    [Array.prototype, "at findLast findLastIndex toReversed toSorted toSpliced with"],
    [String.prototype, "at isWellFormed toWellFormed"],
    [Object, "groupBy hasOwn"],
    [Promise, "withResolvers"],
    [Uint8Array, "fromBase64"],
    [Iterator.prototype, "drop every filter find flatMap forEach map reduce some take toArray"],
    [AbortSignal, "any timeout"],
    [AbortSignal.prototype, "reason throwIfAborted"],
    [Crypto.prototype, "randomUUID"],
    [Navigator.prototype, "locks userActivation"],
    [CanvasRenderingContext2D.prototype, "createConicGradient filter reset roundRect"],
    [Path2D.prototype, "roundRect"],
    [Document.prototype, "adoptedStyleSheets fullscreenEnabled"],
    [ShadowRoot.prototype, "adoptedStyleSheets"],
    [Element.prototype, "checkVisibility requestFullscreen"],
  ];
  for (const [owner, names] of newer) for (const name of names.split(" ")) delete owner[name];

  const { instantiate } = WebAssembly;
  WebAssembly.validate = () => false;
  WebAssembly.instantiate = (bytes, imports) => {
    window.instantiated = bytes.length;
    return instantiate(bytes, imports);
  };
}

test("without SIMD or anything newer than the floor, the game plays, styled, even under a strict CSP", async (t) => {
  const plain = await openSchoolPage(t, site, element(), { before: becomeOld });
  await waitUntilFitted(plain);

  const headers = { "content-security-policy": STRICT_CSP };
  const expectedErrors = /(worker|inline style).*Content Security Policy/is;
  const page = await openSchoolPage(t, site, element(SHORT_GAME), { before: becomeOld, headers, expectedErrors });
  await waitUntilFitted(page);
  await assertWholeGame(page);
  assert.equal(await page.evaluate(() => window.instantiated), wasm("tux/scalar").length);
});

test("the scalar WebAssembly needs only features that the floor has", () => {
  const floor =
    /^(bulk-memory.*|call-indirect-overlong|multivalue|mutable-globals|nontrapping-fptoint|reference-types|sign-ext)$/;
  const beyondFloor = (flavour) => {
    const [listed] = WebAssembly.Module.customSections(new WebAssembly.Module(wasm(flavour)), "target_features");
    const features = Buffer.from(listed)
      .toString()
      .match(/[a-z][\w-]+/g);
    return features.filter((name) => !floor.test(name));
  };
  assert.deepEqual(["core", "full/full", "tux/scalar", "tux/simd"].map(beyondFloor), [[], [], [], ["simd128"]]);
});

test("no script or stylesheet of the site names something newer that has no fallback", () => {
  const newerScript =
    /\.at\([^,()]*\)|\.(findLast(Index)?|to(Sorted|Reversed|Spliced)|hasOwn|groupBy|withResolvers)\(|structuredClone|\(\?<[=!]/g;
  const newerStyle = /:has\(|@container|@layer|color-mix\(|light-dark\(|\d(cq[whib]|[dsl]v[wh])\b|subgrid/g;
  for (const file of filesIn("dist/site").filter((name) => /\.(js|css)$/.test(name))) {
    assert.equal(readFileSync(file, "utf8").match(file.endsWith(".js") ? newerScript : newerStyle), null, file);
  }
});
