// The teacher walks past ten tablets, and waits at each until it is ticked off.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/src/engine/index.ts";
import { codeOf } from "../../www/src/features/hand-in/code.ts";
import { assertAccessible, PHONE, press, useSite } from "../support/browser.js";
import { seededRandom } from "../support/random.js";
import { openAtSchool } from "../teachers/support.js";
import { frameOf, useCamera } from "./camera.js";
import { device, handIn, randomResults, work } from "./support.js";

/** How each child holds their tablet. */
const HOLDS = {
  Ana: {},
  Bia: { turn: 15 },
  Caio: { turn: 45, blur: 1 },
  Davi: { turn: 90, lean: 0.1 },
  Eva: { turn: 180, blur: 2 },
  Ivo: { turn: -20, lean: 0.2, blur: 1 },
  Lia: { lean: -0.2, blur: 2 },
  Rui: { size: 260, turn: 8, blur: 1 },
  Tiago: { size: 520, blur: 3 },
  Zé: { turn: 30, lean: 0.15, noise: 35 },
};

const site = useSite("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream");

test("the camera stays open, and ticks off tilted and blurred codes", async (t) => {
  await init();
  const teacher = await device({ "5A": [...Object.keys(HOLDS), "Nuno"] });
  const page = await site.newPage(t, PHONE);
  const fetched = [];
  page.on("request", (request) => request.url().includes("qr-reader") && fetched.push(request.url()));
  await page.goto(`${site.address}class.html`);
  const buffer = Buffer.from(await teacher.save());
  await page.getByLabel("Open a backup").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
  await page.getByRole("heading", { name: "5A" }).waitFor();
  assert.deepEqual(fetched, []);

  const hold = await useCamera(page);
  await hold(frameOf("https://school.test/lunch"));
  await press(page, "Scan hand-ins");
  const scanner = page.getByRole("dialog");
  await scanner.getByText("That code is not a hand-in.").waitFor();
  const random = seededRandom(1);
  for (const [index, name] of Object.keys(HOLDS).entries()) {
    const code = codeOf(handIn([work(index, name, randomResults(random, 20), teacher.idOf(name))]));
    await hold(frameOf(`https://school.test/sementes/class.html#${code}`, HOLDS[name]));
    await scanner.getByText(`Received: ${name}`).waitFor();
  }
  await scanner.getByText("Handed in: 10 of 11").waitFor();
  assert.deepEqual((await scanner.locator(".arrived bdi").allInnerTexts()).sort(), ["5A", ...Object.keys(HOLDS)]);
  await assertAccessible(page);
  const stream = await scanner.locator("video").evaluateHandle((video) => video.srcObject);
  await page.keyboard.press("Escape");
  await page.waitForFunction(({ active }) => !active, stream);
  await page.getByText("Not handed in: Nuno").waitFor();
});

test("where there is no camera to be had, the page says why, and what to do", async (t) => {
  const plain = await openAtSchool(site, t, "class.html");
  await press(plain, "Scan hand-ins");
  await plain.getByText("begins with https").waitFor();

  const page = await site.newPage(t);
  await page.goto(`${site.address}class.html`);
  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await press(page, "Scan hand-ins");
  await page.getByText("The camera was refused. Allow it").waitFor();
  await page.getByText("you paste their messages").waitFor();
});
