// Sending a turn to a friend, and asking them for a rematch.

import { type Line, lineAt, linkOf, newLine, replayLine } from "../../engine/index.ts";
import { friend } from "../../generated/words.ts";
import { withNames } from "../../play/current-game.ts";
import { fragmentOf } from "../../play/friend-link.ts";
import { isSameGame } from "../../play/known-game.ts";
import { type Correspondence, type Lineup, otherSide } from "../../settings/lineup.ts";
import { linkSettings } from "../../settings/link-settings.ts";
import { isLocked } from "../../settings/locks.ts";
import { copyFrom, shareOrCopy } from "../../widgets/clipboard.ts";
import type { Button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { linkWith } from "../address.ts";
import type { Basics, Board, Navigation, Notes, Play, Pupils } from "../screen.ts";
import { gamesByLink } from "./receiving.ts";

type Host = Basics & Navigation & Notes & Pupils & Board & Play;

const PAPER_PLANE = "M21 3L3 10.5l7 3.5 3.5 7zM10 14l5-5";

/** A link or, where the page has no address, a code that carries the same. */
export function letterOf({ settings, pupil }: Host, line: Line, lineup: Lineup, post: Correspondence): string {
  const { seat = "south" } = lineup;
  const names = { ...lineup.names, [seat]: lineup.names?.[seat] || pupil.name };
  const offer = post.offer?.by === seat ? post.offer.ending : undefined;
  const fragment = fragmentOf({ names, offer, identity: post });
  const link = linkWith({ ...linkSettings(line, lineup, settings), seat: otherSide(seat) });
  return (link ?? `sementes?game=${linkOf(line)}&seat=${otherSide(seat)}`) + fragment;
}

async function copy(host: Host, text: string): Promise<boolean> {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  host.frame.element.append(field);
  return copyFrom(field).finally(() => field.remove());
}

async function send(host: Host, post: Correspondence): Promise<void> {
  const { game, lineup, state } = host.match;
  const text = letterOf(host, game.line(), lineup, state.outcome ? { ...post, offer: undefined } : post);
  const how = await shareOrCopy(text.startsWith("http") ? { url: text } : { text }, () => copy(host, text));
  if (how === "cancelled" || !host.isAlive || host.match.lineup.post !== post) return;
  host.match.noteSent();
  if (how === "copied") host.flashNote((language) => ({ text: friend[language].copied }));
  if (how === "copyByHand") host.flashNote((language) => ({ text: friend[language].copyByHand(text) }));
}

export function sendButton(host: Host, post: Correspondence): Button {
  const look = post.isSent ? undefined : "primary";
  return { label: friend[host.language].send, icon: PAPER_PLANE, look, press: () => send(host, post) };
}

/** Both friends name the next round alike, so that two who ask at once still get one game. The other player starts. */
function rematch(host: Host, { thread, round }: Correspondence): void {
  const { match, settings } = host;
  const identity = { thread, round: round + 1 };
  const begun = gamesByLink(host).find(({ lineup }) => isSameGame(lineup, { identity }));
  const { seeds, first } = match.game.start();
  const swaps = seeds && !isLocked(settings, "first");
  const line: Line = swaps
    ? newLine({ rules: match.state.rules, seeds, first: otherSide(first) })
    : lineAt(match.game.line(), 0);
  if (begun) host.current.continue(begun);
  else match.begin(withNames(replayLine(line), match.lineup.names), { ...match.lineup, post: identity });
  host.go();
}

/** The friend hears how this game ended before the next begins. */
export function rematchButton(host: Host, post: Correspondence): Button {
  const label = friend[host.language].rematch;
  const look = post.isSent ? "primary" : undefined;
  return { label, icon: ICONS.play, look, disabled: !post.isSent, isFinal: true, press: () => rematch(host, post) };
}
