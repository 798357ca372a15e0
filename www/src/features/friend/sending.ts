// Sending a turn to a friend.

import { friend } from "../../generated/words.ts";
import { writeFriendLink } from "../../play/friend-link.ts";
import { lineOf } from "../../storage/games.ts";
import { NAME_TAGS, type SavedGame, snapshot } from "../../storage/saved-game.ts";
import { copyFrom, shareOrCopy } from "../../widgets/clipboard.ts";
import { linkTo } from "../address.ts";
import type { Host } from "../screen.ts";

type Uses = "frame" | "match" | "current" | "pupil" | "notes";

/** The link to send or, where the page has no address, a code that carries the same. */
export function textForFriend({ settings, pupil }: Host<"pupil">, game: SavedGame): string {
  const { lineup, tags } = game;
  const { seat = "south" } = lineup;
  const names = { south: tags.South, north: tags.North, [seat]: tags[NAME_TAGS[seat]] || pupil.name };
  const query = writeFriendLink(lineOf(game), { ...lineup, names }, settings);
  return linkTo(query) ?? `sementes${query}`;
}

async function copy(host: Host<Uses>, text: string): Promise<boolean> {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  host.frame.element.append(field);
  return copyFrom(field).finally(() => field.remove());
}

export async function send(host: Host<Uses>): Promise<void> {
  const game = snapshot(host.match);
  const text = textForFriend(host, game);
  const how = await shareOrCopy(text.startsWith("http") ? { url: text } : { text }, () => copy(host, text));
  if (how === "cancelled" || !host.isAlive) return;
  host.current.markSent(game);
  if (how === "copied") host.notes.flash((language) => ({ text: friend[language].copied }));
  if (how === "copyByHand") host.notes.flash((language) => ({ text: friend[language].copyByHand(text) }));
}
