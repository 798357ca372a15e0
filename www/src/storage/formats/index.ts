import { formatsIn } from "../format.ts";
import * as classLists from "./class-lists.ts";
import * as games from "./games.ts";
import * as progress from "./progress.ts";
import * as pupils from "./pupils.ts";
import * as screens from "./screens.ts";
import * as settings from "./settings.ts";
import * as studies from "./studies.ts";

/** All that the game itself stores. The teachers' formats are left out, so that a pupil's first load does without them. */
export const GAME_FORMATS = formatsIn(classLists, games, progress, pupils, screens, settings, studies);
