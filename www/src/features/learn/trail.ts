// A path's stops as buttons.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { tux } from "../../board/tux.ts";
import { board, learn, names } from "../../generated/words.ts";
import { lessonTitle } from "../../i18n/lesson-words.ts";
import { puzzleSetValue } from "../../settings/course.ts";
import { ART, art } from "../../widgets/art.ts";
import { type Button, pictureBox } from "../../widgets/controls.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import type { Host } from "../screen.ts";
import { lessonEmblem } from "./emblems.ts";
import { star } from "./parts.ts";
import { nextStop, type Stop } from "./path.ts";

interface Signpost {
  title: string;
  /** What a button that leads there says. */
  invitation: string;
  picture: unknown;
  open(): void;
}

function signpost(host: Host<"starter">, stop: Stop): Signpost {
  const { language } = host;
  const words = learn[language];
  switch (stop.kind) {
    case "lesson": {
      const { id } = stop.lesson;
      const title = lessonTitle(id, language);
      const open = () => host.open("lessons", id);
      return { title, invitation: words.lesson(title), picture: icon(lessonEmblem(id)), open };
    }
    case "puzzles": {
      const title = words.grades[stop.set.grade - 1] ?? "";
      const open = () => host.open("puzzles", puzzleSetValue(stop.set));
      return { title, invitation: `${words.puzzles}: ${title}`, picture: pictureBox(art(ART.puzzles)), open };
    }
    case "level": {
      const level = names[language].level(stop.level).replace(" ", "\u00a0");
      const title = `${level} ${board[language].tuxes[stop.level - 1]}`;
      const open = (): void => {
        host.go();
        host.starter.startUsual(stop.rules, stop.level);
      };
      return { title, invitation: words.playTux(level), picture: pictureBox(tux("idle", stop.level)), open };
    }
  }
}

/** With nothing left on the path, there are always more puzzles. */
export function onwardTo(host: Host<"starter">, stop?: Stop): Button {
  if (!stop) return { label: learn[host.language].morePuzzles, icon: ICONS.puzzle, press: () => host.open("puzzles") };
  const { invitation, open } = signpost(host, stop);
  return { label: invitation, icon: ICONS.play, press: open };
}

export function trail(host: Host<"starter">, path: readonly Stop[]): TemplateResult {
  const words = learn[host.language];
  const next = nextStop(path);
  const item = (stop: Stop) => {
    const { isDone, stars, kind } = stop;
    const { title, picture, open } = signpost(host, stop);
    return html`<li ?data-done=${isDone} data-kind=${kind}>
      <button type="button" class="stop" aria-current=${stop === next ? "step" : nothing} @click=${open}>
        <span class="medal">${picture}</span>
        <span class="label">${title}</span>
        ${isDone ? html`<span class="tick" role="img" aria-label=${words.done}>${icon(ICONS.check)}</span>` : nothing}
        ${stars ? html`<span class="stars" role="img" aria-label=${words.firstTries(stars)}>${star()}${stars > 1 ? stars : nothing}</span>` : nothing}
      </button>
    </li>`;
  };
  return html`<ol class="trail">${path.map(item)}</ol>`;
}
