// A finished game: who won and why, what Tux makes of it, and the one next step.

import type { Outcome } from "../../engine/index.ts";
import { friend, game, lessons, review, shell } from "../../generated/words.ts";
import { playedOut } from "../../play/fair-win.ts";
import { describeEnding, describeResult, levelName } from "../../play/narration.ts";
import { ownSide, tuxSide } from "../../settings/lineup.ts";
import { isLocked } from "../../settings/locks.ts";
import { LEVELS } from "../../settings/table.ts";
import { withSaved } from "../../storage/saved-game.ts";
import { ART, art } from "../../widgets/art.ts";
import type { Button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { rematchButton, sendButton } from "../friend/sending.ts";
import type { Basics, Board, Navigation, Notes, Play, Pupils } from "../screen.ts";
import { newGameButton, undoButton } from "./buttons.ts";
import type { Footer } from "./footer.ts";
import { playAgain } from "./starting.ts";

type Host = Basics & Navigation & Notes & Pupils & Board & Play;

const RECENT_GAMES = 10;

interface Sequel {
  remark?: string;
  aside?: Button;
  onward?: Button;
}

function atLevel(host: Host, level: number, icon: string): Button | undefined {
  if (level < 1 || level > LEVELS.length || isLocked(host.settings, "level")) return undefined;
  return { label: levelName(level, host.language), icon, press: () => playAgain(host, level) };
}

function afterWin(host: Host): Sequel {
  const { state, lineup } = host.match;
  const words = game[host.language];
  if (!playedOut(state)) return { remark: words.notBeaten };
  return { remark: words.wellDone, onward: atLevel(host, lineup.level + 1, ICONS.next) };
}

/** Whether the game that the pupil finished before this one, at these rules, was also lost to Tux at this level. */
function hasLostTwice({ pupil: { games }, match }: Host): boolean {
  const others = games.all().filter(({ id, isOver, lineup }) => isOver && id !== match.id && tuxSide(lineup));
  for (const { id, lineup } of others.slice(0, RECENT_GAMES)) {
    const saved = games.get(id);
    const state = saved && withSaved(saved, (each) => each.state());
    if (state?.rules !== match.state.rules) continue;
    return lineup.level === match.lineup.level && state.outcome?.winner === tuxSide(lineup);
  }
  return false;
}

function afterLoss(host: Host): Sequel {
  const { language, match } = host;
  const words = game[language];
  const easier = atLevel(host, match.lineup.level - 1, ICONS.play);
  if (easier && hasLostTwice(host)) return { remark: words.tryEasier, onward: easier };

  const id = match.game.lessonFor(ownSide(match.lineup) ?? "south") ?? "";
  const title = lessons[language][id]?.title;
  if (!title) return { remark: words.goodTry };
  const aside = { label: words.lesson, picture: art(ART.learn), press: () => host.open("lessons", id) };
  return { remark: words.tryLesson(title), aside };
}

export function resultFooter(host: Host, outcome: Outcome): Footer {
  const { language, match } = host;
  const { lineup, state } = match;
  const { post } = lineup;
  const isTuxWin = outcome.winner === tuxSide(lineup);
  const hasLost = outcome.winner !== (ownSide(lineup) ?? outcome.winner);
  const isWin = tuxSide(lineup) && outcome.winner === ownSide(lineup);
  const { remark, aside, onward }: Sequel = isTuxWin ? afterLoss(host) : isWin ? afterWin(host) : {};
  const again = { label: shell[language].playAgain, icon: ICONS.play, press: () => playAgain(host) };
  return {
    headline: {
      text: describeResult(outcome, lineup, language),
      emblem: outcome.winner === "draw" ? ICONS.equals : hasLost ? ICONS.sprout : ICONS.trophy,
    },
    // The score itself shows who reached 25, which leaves a phone room for Tux's words.
    text: remark && outcome.reason === "majority" ? "" : describeEnding(outcome, state, language),
    prompt: post && !post.isSent ? friend[language].toSend : remark,
    tone: outcome.winner === "draw" ? "even" : outcome.winner,
    slots: [
      post ? sendButton(host) : undoButton(host),
      state.played > 0 && { label: review[language].reviewButton, icon: ICONS.graph, press: () => host.open("review") },
      aside ?? newGameButton(host),
      post ? rematchButton(host) : { ...(onward ?? again), look: "primary", isFinal: true },
    ],
  };
}
