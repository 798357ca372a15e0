import { existsSync } from "node:fs";
import { assertAccessible } from "../support/browser.js";
import { STRICT_CSP } from "../support/host.js";

/** Plain http, so there is no clipboard API, and a sub-folder. The browser is answered from `dist/site`. */
export const SCHOOL = "http://school.test/maths/sementes/";

/** Opens one of the pages for teachers on a school's host, under the strict CSP. */
export async function openAtSchool(site, t, path, options) {
  const page = await site.newPage(t, options);
  await page.context().route(/^http/, (route) => {
    const file = route.request().url().split("?")[0].replace(SCHOOL, "dist/site/");
    if (!existsSync(file)) return route.fulfill({ status: 404 });
    return route.fulfill({ path: file, headers: { "content-security-policy": STRICT_CSP } });
  });
  await page.goto(SCHOOL + path);
  await page.locator("h1").waitFor();
  return page;
}

export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const link = (page) => field(page, "Link and QR code").inputValue();
export const linkSettings = async (page) => Object.fromEntries(new URL(await link(page)).searchParams);
export const tickBox = (page, name) => page.getByRole("checkbox", { name, exact: true }).click();
export const openTab = (page, name) => page.getByRole("banner").getByRole("link", { name, exact: true }).click();
export const select = (page, name, label) => page.getByRole("combobox", { name, exact: true }).selectOption({ label });
export const optionsOf = (page, name) =>
  page.getByRole("combobox", { name, exact: true }).locator("option").allTextContents();
export const check = (page, name) => page.getByRole("radio", { name, exact: true }).check();
export const unfold = (page, name) => page.locator("summary", { hasText: name }).click();

/** Does what a browser's translator does: swaps each text for a `<font>` of its own. */
export const translate = (page) =>
  page.evaluate(() => {
    for (const parent of document.body.querySelectorAll(":not(font)"))
      for (const node of [...parent.childNodes])
        if (node.nodeType === Node.TEXT_NODE && node.data.trim() && parent.translate !== false)
          node.replaceWith(Object.assign(document.createElement("font"), { textContent: `«${node.data}»` }));
  });

/** With everything unfolded: light on a desktop, and dark on the narrowest phone, where nothing may stick out. */
export async function assertFitForEveryone(page) {
  await page.locator("details").evaluateAll((all) => all.map((details) => details.setAttribute("open", "")));
  await assertAccessible(page);
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.waitForFunction(() => document.documentElement.scrollWidth <= innerWidth);
  await assertAccessible(page);
}
