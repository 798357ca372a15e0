// Lays the first screen out unseen while the rules are on their way. On a slow tablet that is most of the wait:
// the real screen then finds the fonts loaded, the styles parsed and its board already painted.
import { html } from "lit/html.js";
import styles from "../app/styles.css";
import { PITS } from "../board/pits.ts";
import { BoardView } from "../board/view.ts";
import { adoptStyles } from "../element/styles.ts";
import { renderFooter } from "../features/game/footer.ts";
import { shell } from "../generated/words.ts";
import { browserLanguage } from "../i18n/index.ts";
import { button } from "../widgets/controls.ts";
import { Frame } from "../widgets/frame.ts";
import { ICONS } from "../widgets/icons.ts";

const ignore = (): void => {};

/** Returns what ends it. */
export function rehearse(): () => void {
  const language = browserLanguage();
  const label = shell[language].menu;
  const anyButton = { label, icon: ICONS.menu, press: ignore };
  const [holder, frame, board] = [document.createElement("div"), new Frame(), new BoardView({ onHouse: ignore })];
  holder.style.cssText = "position: absolute; inset: 0; height: 100%; visibility: hidden";
  const root = holder.attachShadow({ mode: "closed" });
  adoptStyles(root, styles);
  root.append(frame.element);
  document.body.append(holder);

  const names = { south: label, north: label };
  const pits = PITS.map(() => 4);
  board.show({ language, names, pits, oasis: false, panel: "south", turn: "south", playable: [1], tux: "happy" });
  const content = html`<div class="header">
      <div class="titles"><h2>${button(anyButton)}</h2><p>${label}</p></div>
      <div class="header-tools">${button({ ...anyButton, look: "tool" })}</div>
    </div>
    <div class="body"><div class="play-area">${board.element}${renderFooter({ text: label, slots: [anyButton] })}</div></div>`;
  frame.show(content, true, ignore);
  return () => {
    board.dispose();
    frame.dispose();
    holder.remove();
  };
}
