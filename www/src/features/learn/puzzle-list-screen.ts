// The puzzles of the game on the board, by theme and grade.
import { html, nothing } from "lit/html.js";
import type { Theme } from "../../engine/index.ts";
import { learn } from "../../generated/words.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { GRADES, type PuzzleSet, puzzleSetValue, puzzlesIn, THEMES } from "../../settings/course.ts";
import { countDone } from "../../storage/progress.ts";
import { sheet } from "../../widgets/controls.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import { type Screen, using } from "../screen.ts";
import { EMBLEMS } from "./emblems.ts";
import { meter, onwardButton, seedRow } from "./parts.ts";
import { idsOf, nextPuzzles } from "./round.ts";

export const puzzleListScreen = using(["match", "pupil", "voice"], (host): Screen => {
  const { rules } = host.match.state;
  const words = () => learn[host.language];
  const tally = (set: PuzzleSet) => {
    const puzzles = puzzlesIn(set);
    return [countDone(puzzles, host.pupil.progress.read()), puzzles.length] as const;
  };

  const gradeButton = (set: PuzzleSet & { grade: number }) => {
    const [solved, total] = tally(set);
    const press = () => host.open("puzzles", puzzleSetValue(set));
    return html`<button type="button" class="button grade" data-grade=${set.grade} @click=${press}>
      ${seedRow(set.grade)}
      <span class="label">${words().grades[set.grade - 1]}</span>
      <small>${solved === total ? icon(ICONS.check) : nothing}${words().ofTotal(solved, total)}</small>
      ${meter(solved, total)}
    </button>`;
  };
  const themeCard = (theme: Theme) => {
    const sets = GRADES.map((grade) => ({ rules, theme, grade })).filter((set) => puzzlesIn(set).length > 0);
    if (sets.length === 0) return nothing;
    return html`<div class="theme" role="group" aria-label=${words().themes[theme]}>
      <h3><span class="medal">${icon(EMBLEMS[theme])}</span>${words().themes[theme]}</h3>
      <div class="grades">${sets.map(gradeButton)}</div>
    </div>`;
  };
  const press = () => host.open("puzzles", idsOf(nextPuzzles(rules, host.pupil.progress.read())));

  return {
    title: () => words().puzzles,
    subtitle: () => `${rulesName(rules, host.language)} · ${words().ofTotal(...tally({ rules }))}`,
    enter: () => host.voice.say(words().puzzlesWelcome),
    back: () => host.open("journey"),
    render: () => html`${sheet(words().puzzles, html`<div class="themes">${THEMES.map(themeCard)}</div>`)}
      <div class="footer onward"><div class="buttons">${onwardButton({ label: words().nextPuzzle, icon: ICONS.play, press })}</div></div>`,
  };
});
