// What the build adds to the site's pages.
import { LANGUAGES, names, privacy, site, teacherPages } from "../www/src/generated/words.ts";
import { inEveryLanguage, noScriptNotice } from "../www/src/packages/document.ts";
import { escapeMarkup } from "../www/src/packages/text.ts";
import { PREVIEW } from "./preview.ts";
import { stop } from "./shell.ts";

/** A chat app runs no script, so it gets one language. */
const PREVIEW_LANGUAGE = "pt-PT";

export function completed(file: string, markup: string): string {
  const links = inEveryLanguage((words) => `<a href="sementes.html">${escapeMarkup(words.notStarting)}</a>`);
  // A teachers' page removes this as it starts.
  const stalled = `<div id="stalled">${inEveryLanguage((_, language) => escapeMarkup(teacherPages[language].stalled))}</div>`;
  return markup
    .replace("<title>Sementes</title>", () => head(file))
    .replace("<noscript></noscript>", () => noScriptNotice() + (file === "index.html" ? "" : stalled))
    .replace("<!-- links to the single file -->", () => links)
    .replace("<!-- the statement in every language -->", statement);
}

function head(file: string): string {
  const { title, summary } = describe(file.replace(".html", ""));
  const graph = {
    type: "website",
    locale: PREVIEW_LANGUAGE.replace("-", "_"),
    title,
    description: summary,
    image: siteAddress() + PREVIEW.file,
    "image:width": String(PREVIEW.width),
    "image:height": String(PREVIEW.height),
  };
  return [
    `<title>${escapeMarkup(title)}</title>`,
    `<meta name="description" content="${escapeMarkup(summary)}" />`,
    ...Object.entries(graph).map(([name, value]) => `<meta property="og:${name}" content="${escapeMarkup(value)}" />`),
    '<meta name="twitter:card" content="summary_large_image" />',
    '<link rel="icon" href="icon.svg" />',
    '<link rel="apple-touch-icon" href="icon-maskable.png" />',
    '<link rel="manifest" href="site.webmanifest" />',
  ].join("\n    ");
}

function describe(page: string): { title: string; summary: string } {
  if (page === "index") return { title: site[PREVIEW_LANGUAGE].name, summary: site[PREVIEW_LANGUAGE].description };
  const pages = { ...teacherPages[PREVIEW_LANGUAGE].pages, privacy: privacy[PREVIEW_LANGUAGE] };
  const { title, summary } = pages[page as keyof typeof pages];
  return { title: `${title} · Sementes`, summary };
}

/** Where the site will be published, if `SITE_ADDRESS` says. Some apps show no picture whose address is relative. */
function siteAddress(): string {
  const address = process.env.SITE_ADDRESS?.trim();
  if (!address) return "";
  if (!/^https?:\/\/[^\s?#]+$/.test(address)) {
    stop(`SITE_ADDRESS must be a folder's address, such as https://school.example/sementes/, not "${address}".`);
  }
  return address.replace(/\/?$/, "/");
}

/** It needs no script. A link picks its language with the fragment. */
function statement(): string {
  const languages = [...new Set([PREVIEW_LANGUAGE, ...LANGUAGES] as const)];
  const tabs = languages.map((each) => `<a href="#${each}" lang="${each}">${escapeMarkup(names[each].language)}</a>`);
  const articles = languages.map((language) => {
    const { title, summary, parts } = privacy[language];
    const lists = parts.map(({ title, points }) => {
      const items = points.map((point) => `<li>${escapeMarkup(point)}</li>`);
      return `<h2>${escapeMarkup(title)}</h2><ul>${items.join("")}</ul>`;
    });
    return `<article id="${language}" lang="${language}">
      <div class="opening"><h1>${escapeMarkup(title)}</h1><p>${escapeMarkup(summary)}</p></div>
      ${lists.join("")}<p class="aside">${escapeMarkup(teacherPages[language].modelWritten)}</p></article>`;
  });
  const brand = '<a class="brand" href="index.html"><img src="icon.svg" alt="" width="32" height="32" />Sementes</a>';
  return `<header class="masthead">${brand}<nav>${tabs.join("")}</nav></header><main class="privacy">${articles.join("")}</main>`;
}
