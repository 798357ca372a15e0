// The class page: the teacher's class, the ways to set a task and take it in, and under them its results and pupils.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { backupCard } from "../common/backup-card.ts";
import { ICONS } from "../common/icons.ts";
import { page } from "../common/page.ts";
import { actions, card, linkButton, tabs, titleBar } from "../common/parts.ts";
import { opening, start } from "../common/shell.ts";
import { closeReceipt, openLink, pasteField, receiptCard } from "./inbox.ts";
import { newClassView, pupilsView } from "./list-views.ts";
import { pupilView } from "./pupil-view.ts";
import { questionsView } from "./questions-view.ts";
import { resultsView } from "./results-view.ts";
import { openScanner } from "./scanner.ts";
import { backupReminder, backupStanding, settingsView } from "./settings-view.ts";
import { fullNotice, openClass, words } from "./view.ts";

const TABS = ["results", "pupils", "keeping"] as const;
const VIEWS = { results: resultsView, pupils: pupilsView, keeping: settingsView };

function waysIn(): TemplateResult {
  const setTask = page.schoolClass && linkButton(words.setTask, page.href("teachers"), ICONS.send, "primary");
  return html`<div class="bar field-bar filled ways-in on-screen">
    ${actions(setTask, { label: words.scan, icon: ICONS.qr, press: openScanner })}${pasteField()}
  </div>`;
}

function content(): unknown {
  const { schoolClass, query } = page;
  const arrivals = html`${fullNotice()}${receiptCard()}${questionsView()}`;
  if (!schoolClass)
    return html`${opening()}${arrivals}<div class="columns">
      ${newClassView()}<div>${card(words.takeIn, waysIn())}${backupCard(backupStanding())}</div>
    </div>`;

  if (query.view === "new") return html`<h1 tabindex="-1">${words.newClass}</h1>${fullNotice()}${newClassView()}`;
  const open = openClass();
  const pupil = query.view === "pupil" && schoolClass.pupils.find(({ id }) => id === query.pupil);
  if (pupil && open) return html`${fullNotice()}${pupilView(pupil, open)}`;

  const tab = TABS.find((each) => each === query.view) ?? (query.pupil ? "pupils" : "results");
  const turnTo = (view: (typeof TABS)[number]): void => {
    closeReceipt();
    page.go({ view });
  };
  const newClass = { label: words.newClass, icon: ICONS.plus, press: () => page.go({ view: "new" }) };
  return html`${titleBar(schoolClass.name, [newClass])}
    ${waysIn()}${arrivals}
    ${tabs({ legend: schoolClass.name, values: TABS, chosen: tab, label: (each) => words.views[each], choose: turnTo })}
    ${open && VIEWS[tab](open)}
    ${tab === "keeping" ? nothing : backupReminder()}
    <p class="aside">${words.selfReported}</p>`;
}

const openAddress = (address: string) => /#./.test(address) && openLink(address);

void start(content, () => {
  // The link from a task that was just set shows that one, and not the one that was last looked at.
  const { task, ...query } = page.query;
  if (task) page.remember(query, { task });
  addEventListener("hashchange", ({ newURL }) => openAddress(newURL));
  return openAddress(location.href);
});
