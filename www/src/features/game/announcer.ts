// What is heard of a game: by a screen reader, in Tux's voice and as sounds.

import { isRefusal, type News } from "../../play/news.ts";
import type { Host } from "../screen.ts";
import type { GameCoach } from "./coach.ts";
import { describeNews, describeWait } from "./commentary.ts";
import { ownOutcome } from "./result.ts";

const SOUNDS = { win: "win", loss: "lose", draw: "draw" } as const;

/** A plain sowing is not spoken, or Tux would never stop talking. */
const isWorthSaying = (news: News): boolean =>
  news.kind !== "moved" ||
  news.isFirstMiss ||
  news.steps.some(({ kind }) => kind === "harvest" || kind === "forfeit" || kind === "extra-turn");

/** Returns what tells each piece of news once, when it can be seen, however often the match changes phase around it. */
export function announcer(host: Host<"match" | "voice" | "sound">, coach: GameCoach, wordsOnShow: () => string) {
  let told: News | undefined;
  let isSowing = false;
  return (): void => {
    const { phase, news, state, lineup } = host.match;
    const wasSowing = isSowing;
    isSowing = phase === "sowing";
    if (isSowing) return;

    const isFresh = news !== told;
    told = news;
    if (isFresh) host.tellScreenReader(describeNews(host));
    if (isFresh && isRefusal(news)) host.sound("refuse");
    if (state.outcome) {
      host.tellScreenReader(wordsOnShow());
      if (wasSowing) host.sound(SOUNDS[ownOutcome(state.outcome, lineup)]);
    } else if (phase !== "thinking") {
      host.tellScreenReader(describeWait(host));
      host.tellScreenReader(coach.warning());
    }
    const isOpening = state.played === 0 && news.kind === "begun";
    if (state.outcome || phase === "asking" || isOpening) host.voice.say(wordsOnShow());
    else if (isFresh && isWorthSaying(news)) host.voice.say(describeNews(host));
  };
}
