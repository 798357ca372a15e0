// The class page: her class, the ways to set a task and take it in, and under them its results and pupils.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { classPage } from "../../generated/words.ts";
import { button } from "../../widgets/controls.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import { TEACHER_ICONS } from "../common/icons.ts";
import { Page } from "../common/page.ts";
import { notice, tabs } from "../common/parts.ts";
import { backupCard, backupReminder } from "./backup-view.ts";
import { LIMITS } from "./gradebook.ts";
import type { Filed } from "./hand-ins.ts";
import { Inbox } from "./inbox.ts";
import { ListViews } from "./list-views.ts";
import { pupilView } from "./pupil-view.ts";
import { questionsView } from "./questions-view.ts";
import { attendanceView, resultsView } from "./results-view.ts";
import { Scanner } from "./scanner.ts";
import { settingsView } from "./settings-view.ts";
import type { ClassView, View } from "./view.ts";

const TABS = ["results", "pupils", "keeping"] as const;

const page = new Page("class");
const classes = page.classStore;
const inbox = new Inbox(view);
const lists = new ListViews(page);
const scanner = new Scanner(inbox, view, () => {
  const open = classView();
  return open ? attendanceView(open) : nothing;
});
/** The open class's hand-ins. Those of the revision before stay on show until the new ones have been read. */
let loaded: { classId: string; handIns: Filed[] } | undefined;
let wanted = "";
let isFull = false;

function view(): View {
  return { page, classes, language: page.language, words: classPage[page.language], change };
}

async function change(...[done, apply]: Parameters<View["change"]>): ReturnType<View["change"]> {
  const outcome = await classes.change(apply);
  isFull = outcome === "full";
  if (outcome === "changed") {
    const undo = (): Promise<void> => {
      inbox.closeReceipt();
      return classes.undo();
    };
    page.offerUndo(done, undo, () => classes.canUndo);
  }
  page.update();
  return outcome;
}

function classView(): ClassView | undefined {
  const { schoolClass } = page;
  if (!schoolClass) return undefined;
  const key = `${schoolClass.id} ${classes.revision}`;
  if (key !== wanted) void load(schoolClass.id, key);
  return loaded?.classId === schoolClass.id ? { ...view(), schoolClass, handIns: loaded.handIns } : undefined;
}

async function load(classId: string, key: string): Promise<void> {
  wanted = key;
  const handIns = await classes.handInsOf(classId);
  if (wanted !== key) return;
  loaded = { classId, handIns };
  page.update();
}

function waysIn({ words }: View): TemplateResult {
  const setTask = html`<a class="button primary" href=${page.href("teachers")}>${icon(TEACHER_ICONS.send)}${words.setTask}</a>`;
  return html`<div class="ways-in on-screen">
    <div class="buttons">
      ${page.schoolClass ? setTask : nothing}
      ${button({ label: words.scan, icon: TEACHER_ICONS.qr, press: () => scanner.open() })}
    </div>
    ${inbox.field()}
  </div>`;
}

function content(): unknown {
  const [plain, { schoolClass }] = [view(), page];
  const { words } = plain;
  const full = html`<div class="on-screen">${notice(isFull && words.full(LIMITS), "bad")}</div>`;
  const arrivals = html`${full}${inbox.receipt()}${questionsView(plain)}`;
  if (!schoolClass)
    return html`${arrivals}<div class="side-by-side">
      ${lists.newClass(plain)}<div><section class="card"><h2>${words.takeIn}</h2>${waysIn(plain)}</section>${backupCard(plain)}</div>
    </div>`;

  page.hasOwnHeading = true;
  if (page.query.view === "new") return html`<h1 tabindex="-1">${words.newClass}</h1>${full}${lists.newClass(plain)}`;
  const open = classView();
  const pupil = page.query.view === "pupil" && schoolClass.pupils.find(({ id }) => id === page.query.pupil);
  if (pupil && open) return html`${full}${pupilView(pupil, open)}`;

  const tab = TABS.find((each) => each === page.query.view) ?? (page.query.pupil ? "pupils" : "results");
  const views = { results: resultsView, pupils: (each: ClassView) => lists.pupils(each), keeping: settingsView };
  const turnTo = (each: (typeof TABS)[number]): void => {
    inbox.closeReceipt();
    page.go({ view: each });
  };
  const addClass = () => page.go({ view: "new" });
  return html`<div class="class-title">
      <h1 tabindex="-1" translate="no">${schoolClass.name}</h1>
      <span class="on-screen">${button({ label: words.newClass, icon: ICONS.plus, press: addClass })}</span>
    </div>
    ${waysIn(plain)}${arrivals}
    ${tabs({ legend: schoolClass.name, values: TABS, chosen: tab, label: (each) => words.views[each], choose: turnTo })}
    ${open ? views[tab](open) : nothing}
    ${tab === "keeping" ? nothing : backupReminder(plain)}
    <p class="aside self-reported">${words.selfReported}</p>`;
}

const openLink = (address: string) => /#./.test(address) && inbox.openLink(address);

void page.start(async () => {
  addEventListener("hashchange", ({ newURL }) => openLink(newURL));
  await openLink(location.href);
  return content;
});
