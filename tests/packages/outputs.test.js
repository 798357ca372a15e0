// A teacher's title in the files that are made with it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { file, scorm } from "../../www/src/generated/page-scripts.ts";
import { singleFile } from "../../www/src/packages/document.ts";
import { scormPackage } from "../../www/src/packages/scorm/package.ts";
import { settingsQuery } from "../../www/src/packages/text.ts";
import { useSite } from "../support/browser.js";
import { inFolder, publish } from "../support/server.js";

const site = useSite();
const scripts = { element: readFileSync("dist/sementes.js", "utf8"), file, scorm };
const TEXT = `5.º "B" & 'C' </script></title><!-- <b>$& ]]> #?+%20 &amp; ação 𝄞`;
const settings = { heading: `${TEXT}\0\u001b\u0085\ud800\uffff!`, rules: "kalah", lang: "en" };
const SHOWN = `${TEXT}     !`;

test("the title stays text in the single file, the SCORM page and a link, and settings inside beat the URL", async (t) => {
  const files = {
    "one.html": singleFile(settings, scripts),
    ...inFolder("scorm", unzipSync(scormPackage(settings, scripts))),
  };
  const { address } = await publish(files);
  const page = await site.newPage(t);
  for (const path of ["one.html?rules=oware&heading=x", "scorm/", settingsQuery(settings)]) {
    await page.goto(address + path);
    assert.equal(await page.locator(".header h2").textContent(), SHOWN);
    assert.equal(await page.title(), `${TEXT} !`);
    assert.equal(await page.locator("sementes-game").getAttribute("rules"), "kalah");
  }
});

test("the manifest is well-formed XML at the zip's root, with the title and every file", async (t) => {
  const { "imsmanifest.xml": manifest, ...files } = unzipSync(scormPackage(settings, scripts));
  const page = await site.newPage(t);
  const read = await page.evaluate((xml) => {
    const parsed = new DOMParser().parseFromString(xml, "text/xml");
    const all = (name) => [...parsed.querySelectorAll(name)];
    return {
      texts: all("parsererror, schemaversion, title").map((each) => each.textContent),
      addresses: all("resource, file").map((each) => each.getAttribute("href")),
    };
  }, strFromU8(manifest));
  assert.deepEqual(read, { texts: ["1.2", SHOWN, SHOWN], addresses: ["index.html", ...Object.keys(files)] });
});

test("the scripts are ASCII, with nothing that would end or hide a script element", () => {
  for (const script of Object.values(scripts)) assert.equal(script.match(/[^\0-~]|<\/script|<!--/i), null);
});
