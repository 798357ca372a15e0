// The menu leads with what most children come for. All the rest is a level down.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { isEditorOffered } from "../features/editor/editor-screen.ts";
import { handInButton } from "../features/hand-in/button.ts";
import type {
  Basics,
  Board,
  Navigation,
  Notes,
  Play,
  Pupils,
  Screen,
  ScreenName,
  Speaking,
} from "../features/screen.ts";
import { editor, game, learn, records, review, shell } from "../generated/words.ts";
import { assignedUnits } from "../settings/course.ts";
import { ART, type Art, art } from "../widgets/art.ts";
import { tiles } from "../widgets/cards.ts";
import { type Button, buttonRow, sheet } from "../widgets/controls.ts";
import { ICONS } from "../widgets/icons.ts";
import { fullScreenTile } from "./full-screen.ts";

type Host = Basics & Navigation & Speaking & Notes & Pupils & Board & Play;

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
    const host = this.#host;
    const { language, settings } = host;
    const words = learn[language];
    const to = (name: ScreenName, label: string, picture: Art): Button => ({
      label,
      picture: art(picture),
      press: () => host.open(name),
    });
    const isSmall = settings.menu === "small";
    const hasTask = assignedUnits(settings).length > 0;
    const posters = [
      to("game", shell[language].play, ART.play),
      to("lessons", words.learn, ART.learn),
      to("puzzles", words.puzzles, ART.puzzles),
      hasTask && to("task", words.assignment, ART.task),
    ];
    const more = { label: shell[language].more, icon: ICONS.more, press: () => host.open("more") };
    const content = html`${tiles(posters, "poster")}
      ${buttonRow([hasTask && handInButton(host), isSmall ? to("progress", words.progress, ART.progress) : more])}
      ${isSmall ? nothing : html`<slot name="menu"></slot>`}`;
    return html`<div class="menu">${sheet(this.title(), content)}</div>`;
  }
}

export class MoreScreen implements Screen {
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  title(): string {
    return shell[this.#host.language].more;
  }

  back(): void {
    this.#host.open("menu");
  }

  render(): TemplateResult {
    const host = this.#host;
    const { language } = host;
    const words = shell[language];
    const to = (name: ScreenName, label: string, icon: string): Button => ({
      label,
      icon,
      press: () => host.open(name),
    });
    const places = [
      to("progress", learn[language].progress, ICONS.trophy),
      handInButton(host),
      to("games", records[language].myGames, ICONS.board),
      to("new-game", words.newGame, ICONS.plus),
      to("rules", words.rules, ICONS.book),
      to("preferences", words.settings, ICONS.sliders),
      to("review", review[language].review, ICONS.graph),
      isEditorOffered(host) && to("editor", editor[language].editor, ICONS.pencil),
      to("records", records[language].title, ICONS.folder),
      fullScreenTile(host),
      host.match.mayEnd && to("end-game", game[language].endTitle, ICONS.flag),
    ];
    return html`<div class="menu">${sheet(this.title(), tiles(places))}</div>`;
  }
}
