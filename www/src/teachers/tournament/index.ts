// The tournament page: the tournaments on this device, or one of them.
import { html, type TemplateResult } from "lit/html.js";
import { tournament as tournamentWords } from "../../generated/words.ts";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { TEACHER_ICONS } from "../common/icons.ts";
import { Page } from "../common/page.ts";
import { actions, tabs } from "../common/parts.ts";
import { gameQuery, RulesField } from "../common/rules-field.ts";
import { diplomasView } from "./diplomas.ts";
import { Home } from "./home.ts";
import { optionsView, saveTournament } from "./options-view.ts";
import { PlayersView } from "./players-view.ts";
import { Projection } from "./projection.ts";
import { roundView } from "./round-view.ts";
import { standingsView } from "./standings-view.ts";
import { Tournaments } from "./tournaments.ts";
import { type Place, PROJECTIONS, titleOf, VIEWS, type Workspace } from "./workspace.ts";

const page = new Page("tournament");
const tournaments = new Tournaments(page.store);
const players = new PlayersView(page);
const rulesField = new RulesField(page);
const projection = new Projection();

function place(): Place {
  const { id, view, round } = page.query;
  return {
    id,
    view: [...VIEWS, ...PROJECTIONS].find((each) => each === view) ?? "rounds",
    round: Number(round) || undefined,
  };
}

const isProjected = (): boolean => PROJECTIONS.some((each) => each === place().view);

function go(changes: Partial<Place>): void {
  const { id, view, round } = { ...place(), ...changes };
  if (id !== place().id) page.offerUndo();
  page.go(id ? { id, view, ...(round && { round: String(round) }) } : {});
}

function openWorkspace(): Workspace | undefined {
  const { id } = place();
  const tournament = id && tournaments.get(id);
  if (!tournament) return undefined;
  const redraw = () => page.update();
  const change: Workspace["change"] = (changeStored, done, field) => {
    const undo = tournaments.change(id, changeStored, field);
    if (undo && done) page.offerUndo(done, () => tournaments.change(id, undo));
    else redraw();
  };
  const { language } = page;
  return { tournament, place: place(), language, words: tournamentWords[language], change, go, redraw };
}

function remove(workspace: Workspace): void {
  const undo = tournaments.remove(workspace.place.id ?? "");
  go({ id: undefined });
  page.offerUndo(workspace.words.done.deleted(titleOf(workspace)), undo);
}

/** The address says what is projected, so that a reload or a second window shows the same. */
function project(view: Place["view"]): void {
  const content = (): unknown => {
    const workspace = openWorkspace();
    return workspace && projection.render(workspace);
  };
  const onClose = (): void => {
    projection.stop();
    page.remember({ id: place().id ?? "", view: place().view === "projected-standings" ? "standings" : "rounds" });
  };
  page.projector.open({ title: tournamentWords[page.language].project, content, isBare: true, onClose });
  go({ view, round: undefined });
}

function content(workspace: Workspace): TemplateResult {
  const { view } = workspace.place;
  if (view === "standings") return standingsView(workspace);
  if (view === "players") return players.render(workspace);
  if (view === "diplomas") return diplomasView(workspace);
  if (view === "options") return optionsView(workspace, rulesField, () => remove(workspace));
  return roundView(workspace, (rules) =>
    page.href("index", {
      ...gameQuery({ ...workspace.tournament, rules }),
      opponent: "human",
      aids: "none",
      lock: "rules,opponent",
    }),
  );
}

function render(workspace: Workspace): TemplateResult {
  const { words } = workspace;
  const { view } = workspace.place;
  page.hasOwnHeading = true;
  return html`<div class="tournament-head on-screen">
      ${button({ label: words.allTournaments, icon: ICONS.back, look: "icon", press: () => go({ id: undefined }) })}
      <h1 tabindex="-1">${titleOf(workspace)}</h1>
      ${actions(
        {
          label: words.project,
          icon: TEACHER_ICONS.screen,
          press: () => project(view === "standings" ? "projected-standings" : "projected-round"),
        },
        { label: words.save, icon: ICONS.download, press: () => saveTournament(workspace) },
      )}
    </div>
    ${tabs({
      legend: titleOf(workspace),
      values: VIEWS,
      chosen: VIEWS.find((each) => each === view) ?? "rounds",
      label: (each) => words.views[each],
      choose: (each) => go({ view: each, round: undefined }),
    })}
    ${content(workspace)}`;
}

addEventListener("storage", () => tournaments.restoreLostChanges());

void page
  .start(() => {
    const home = new Home(page, tournaments, (id) => go({ id, view: "rounds", round: undefined }));
    return () => {
      const workspace = openWorkspace();
      return workspace ? render(workspace) : home.view(place().id !== undefined);
    };
  })
  .then(() => isProjected() && openWorkspace() && project(place().view));
