// The pupil's way through the game that is on the board: their plant, the path, and the one next step.
import { ref } from "lit/directives/ref.js";
import { html, type TemplateResult } from "lit/html.js";
import { learn } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { fullRulesName, rulesName } from "../../i18n/rules-name.ts";
import { lessonsOf, puzzlesIn } from "../../settings/course.ts";
import { isLocked } from "../../settings/locks.ts";
import { clearBookmarks } from "../../storage/bookmark.ts";
import { GUEST } from "../../storage/pupil.ts";
import { ART, art } from "../../widgets/art.ts";
import { button, buttonRow, pictureBox, sheet } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { ask } from "../question.ts";
import { type Host, type Screen, using } from "../screen.ts";
import { voiceSwitch } from "../voice/controls.ts";
import { onwardButton, star, teacher } from "./parts.ts";
import { countStars, lessonStops, nextStop, pathOf, type Stop } from "./path.ts";
import { growthOf, plant } from "./plant.ts";
import { onwardTo, trail } from "./trail.ts";

/** Scrolls the path, and never the page around it. It runs once the first render is laid out. */
function showNextStop(journey: Element | undefined): void {
  queueMicrotask(() => {
    const [scroller, next] = [".sheet", "[aria-current]"].map((part) => journey?.querySelector(part));
    if (!scroller || !next) return;
    const [outer, inner] = [scroller.getBoundingClientRect(), next.getBoundingClientRect()];
    scroller.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
  });
}

function greetingOn(path: readonly Stop[], language: Language): string {
  const words = learn[language];
  if (!path.some(({ isDone }) => isDone)) return words.sown;
  const next = nextStop(path);
  const hasJustLearnt = next === path[lessonStops(path, "basics").length];
  return !next ? words.inFlower : hasJustLearnt ? words.allLearned : words.growing;
}

function askToClear(host: Host<"pupil" | "voice" | "starter">): void {
  const yes = (): void => {
    host.pupil.progress.clear();
    clearBookmarks(host.pupil.store);
    host.starter.start();
    host.tellScreenReader(learn[host.language].cleared);
    host.dismiss();
  };
  ask(host, (language) => learn[language].askToClear, { yes, icon: ICONS.bin });
}

export const journeyScreen = using(["match", "pupil", "voice", "choose", "starter"], (host): Screen => {
  const rules = () => host.match.state.rules;
  const path = () => pathOf(rules(), host.pupil.progress.read());
  const render = (): TemplateResult => {
    const [words, stops, puzzles] = [learn[host.language], path(), puzzlesIn({ rules: rules() })];
    const greeting = greetingOn(stops, host.language);
    const stars = countStars([...lessonsOf(rules()), ...puzzles], host.pupil.progress.read());
    const allPuzzles = { label: words.puzzles, picture: art(ART.puzzles), press: () => host.open("puzzles") };
    const otherGame = { label: words.otherGame, icon: ICONS.board, press: () => host.open("new-game") };
    const clear = { label: words.askToClear.title, icon: ICONS.bin, press: () => askToClear(host) };
    // A named pupil's work is deleted with the pupil, from the list of pupils.
    const rare = buttonRow([!isLocked(host.settings, "rules") && otherGame, host.pupil.id === GUEST.id && clear]);
    return html`<div class="journey" ${ref(showNextStop)}>
      <div class="garden">
        ${plant(growthOf(rules(), host.pupil.progress))}
        <p class="star-count">${pictureBox(star())}<span role="img" aria-label=${words.firstTries(stars)}>${stars}</span></p>
        ${teacher(host, "idle", greeting)}
      </div>
      ${sheet(words.journey, html`${trail(host, stops)}<p class="small-print"><b>${fullRulesName(rules(), host.language)}.</b> ${words.starsMean} ${words.fairWin}</p>${rare}`)}
      <div class="footer onward"><div class="buttons">
        ${voiceSwitch(host, greeting)}${puzzles.length > 0 ? button({ ...allPuzzles, look: "tool" }) : null}
        ${onwardButton(onwardTo(host, nextStop(stops)))}
      </div></div>
    </div>`;
  };
  return {
    title: () => learn[host.language].journey,
    subtitle: () => rulesName(rules(), host.language),
    route: () => ({ name: "journey" }),
    enter: () => host.voice.say(greetingOn(path(), host.language)),
    render,
  };
});
