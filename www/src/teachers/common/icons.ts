// The game's icons, and those that only teachers see, which `sementes.js` need not carry.
import { ICONS as GAME_ICONS } from "../../widgets/icons.ts";

export { icon } from "../../widgets/icons.ts";

export const ICONS = {
  ...GAME_ICONS,
  pause: "M9 5v14M15 5v14",
  screen: "M3 4h18M5 4v11h14V4M12 15v2.5M8 21l4-3.5 4 3.5",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  people:
    "M5.5 8a3.5 3.5 0 107 0 3.5 3.5 0 00-7 0M2.5 20c0-7 13-7 13 0M16 4.8a3.5 3.5 0 010 6.4M18 15c2 .6 3.5 2.3 3.5 5",
  send: "M21 3L3 10.5l7.5 3 3 7.5zM10.5 13.5L21 3",
  globe: "M3 12a9 9 0 1018 0 9 9 0 00-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5H14zM20 14v.5M14 20h.5M17.5 20H20v-2.5",
};
