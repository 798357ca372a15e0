// Every screen but the game that can be opened by name, so that no feature needs to import another's.

import type { Outcome } from "../engine/index.ts";
import { EditorScreen, isEditorOffered } from "../features/editor/editor-screen.ts";
import { endingOf } from "../features/ending/ending.ts";
import { NameScreen } from "../features/friend/name-screen.ts";
import { EndGameScreen } from "../features/game/end-game-screen.ts";
import { NewGameScreen } from "../features/game/new-game-screen.ts";
import type { Ending } from "../features/game/result.ts";
import { GameStarter } from "../features/game/starter.ts";
import { handInScreen } from "../features/hand-in/hand-in-screen.ts";
import { KeepingScreen } from "../features/keeping/keeping-screen.ts";
import { assignedScreen } from "../features/learn/assignment.ts";
import { JourneyScreen } from "../features/learn/journey-screen.ts";
import { lessonScreen } from "../features/learn/lesson.ts";
import { dailyPuzzleScreen, puzzlesScreen } from "../features/learn/puzzle-rounds.ts";
import { PreferencesScreen } from "../features/preferences/preferences-screen.ts";
import { PupilsScreen } from "../features/pupils/pupils-screen.ts";
import { GamesScreen } from "../features/records/games-screen.ts";
import { Opener } from "../features/records/opener.ts";
import { RecordsScreen } from "../features/records/records-screen.ts";
import { RulesScreen } from "../features/rules/rules-screen.ts";
import { hostWith, type Parts, type Route, type Screen, type ScreenName } from "../features/screen.ts";
import { StudyScreen } from "../features/study/study-screen.ts";
import type { AllParts } from "./all-parts.ts";
import { MenuScreen, MoreScreen } from "./menu-screen.ts";

export { default as styles } from "./other-styles.css";

/** Nothing, if the screen does not apply just now. */
export function screenFor(app: AllParts, { name, detail }: Route): Screen | undefined {
  const { board, frame, animator, voice, sound, notes, match, current, pupil, pupils } = app;
  const { pupils: roster, activityName, given, choose, finishUnit } = app;
  const [starter, opener] = [starterFor(app), openerFor(app)];
  const host = <Given extends Partial<Parts>>(parts: Given) => hostWith(app, parts);
  const practice = { board, animator, voice, sound, choose, match, pupil, starter, finishUnit };
  const screens: Record<ScreenName, () => Screen | false | undefined> = {
    game: () => undefined,
    "new-game": () => new NewGameScreen(host({ match, pupil, pupils, given, starter })),
    "end-game": () => match.mayEnd && new EndGameScreen(host({ match })),
    name: () => match.friend && new NameScreen(host({ match })),
    menu: () => new MenuScreen(host({ match, pupil, pupils })),
    more: () => new MoreScreen(host({ match, pupils, frame })),
    task: () => assignedScreen(host({ ...practice, pupils }), detail),
    lessons: () => lessonScreen(host(practice), detail),
    puzzles: () => puzzlesScreen(host(practice), detail),
    daily: () => dailyPuzzleScreen(host(practice)),
    journey: () => new JourneyScreen(host({ match, pupil, voice, choose, starter })),
    review: () => new StudyScreen(host({ board, animator, voice, sound, notes, match, pupil, starter }), detail),
    editor: () =>
      isEditorOffered(app) && new EditorScreen(host({ board, sound, notes, match, pupil, activityName, starter })),
    rules: () => new RulesScreen(host({ match })),
    records: () => new RecordsScreen(host({ match, notes, opener })),
    games: () => new GamesScreen(host({ match, current, pupil, starter, notes, voice })),
    pupils: () => roster && new PupilsScreen(host({ pupil, voice, notes }), roster),
    keeping: () => roster && new KeepingScreen(host({ match, pupil, notes, voice })),
    "hand-in": () => roster && handInScreen(host({ roster, pupil, voice, notes })),
    preferences: () => new PreferencesScreen(host({ pupil, choose, voice })),
  };
  // A stored route may name a screen of another release.
  return screens[name]?.() || undefined;
}

export function endingFor(app: AllParts, outcome: Outcome): Ending {
  const { board, frame, voice, notes, match, current, pupil, pupils } = app;
  return endingOf(hostWith(app, { board, frame, voice, notes, match, current, pupil, pupils }), outcome);
}

export function starterFor(app: AllParts): GameStarter {
  const { current, pupil, pupils, given, notes } = app;
  return new GameStarter(hostWith(app, { current, pupil, pupils, given, notes }));
}

export function openerFor(app: AllParts): Opener {
  const { match, pupil, pupils, notes, voice, visit } = app;
  return new Opener(hostWith(app, { match, pupil, pupils, notes, voice, visit }), starterFor(app));
}
