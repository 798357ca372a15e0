import readQrCode from "jsqr";
import { typeOf } from "../../scripts/serve.ts";
import { assertAccessible } from "../support/browser.js";
import { STRICT_CSP } from "../support/host.js";
import { answerWith, unzipped } from "../support/server.js";

/** Plain http, so there is no clipboard API, and a sub-folder. */
export const SCHOOL = "http://school.test/maths/sementes/";

const FILES = unzipped("dist/sementes-site.zip");

/** It stands for the whole network. Playwright's own routes are far slower with large scripts. */
const proxy = {
  server: await answerWith((request, response) => {
    const name = request.url.split("?")[0].replace(SCHOOL, "");
    const headers = { "content-type": typeOf(name), "content-security-policy": STRICT_CSP };
    response.writeHead(name in FILES ? 200 : 404, headers).end(FILES[name]);
  }),
};

/** Opens one of the pages for teachers on a school's host, under the strict CSP. */
export async function openAtSchool(site, t, path, options) {
  const page = await site.newPage(t, { proxy, ...options });
  await page.goto(SCHOOL + path);
  await page.locator("h1").waitFor();
  return page;
}

export const field = (page, name) => page.getByRole("textbox", { name, exact: true });

const pressKey = (control) => control.press("Enter");

/** Goes to the task's step 1, 2 or 3. */
export const toStep = (page, number) => pressKey(page.locator(".task-steps button").nth(number - 1));

/** Looks at the last step, and comes back. */
export async function link(page) {
  await page.locator(".task-steps").waitFor();
  const step = Number(await page.locator(".task-steps [aria-current] span").textContent());
  if (step < 3) await toStep(page, 3);
  const value = await page.locator("#link").inputValue();
  if (step < 3) await toStep(page, step);
  return value;
}
export const linkSettings = async (page) => Object.fromEntries(new URL(await link(page)).searchParams);
export const tickBox = (page, name) => page.getByRole("checkbox", { name, exact: true }).press("Space");
export const openTab = (page, name) => page.getByRole("banner").getByRole("link", { name, exact: true }).click();
export const select = (page, name, label) => page.getByRole("combobox", { name, exact: true }).selectOption({ label });
export const optionsOf = (page, name) =>
  page.getByRole("combobox", { name, exact: true }).locator("option").allTextContents();
export const check = (page, name) => page.getByRole("radio", { name, exact: true }).press("Space");
export const unfold = (page, name) => pressKey(page.locator("summary", { hasText: name }));

/** Does what a browser's translator does: swaps each text for a `<font>` of its own. */
export const translate = (page) =>
  page.evaluate(() => {
    for (const parent of document.body.querySelectorAll(":not(font)"))
      for (const node of [...parent.childNodes])
        if (node.nodeType === Node.TEXT_NODE && node.data.trim() && parent.translate !== false)
          node.replaceWith(Object.assign(document.createElement("font"), { textContent: `«${node.data}»` }));
  });

/** With everything unfolded: light on a desktop, and dark on the narrowest phone, where nothing may stick out. */
export async function assertFitForEveryone(page, { isLightToo = true } = {}) {
  await page.locator("details").evaluateAll((all) => all.map((details) => details.setAttribute("open", "")));
  if (isLightToo) await assertAccessible(page);
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.waitForFunction(() => document.documentElement.scrollWidth <= innerWidth);
  await assertAccessible(page);
}

/** Reads a QR code from the screen's own pixels. */
export async function scan(page, code) {
  const shot = await code.screenshot();
  const { width, height, grey } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0))]));
    const pen = new OffscreenCanvas(420, Math.round((420 * image.height) / image.width)).getContext("2d");
    pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
    const { width, height, data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    return { width, height, grey: data.filter((_, index) => index % 4 === 0) };
  }, shot.toString("base64"));
  return readQrCode(
    Uint8ClampedArray.from({ length: grey.length * 4 }, (_, index) => grey[index >> 2]),
    width,
    height,
  )?.data;
}
