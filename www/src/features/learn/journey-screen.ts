// The pupil's way through the game that is on the board: their plant, the path, and the one next step.
import { ref } from "lit/directives/ref.js";
import { html, type TemplateResult } from "lit/html.js";
import { learn } from "../../generated/words.ts";
import { fullRulesName, rulesName } from "../../i18n/rules-name.ts";
import { lessonsOf, puzzlesIn } from "../../settings/course.ts";
import { isLocked } from "../../settings/locks.ts";
import { clearBookmarks } from "../../storage/bookmark.ts";
import { GUEST } from "../../storage/pupil.ts";
import { ART, art } from "../../widgets/art.ts";
import { button, buttonRow, framed, sheet } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { ask, type Question } from "../question.ts";
import { type Route, type Screen, WithHost } from "../screen.ts";
import { voiceSwitch } from "../voice/controls.ts";
import { pointedButton, star, teacher } from "./parts.ts";
import { countStars, lessonStops, nextStop, pathOf, type Stop } from "./path.ts";
import { growthOf, plant } from "./plant.ts";
import { onwardTo, trail } from "./trail.ts";

type Uses = "match" | "pupil" | "voice" | "choose" | "starter";

/** Scrolls the path, and never the page around it. It runs once the first render is laid out. */
function showNextStop(journey: Element | undefined): void {
  queueMicrotask(() => {
    const [scroller, next] = [".sheet", "[aria-current]"].map((part) => journey?.querySelector(part));
    if (!scroller || !next) return;
    const [outer, inner] = [scroller.getBoundingClientRect(), next.getBoundingClientRect()];
    scroller.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
  });
}

export class JourneyScreen extends WithHost<Uses> implements Screen {
  title(): string {
    return learn[this.host.language].journey;
  }

  subtitle(): string {
    return rulesName(this.host.match.state.rules, this.host.language);
  }

  route(): Route {
    return { name: "journey" };
  }

  enter(): void {
    this.host.voice.say(this.#greeting());
  }

  render(): TemplateResult {
    const host = this.host;
    const { rules } = host.match.state;
    const words = learn[host.language];
    const achieved = host.pupil.progress.read();
    const path = this.#path();
    const greeting = this.#greeting();
    const puzzles = puzzlesIn({ rules });
    const stars = countStars([...lessonsOf(rules), ...puzzles], achieved);
    const allPuzzles = { label: words.puzzles, picture: art(ART.puzzles), press: () => host.open("puzzles") };
    const rare = buttonRow([
      !isLocked(host.settings, "rules") && {
        label: words.otherGame,
        icon: ICONS.board,
        press: () => host.open("new-game"),
      },
      // A named pupil's work is deleted with the pupil, from the list of pupils.
      host.pupil.id === GUEST.id && { label: words.clearProgress, icon: ICONS.bin, press: () => this.#askToClear() },
    ]);
    return html`<div class="journey" ${ref(showNextStop)}>
      <div class="garden">
        ${plant(growthOf(rules, host.pupil.progress))}
        <p class="star-count">${framed(star())}<span role="img" aria-label=${words.firstTries(stars)}>${stars}</span></p>
        ${teacher(host, "idle", greeting)}
      </div>
      ${sheet(this.title(), html`${trail(host, path)}<p class="small-print"><b>${fullRulesName(rules, host.language)}.</b> ${words.starsMean} ${words.fairWin}</p>${rare}`)}
      <div class="footer onward"><div class="buttons">
        ${voiceSwitch(host, greeting)}${puzzles.length > 0 ? button({ ...allPuzzles, look: "tool" }) : null}
        ${pointedButton({ ...onwardTo(host, nextStop(path)), look: "primary" }, "soon")}
      </div></div>
    </div>`;
  }

  #path(): Stop[] {
    return pathOf(this.host.match.state.rules, this.host.pupil.progress.read());
  }

  #greeting(): string {
    const words = learn[this.host.language];
    const path = this.#path();
    if (!path.some(({ isDone }) => isDone)) return words.sown;
    const next = nextStop(path);
    const hasJustLearnt = next === path[lessonStops(path, "basics").length];
    return !next ? words.inFlower : hasJustLearnt ? words.allLearned : words.growing;
  }

  #askToClear(): void {
    const host = this.host;
    const question: Question = (language) => {
      const { clearProgress: title, askClear: text, clear: yes, keep: no } = learn[language];
      return { title, text, yes, no };
    };
    const yes = (): void => {
      host.pupil.progress.clear();
      clearBookmarks(host.pupil.store);
      host.starter.start();
      host.tellScreenReader(learn[host.language].cleared);
      host.dismiss();
    };
    ask(host, question, { yes, icon: ICONS.bin });
  }
}
