// Every screen but the game that can be opened by name, so that no feature needs to import another's.

import { EditorScreen, isEditorOffered } from "../features/editor/editor-screen.ts";
import { NameScreen } from "../features/friend/name-screen.ts";
import { EndGameScreen } from "../features/game/end-game-screen.ts";
import { NewGameScreen } from "../features/game/new-game-screen.ts";
import { handInScreen } from "../features/hand-in/hand-in-screen.ts";
import { KeepingScreen } from "../features/keeping/keeping-screen.ts";
import { assignedScreen } from "../features/learn/assignment.ts";
import { JourneyScreen } from "../features/learn/journey-screen.ts";
import { lessonScreen } from "../features/learn/lesson.ts";
import { dailyPuzzleScreen, puzzlesScreen } from "../features/learn/puzzle-rounds.ts";
import { PreferencesScreen } from "../features/preferences/preferences-screen.ts";
import { PupilsScreen } from "../features/pupils/pupils-screen.ts";
import { GamesScreen } from "../features/records/games-screen.ts";
import { RecordsScreen } from "../features/records/records-screen.ts";
import { RulesScreen } from "../features/rules/rules-screen.ts";
import type { Screen, ScreenName } from "../features/screen.ts";
import { StudyScreen } from "../features/study/study-screen.ts";
import type { Host } from "./host.ts";
import { MenuScreen, MoreScreen } from "./menu-screen.ts";

export { endingOf } from "../features/ending/ending.ts";
export { default as styles } from "./other-styles.css";

/** One that gives nothing, because it does not apply just now, leads to the game. */
type Makers = Record<Exclude<ScreenName, "game">, (host: Host, detail?: string) => Screen | undefined>;

export const SCREENS: Makers = {
  "new-game": (host) => new NewGameScreen(host),
  "end-game": (host) => (host.match.mayEnd ? new EndGameScreen(host) : undefined),
  name: (host) => host.match.friend && new NameScreen(host),
  menu: (host) => new MenuScreen(host),
  more: (host) => new MoreScreen(host),
  task: assignedScreen,
  lessons: lessonScreen,
  puzzles: puzzlesScreen,
  journey: (host) => new JourneyScreen(host),
  daily: dailyPuzzleScreen,
  review: (host, detail) => new StudyScreen(host, detail),
  editor: (host) => (isEditorOffered(host) ? new EditorScreen(host) : undefined),
  rules: (host) => new RulesScreen(host),
  records: (host) => new RecordsScreen(host),
  games: (host) => new GamesScreen(host),
  pupils: (host) => host.pupils && new PupilsScreen(host, host.pupils),
  keeping: (host) => host.pupils && new KeepingScreen(host),
  "hand-in": handInScreen,
  preferences: (host) => new PreferencesScreen(host),
};
