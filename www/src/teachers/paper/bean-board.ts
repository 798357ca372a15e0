// A board to play on with beans. It is drawn in millimetres and in outline, to spare the school's ink.

import { html, svg, type TemplateResult } from "lit/html.js";
import { COLUMNS, type Numbering, pitOf, shownNumber } from "../../board/pits.ts";
import { newLine, type Rules, ruleSet, type Side, stateOf } from "../../engine/index.ts";
import { sum } from "../../engine/sum.ts";
import { board, narration, paper } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { sheet } from "./sheet.ts";

const [WIDTH, HEIGHT] = [260, 138];
const [FIRST_HOUSE, PITCH] = [33, 32.6];

/** One player's row, store and words. North's is the same, turned to face North. */
function half(side: Side, name: string, store: string, numbers: Numbering | undefined) {
  const house = (column: number) => {
    const left = FIRST_HOUSE + column * PITCH;
    return svg`<rect class="house" x=${left} y="71" width="31" height="45" rx="15.5"/>
      <text x=${left + 15.5} y="124" font-size="7" font-weight="700">${shownNumber(pitOf(side, column + 1), numbers)}</text>`;
  };
  return svg`${COLUMNS.map(house)}
    <rect x="229.5" y="22" width="27" height="94" rx="13.5"/>
    <text x="243" y="123" font-size="4.5">${store}</text>
    <text x="130" y="133.5" font-size="5.5" font-weight="700">${name}</text>
    <path d="M60 131.5h50M150 131.5h50m-4-2.5 4 2.5-4 2.5M106 129l4 2.5-4 2.5"/>`;
}

function eggCarton(): TemplateResult {
  const cups = [0, 1].flatMap((row) =>
    COLUMNS.map((column) => svg`<circle cx=${19 + column * 8} cy=${6 + row * 8} r="3.1"/>`),
  );
  return html`<svg class="outline" viewBox="0 0 78 20" aria-hidden="true">
    <rect x="13.5" y="1" width="51" height="18" rx="2.5"/>${cups}
    <path d="M1 4h10l-1.6 12H2.6zM67 4h10l-1.6 12h-6.8z"/>
  </svg>`;
}

export function beanBoard(rules: Rules, language: Language, numbers?: Numbering): TemplateResult {
  const words = paper[language];
  const { sides } = narration[language];
  const { oasis, usualSeeds } = ruleSet(rules);
  const beans = sum(stateOf(newLine({ rules })).pits);
  const store = oasis ? board[language].oasis : board[language].store;
  const content = html`<svg class="outline" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${words.boardPicture}
      text-anchor="middle">
      <rect x="0.5" y="0.5" width=${WIDTH - 1} height=${HEIGHT - 1} rx="20"/>
      ${half("south", sides.south, store, numbers)}
      <g transform="rotate(180 ${WIDTH / 2} ${HEIGHT / 2})">${half("north", sides.north, store, numbers)}</g>
    </svg>
    <div class="bar tips">
      <p>${words.beans(beans, usualSeeds)}</p>
      ${eggCarton()}
      <p>${words.eggCarton}</p>
    </div>`;
  return sheet("board", rulesName(rules, language), undefined, content);
}
