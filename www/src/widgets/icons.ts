import { html, type TemplateResult } from "lit/html.js";

/** Draws a stroked path on a 24 by 24 grid. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}

const SPEAKER = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4z";

export const ICONS = {
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  more: "M4.5 4.5h6v6h-6zM13.5 4.5h6v6h-6zM4.5 13.5h6v6h-6zM16.5 13v7M13 16.5h7",
  board:
    "M6.5 6h11a4 4 0 014 4v4a4 4 0 01-4 4h-11a4 4 0 01-4-4v-4a4 4 0 014-4M7 10h.5M11.8 10h.5M16.5 10h.5M7 14h.5M11.8 14h.5M16.5 14h.5",
  back: "M14.5 5l-7 7 7 7",
  next: "M9.5 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  play: "M8 5v14l11-7z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  bulb: "M9.5 17c0-3-3.5-3.8-3.5-8a6 6 0 0112 0c0 4.2-3.5 5-3.5 8zM10 20.5h4",
  star: "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8z",
  lens: "M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 00-13 0M15.2 15.2l5.3 5.3",
  graph: "M4 4v16h16M7.5 15l4-5.5 3.5 3L20 6",
  link: "M10.5 13.5a4 4 0 005.7 0l3-3a4 4 0 00-5.7-5.7l-1 1M13.5 10.5a4 4 0 00-5.7 0l-3 3a4 4 0 005.7 5.7l1-1",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  undo: "M9 5L4 10l5 5M4 10h10.5a5 5 0 010 10H11",
  redo: "M15 5l5 5-5 5M20 10H9.5a5 5 0 000 10H13",
  cycle: "M4.5 11a7.5 7.5 0 0113.5-3.5M18.5 3.5V8H14M19.5 13A7.5 7.5 0 016 16.5M5.5 20.5V16H10",
  soundOn: `${SPEAKER}M15.5 9a4 4 0 010 6M18 6.5a7.5 7.5 0 010 11`,
  soundOff: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  book: "M12 7c-2-2-5-2.3-8.5-2v13c3.5-.3 6.5 0 8.5 2 2-2 5-2.3 8.5-2V5C17 4.7 14 5 12 7v13",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 104 0 2 2 0 00-4 0M7 17a2 2 0 104 0 2 2 0 00-4 0",
  trophy: "M7.5 4h9v5.5a4.5 4.5 0 01-9 0zM7.5 6H4c0 3 1 4.7 3.8 5M16.5 6H20c0 3-1 4.7-3.8 5M12 14v6M8 20h8",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  leaveFullScreen: "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",
  bin: "M5 7h14M9.5 7V4h5v3M7 7l1 13h8l1-13M10.5 11v5M13.5 11v5",
  folder: "M3.5 19V5.5h6l2 2.5h9v11z",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
  puzzle: "M4 8h4.5a2.7 2.7 0 113 0H16v4.5a2.7 2.7 0 110 3V20H4v-4a2.2 2.2 0 100-4z",
  equals: "M5 9h14M5 15h14",
  flag: "M6 21V4h12l-2.5 4 2.5 4H6",
};
