// Every screen but the game that can be opened by name, so that no feature needs to import another's.

import { editorScreen } from "../features/editor/editor-screen.ts";
import { nameScreen } from "../features/friend/name-screen.ts";
import { endGameScreen } from "../features/game/end-game-screen.ts";
import { newGameScreen } from "../features/game/new-game-screen.ts";
import { handInScreen } from "../features/hand-in/hand-in-screen.ts";
import { keepingScreen } from "../features/keeping/keeping-screen.ts";
import { assignedScreen } from "../features/learn/assignment.ts";
import { journeyScreen } from "../features/learn/journey-screen.ts";
import { dailyPuzzleScreen, lessonScreen, puzzlesScreen } from "../features/learn/round-screens.ts";
import { preferencesScreen } from "../features/preferences/preferences-screen.ts";
import { pupilsScreen } from "../features/pupils/pupils-screen.ts";
import { gamesScreen } from "../features/records/games-screen.ts";
import { recordsScreen } from "../features/records/records-screen.ts";
import { rulesScreen } from "../features/rules/rules-screen.ts";
import type { Screen, ScreenName, WholeHost } from "../features/screen.ts";
import { studyScreen } from "../features/study/study-screen.ts";
import { menuScreen, moreScreen } from "./menu-screen.ts";

export { endingOf } from "../features/ending/ending.ts";
export { starterOf } from "../features/game/starter.ts";
export { openerOf } from "../features/records/opener.ts";
export { default as styles } from "./other-styles.css";

/** Each gives nothing where it does not apply just now. */
export const SCREENS: Record<ScreenName, (app: WholeHost, detail?: string) => Screen | false | undefined> = {
  game: () => undefined,
  "new-game": newGameScreen,
  "end-game": endGameScreen,
  name: nameScreen,
  menu: menuScreen,
  more: moreScreen,
  task: assignedScreen,
  lessons: lessonScreen,
  puzzles: puzzlesScreen,
  daily: dailyPuzzleScreen,
  journey: journeyScreen,
  review: studyScreen,
  editor: editorScreen,
  rules: rulesScreen,
  records: recordsScreen,
  games: gamesScreen,
  pupils: (app) => app.pupils && pupilsScreen(app, app.pupils),
  keeping: (app) => app.pupils && keepingScreen(app),
  "hand-in": (app) => app.pupils && handInScreen(app, app.pupils),
  preferences: preferencesScreen,
};
