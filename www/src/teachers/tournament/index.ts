// The tournament page: the tournaments on this device, or one of them.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { teacherPages, tournament as tournamentWords } from "../../generated/words.ts";
import { Store, type Trouble } from "../../storage/store.ts";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { TEACHER_ICONS } from "../common/icons.ts";
import { Page } from "../common/page.ts";
import { type Desk, type Place, PROJECTIONS, titleOf, VIEWS } from "./desk.ts";
import { diplomasView } from "./diplomas.ts";
import { Home } from "./home.ts";
import { optionsView, saveTournament } from "./options-view.ts";
import { playersView } from "./players-view.ts";
import { projection } from "./projection.ts";
import { roundView } from "./round-view.ts";
import { Shelf } from "./shelf.ts";
import { standingsView } from "./standings-view.ts";

const page = new Page("tournament");
const troubles: Trouble[] = [];
const store = new Store((trouble) => troubles.push(trouble));
const shelf = new Shelf(store);
const home = new Home(page, store, shelf, (id) => go({ id, view: "rounds", round: undefined }));

let place: Place = {
  id: page.query.id,
  view: [...VIEWS, ...PROJECTIONS].find((each) => each === page.query.view) ?? "rounds",
  round: Number(page.query.round) || undefined,
};

function go(changes: Partial<Place>): void {
  place = { ...place, ...changes };
  const { id, view, round } = place;
  page.remember(id ? { id, view, ...(round && { round: String(round) }) } : {});
  page.update();
  scrollTo(0, 0);
  // What was pressed may have gone with the old view.
  if (document.activeElement === document.body) document.querySelector<HTMLElement>("main [tabindex='-1']")?.focus();
}

function openDesk(): Desk | undefined {
  const { id } = place;
  const tournament = id && shelf.get(id);
  if (!tournament) return undefined;
  const redraw = () => page.update();
  const change: Desk["change"] = (changeStored) => {
    shelf.change(id, changeStored);
    redraw();
  };
  return { tournament, place, language: page.language, words: tournamentWords[page.language], change, go, redraw };
}

function view(desk: Desk): TemplateResult {
  const remove = (): void => {
    shelf.remove(place.id ?? "");
    go({ id: undefined });
  };
  if (place.view === "standings") return standingsView(desk);
  if (place.view === "players") return playersView(desk);
  if (place.view === "diplomas") return diplomasView(desk);
  if (place.view === "options") return optionsView(desk, remove);
  return roundView(desk, page.href("index", { opponent: "human" }));
}

function workspace(desk: Desk): TemplateResult {
  const { words } = desk;
  const tab = (each: (typeof VIEWS)[number]) =>
    button({
      label: words.views[each],
      pressed: each === place.view,
      press: () => go({ view: each, round: undefined }),
    });
  const project = () => go({ view: place.view === "standings" ? "projected-standings" : "projected-round" });
  return html`<div class="desk-head on-screen">
      ${button({ label: words.allTournaments, icon: ICONS.back, look: "icon", press: () => go({ id: undefined }) })}
      <h1 tabindex="-1">${titleOf(desk)}</h1>
      <div class="buttons">
        ${button({ label: words.project, icon: TEACHER_ICONS.screen, press: project })}
        ${button({ label: words.save, icon: ICONS.download, press: () => saveTournament(desk) })}
      </div>
    </div>
    <nav class="desk-tabs on-screen" aria-label=${titleOf(desk)}>${VIEWS.map(tab)}</nav>
    ${view(desk)}`;
}

void page.start(() => () => {
  const desk = openDesk();
  const isProjected = PROJECTIONS.some((each) => each === place.view);
  document.body.dataset.tournament = desk ? (isProjected ? "projected" : "open") : "none";
  const content = desk ? (isProjected ? projection(desk) : workspace(desk)) : home.view(place.id !== undefined);
  const warning = troubles.map((trouble) => teacherPages[page.language].troubles[trouble]).join(" ");
  return html`<p class="callout bad on-screen" role="alert">${warning || nothing}</p>${content}`;
});

addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && document.body.dataset.tournament === "projected") go({ view: "rounds" });
});
