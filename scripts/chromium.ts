import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { stop } from "./shell.ts";

/** The headless shell comes first, because it opens a page in a third of the time. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** The path of the first of these programs that is installed. */
export function findProgram(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

export function findChromium(): string {
  return (
    [process.env.CHROMIUM, findProgram(NAMES), ...USUAL_PLACES].find((path) => path && existsSync(path)) ??
    stop(
      "The browser tests need Chromium or Chrome, and neither was found.\n" +
        "Install one (on Debian: sudo apt-get install chromium), or set CHROMIUM to its path.",
    )
  );
}

export function launchChromium(...flags: string[]): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic", ...flags] });
}
