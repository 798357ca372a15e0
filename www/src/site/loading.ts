// The game page's first script. It fetches the modules that a first move needs or, where modules cannot load,
// `sementes.js`. The element's children show meanwhile.

import { loading } from "../generated/words.ts";
import { browserLanguage, LANGUAGES, type Language, matchLanguage } from "../i18n/index.ts";

/** The build fills it in. `shared` is what `game` and `engine` import, which they would otherwise ask for too late. */
declare const MODULES: { engine: string; game: string; shared: string[]; words: Record<Language, string> };

const RETRY_MILLIS = 5000;
/** After this long without an answer, the page offers to start again. */
const PATIENCE_MILLIS = 20_000;
/** It names the release. */
const QUERY = new URL((document.currentScript as HTMLScriptElement).src).search;

const language = matchLanguage(new URLSearchParams(location.search).get("lang") ?? "") ?? browserLanguage();
const words = loading[language];
const status = Object.assign(document.createElement("output"), { textContent: words.loading });
const button = Object.assign(document.createElement("button"), { textContent: words.tryAgain, hidden: true });

// On a disk and in a sandbox, a page has no origin that a module could come from.
if (origin === "null") void loadClassic();
else loadModules().catch(loadClassic);
showProgress();

async function loadModules(): Promise<void> {
  // Someone who has been here may have chosen any language.
  const languages = hasBeenHere() ? LANGUAGES : [language];
  const [, game, sections] = await Promise.all([
    // It compiles while the rest arrives. The element says so if it cannot.
    import(MODULES.engine).then(({ initCore }) => void initCore().catch(() => {})),
    import(MODULES.game),
    Promise.all(languages.map(async (each) => (await import(MODULES.words[each])).default)),
    // As elements, so that the page is not `load`ed before them.
    ...MODULES.shared.map((address) => runScript(address, "module")),
  ]);
  game.start(sections);
}

/** A wrong MIME type and a lost connection look alike, and this gets past both. */
async function loadClassic(): Promise<void> {
  for (const name of ["classic.js", "sementes.js"]) {
    while (!(await runScript(name + QUERY))) {
      showFailure();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
    }
  }
  // A network's sign-in page came in its place.
  if (!customElements.get("sementes-game")) showFailure();
}

function runScript(src: string, type = ""): Promise<boolean> {
  return new Promise((resolve) => {
    const events = { onload: () => resolve(true), onerror: () => resolve(false) };
    document.head.append(Object.assign(document.createElement("script"), { src, type, ...events }));
  });
}

function showProgress(): void {
  button.style.cssText = "margin: 0.5em; padding: 0.4em 1em; font: inherit";
  button.onclick = () => location.reload();
  setTimeout(showFailure, PATIENCE_MILLIS);
  (document.querySelector("h1") as HTMLElement).style.cssText = "position: absolute; clip-path: inset(50%)";
  for (const paragraph of document.querySelectorAll<HTMLElement>("sementes-game p")) {
    // The game's own font, which is then loaded before the game needs it.
    paragraph.style.cssText =
      "margin: 40vh 1em 0; font: 700 1em/2 ui-rounded, system-ui, sans-serif; text-align: center";
    (paragraph.querySelector("a") as HTMLAnchorElement).search = location.search;
    if (paragraph.lang === language) paragraph.prepend(status, button, document.createElement("br"));
    else paragraph.remove();
  }
}

function showFailure(): void {
  status.textContent = words.failed;
  button.hidden = false;
}

function hasBeenHere(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("sementes:"));
  } catch {
    return false;
  }
}
