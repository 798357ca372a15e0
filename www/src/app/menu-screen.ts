// The menu leads with what most children come for. All the rest is a level down.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { isEditorOffered } from "../features/editor/editor-screen.ts";
import { handInButton } from "../features/hand-in/button.ts";
import { dailyPuzzle } from "../features/learn/daily-puzzle.ts";
import { calendar, sunflower } from "../features/learn/parts.ts";
import { type Host, type Screen, type ScreenName, using } from "../features/screen.ts";
import { editor, game, keeping, learn, records, review, shell } from "../generated/words.ts";
import { assignedUnits } from "../settings/course.ts";
import { isDone } from "../storage/progress.ts";
import { ART, art } from "../widgets/art.ts";
import { tiles } from "../widgets/cards.ts";
import { type Button, button, buttonRow, type PlayArea, sheet } from "../widgets/controls.ts";
import { ICONS } from "../widgets/icons.ts";
import { fullScreenTile } from "./full-screen.ts";

const door = (host: Host, name: ScreenName, label: string, look: Pick<Button, "icon" | "picture">): Button => ({
  label,
  ...look,
  press: () => host.open(name),
});

const menuOf = (title: () => string, content: () => unknown): Screen => ({
  title,
  render: () => html`<div class="menu">${sheet(title(), content())}</div>`,
});

export const menuScreen = using(["match", "pupil", "pupils"], (host): Screen => {
  function content(): TemplateResult {
    const { language, settings } = host;
    const words = { ...shell[language], ...learn[language] };
    const today = new Date();
    const puzzle = dailyPuzzle(host.match.state.rules, today);
    const isSolved = puzzle !== undefined && isDone(puzzle, host.pupil.progress.read());
    const posters = [
      door(host, "game", words.play, { picture: art(ART.play) }),
      door(host, "journey", words.journey, { picture: sunflower() }),
      puzzle && door(host, "daily", words.daily, { picture: calendar(today.getDate(), isSolved) }),
      assignedUnits(settings).length > 0 && door(host, "task", words.assignment, { picture: art(ART.task) }),
    ];
    const others = [
      door(host, "rules", words.rules, { icon: ICONS.book }),
      door(host, "preferences", words.settings, { icon: ICONS.sliders }),
      door(host, "more", words.more, { icon: ICONS.more }),
    ];
    return html`${tiles(posters, "poster")}${buttonRow([handInButton(host)])}
      ${settings.menu === "small" ? nothing : html`<div class="quiet">${buttonRow(others)}</div><slot name="menu"></slot>`}`;
  }
  return { ...menuOf(() => shell[host.language].menu, content), kind: "menu" };
});

/** What few children need, in two short lists. */
export const moreScreen = using(["match", "pupils", "frame"], (host): Screen => {
  const list = (title: string, buttons: PlayArea["buttons"]) =>
    html`<section><h3>${title}</h3>${buttons.map((each) => (each ? button(each) : nothing))}</section>`;
  function content(): TemplateResult {
    const { language } = host;
    const words = shell[host.language];
    const thisGame = list(words.thisGame, [
      door(host, "review", review[language].review, { icon: ICONS.graph }),
      door(host, "records", records[language].title, { icon: ICONS.folder }),
      host.match.mayEnd && door(host, "end-game", game[language].endTitle, { icon: ICONS.flag }),
    ]);
    const otherGames = list(words.otherGames, [
      door(host, "new-game", words.newGame, { icon: ICONS.plus }),
      door(host, "games", records[language].myGames, { icon: ICONS.board }),
      isEditorOffered(host) && door(host, "editor", editor[language].editor, { icon: ICONS.pencil }),
    ]);
    const keep = host.pupils && door(host, "keeping", keeping[language].title, { icon: ICONS.download });
    return html`<div class="menu-lists">${thisGame}${otherGames}</div>
      <div class="quiet">${buttonRow([keep, fullScreenTile(host)])}</div>`;
  }
  return { ...menuOf(() => shell[host.language].more, content), back: () => host.open("menu") };
});
