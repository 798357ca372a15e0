import { html, nothing, type TemplateResult } from "lit/html.js";
import { EditorScreen, isEditorOffered } from "../features/editor/editor-screen.ts";
import { NewGameScreen } from "../features/game/new-game-screen.ts";
import { assignedScreen } from "../features/learn/assignment.ts";
import { LessonsScreen } from "../features/learn/lessons-screen.ts";
import { ProgressScreen } from "../features/learn/progress-screen.ts";
import { PuzzlesScreen } from "../features/learn/puzzles-screen.ts";
import { PreferencesScreen } from "../features/preferences/preferences-screen.ts";
import { RecordsScreen } from "../features/records/records-screen.ts";
import { ReviewScreen } from "../features/review/review-screen.ts";
import { RulesScreen } from "../features/rules/rules-screen.ts";
import type { Host, Screen } from "../features/screen.ts";
import { learn, shell } from "../generated/words.ts";
import { type Button, button, sheet } from "../widgets/controls.ts";
import { ICONS } from "../widgets/icons.ts";
import { fullScreenTile } from "./full-screen.ts";

export class MenuScreen implements Screen {
  readonly kind = "menu";
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  title(): string {
    return shell[this.#host.language].menu;
  }

  render(): TemplateResult {
    const tiles = this.#tiles().map((tile) => (tile ? button({ ...tile, look: "tile" }) : nothing));
    return sheet(this.title(), html`<div class="tiles">${tiles}</div><slot name="menu"></slot>`);
  }

  #tiles(): (Button | false)[] {
    const host = this.#host;
    const words = shell[host.language];
    const to = (screen: Screen, icon: string): Button => ({
      label: screen.title(),
      icon,
      press: () => host.go(screen),
    });
    const proposeCycle = (): void => {
      host.go();
      void host.match.proposeCycle();
    };
    const assigned = assignedScreen(host) ?? false;
    return [
      { label: words.play, icon: ICONS.play, press: () => host.go() },
      to(new NewGameScreen(host), ICONS.plus),
      assigned && { label: learn[host.language].assignment, icon: ICONS.flag, press: () => host.go(assigned) },
      to(new LessonsScreen(host), ICONS.sprout),
      to(new PuzzlesScreen(host), ICONS.puzzle),
      to(new ProgressScreen(host), ICONS.trophy),
      to(new ReviewScreen(host), ICONS.graph),
      isEditorOffered(host) && to(new EditorScreen(host), ICONS.pencil),
      to(new RulesScreen(host), ICONS.book),
      to(new RecordsScreen(host), ICONS.folder),
      to(new PreferencesScreen(host), ICONS.sliders),
      fullScreenTile(host),
      host.match.state.canEndCycle && { label: words.proposeCycle, icon: ICONS.cycle, press: proposeCycle },
    ];
  }
}
