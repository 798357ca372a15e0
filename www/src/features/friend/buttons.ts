// The buttons of a game by link.

import { late } from "../../engine/late.ts";
import { friend } from "../../generated/words.ts";
import type { Button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import type { Host } from "../screen.ts";

const PAPER_PLANE = "M21 3L3 10.5l7 3.5 3.5 7zM10 14l5-5";

/** It is fetched before it is wanted, since a browser lets a page share or copy only during a press. */
let sending: typeof import("./sending.ts") | undefined;
const loadSending = async () => (sending ??= await late(() => import("./sending.ts")));

export function sendButton(host: Host<"frame" | "match" | "current" | "pupil" | "notes">): Button {
  const look = host.match.friend?.isSent ? undefined : "primary";
  void loadSending();
  const press = async () => (sending ?? (await loadSending())).send(host);
  return { label: friend[host.language].send, icon: PAPER_PLANE, look, press };
}

/** The friend hears how this game ended before the next begins. */
export function rematchButton(host: Host<"match" | "current">): Button {
  const { current, match, language } = host;
  const isSent = match.friend?.isSent;
  const press = (): void => {
    current.ask({ kind: "rematch", line: match.game.line(), lineup: match.lineup });
    host.go();
  };
  const look = isSent ? "primary" : undefined;
  return { label: friend[language].rematch, icon: ICONS.play, look, disabled: !isSent, isFinal: true, press };
}
