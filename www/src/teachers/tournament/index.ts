// The tournament page: the tournaments on this device, or one of them.

import { html, type TemplateResult } from "lit/html.js";
import { onChangeElsewhere } from "../../storage/area.ts";
import { saveFile } from "../../widgets/save-file.ts";
import { ICONS } from "../common/icons.ts";
import { page } from "../common/page.ts";
import { tabs, titleBar } from "../common/parts.ts";
import { start } from "../common/shell.ts";
import { fileStem } from "../names.ts";
import { diplomasView } from "./diplomas.ts";
import { homeView, restoreDraft } from "./home.ts";
import { optionsView } from "./options-view.ts";
import { playersView } from "./players-view.ts";
import { project } from "./projection.ts";
import { roundView } from "./round-view.ts";
import { standingsView } from "./standings-view.ts";
import { toFile } from "./tournaments.ts";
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
  const tools = [
    { label: words.project, icon: ICONS.screen, press: projectTab },
    { label: words.save, icon: ICONS.download, press: save },
  ];
  return html`${titleBar(title, tools, { label: words.allTournaments, press: open })}
    ${tabs<Tab>({ legend: title, values: TABS, chosen: tab, label: (each) => words.views[each], choose: show })}
    ${VIEWS[tab](tournament)}`;
}

onChangeElsewhere(() => tournaments.restoreLostChanges());

void start(content, restoreDraft).then(() => {
  const projected = PROJECTIONS.find((each) => each === page.query.view);
  if (projected && openTournament()) project(projected);
});
