// The tournament page: the tournaments on this device, or one of them.
import { html, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { saveFile } from "../../widgets/save-file.ts";
import { TEACHER_ICONS } from "../common/icons.ts";
import { fileStem } from "../common/names.ts";
import { page } from "../common/page.ts";
import { actions, tabs } from "../common/parts.ts";
import { start } from "../common/shell.ts";
import { diplomasView } from "./diplomas.ts";
import { toFile } from "./file.ts";
import { homeView, restoreDraft } from "./home.ts";
import { optionsView } from "./options-view.ts";
import { playersView } from "./players-view.ts";
import { project } from "./projection.ts";
import { roundView } from "./round-view.ts";
import { standingsView } from "./standings-view.ts";
import { open, openTournament, PROJECTIONS, show, TABS, type Tab, titleOf, tournaments, words } from "./workspace.ts";

const VIEWS = {
  rounds: roundView,
  standings: standingsView,
  players: playersView,
  diplomas: diplomasView,
  options: optionsView,
};

function content(): TemplateResult {
  const tournament = openTournament();
  if (!tournament) return homeView();
  const title = titleOf(tournament);
  const tab = TABS.find((each) => each === page.query.view) ?? "rounds";
  const projectTab = () => project(tab === "standings" ? "projected-standings" : "projected-round");
  const save = (): void => {
    const stem = fileStem(`${title} ${words.round(Math.max(1, tournament.rounds.length))}`);
    saveFile(`${stem}.json`, toFile(tournament), "application/json");
  };
  return html`<div class="tournament-head on-screen">
      ${button({ label: words.allTournaments, icon: ICONS.back, look: "icon", press: open })}
      <h1 tabindex="-1">${title}</h1>
      ${actions(
        { label: words.project, icon: TEACHER_ICONS.screen, press: projectTab },
        { label: words.save, icon: ICONS.download, press: save },
      )}
    </div>
    ${tabs<Tab>({ legend: title, values: TABS, chosen: tab, label: (each) => words.views[each], choose: show })}
    ${VIEWS[tab](tournament)}`;
}

addEventListener("storage", () => tournaments.restoreLostChanges());

void start(content, restoreDraft).then(() => {
  const projected = PROJECTIONS.find((each) => each === page.query.view);
  if (projected && openTournament()) project(projected);
});
