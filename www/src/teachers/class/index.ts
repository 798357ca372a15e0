// The class page: the teacher's class, the ways to set a task and take it in, and under them its results and pupils.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { backupCard } from "../common/backup-card.ts";
import { TEACHER_ICONS } from "../common/icons.ts";
import { page } from "../common/page.ts";
import { actions, card, linkButton, tabs } from "../common/parts.ts";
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
  const setTask = page.schoolClass && linkButton(words.setTask, page.href("teachers"), TEACHER_ICONS.send, "primary");
  return html`<div class="ways-in on-screen">
    ${actions(setTask, { label: words.scan, icon: TEACHER_ICONS.qr, press: openScanner })}${pasteField()}
  </div>`;
}

function content(): unknown {
  const { schoolClass, query } = page;
  const arrivals = html`${fullNotice()}${receiptCard()}${questionsView()}`;
  if (!schoolClass)
    return html`${opening()}${arrivals}<div class="side-by-side">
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
  return html`<div class="class-title">
      <h1 tabindex="-1" translate="no">${schoolClass.name}</h1>
      <span class="on-screen">${button({ label: words.newClass, icon: ICONS.plus, press: () => page.go({ view: "new" }) })}</span>
    </div>
    ${waysIn()}${arrivals}
    ${tabs({ legend: schoolClass.name, values: TABS, chosen: tab, label: (each) => words.views[each], choose: turnTo })}
    ${open && VIEWS[tab](open)}
    ${tab === "keeping" ? nothing : backupReminder()}
    <p class="aside self-reported">${words.selfReported}</p>`;
}

const openAddress = (address: string) => /#./.test(address) && openLink(address);

void start(content, () => {
  addEventListener("hashchange", ({ newURL }) => openAddress(newURL));
  return openAddress(location.href);
});
