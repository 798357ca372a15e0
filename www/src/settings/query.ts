// Reading an address as it arrives after mail, chat and typing. Links are repaired here, and nowhere else.
import { SETTING_NAMES, type SettingTexts } from "./table.ts";

export interface Address {
  settings: SettingTexts;
  /** What a friend's link has after its `#`. It is empty if the link says that it is one, but was cut before that. */
  friend?: URLSearchParams;
}

/** Removes invisible characters, and undoes the escapes that mail programs add. */
export function repairLinks(text: string): string {
  return text
    .replace(/\p{Cf}/gu, "")
    .replace(/&(amp;|#0?38;)+/gi, "&")
    .replace(/%23(?=friend=)/gi, "#");
}

/** `text` is an address from its `?` on. */
export function readAddress(text: string): Address {
  const [query, ...fragments] = repairLinks(text).split("#");
  const pairs = [...new URLSearchParams(query)];
  const textOf = (name: string) => pairs.find(([key]) => repairLinks(key).toLowerCase() === name)?.[1];
  const settings: SettingTexts = {};
  for (const name of SETTING_NAMES) {
    const value = textOf(name);
    // A sentence's full stop, or an emoji, sticks to the end of a link. Only a heading can end like that.
    if (value !== undefined)
      settings[name] = name === "heading" ? value : repairLinks(value).replace(/(\w)[^\p{L}\p{N}]+$/u, "$1");
  }
  const fragment = fragments.join("#");
  if (fragment.startsWith("friend=")) return { settings, friend: new URLSearchParams(fragment) };
  return textOf("friend") === undefined ? { settings } : { settings, friend: new URLSearchParams() };
}

export const settingsInQuery = (query: string): SettingTexts => readAddress(query).settings;

/** A query ends where a sentence may go on. A friend's fragment holds names, so it ends only at a space or a quote. */
const ADDRESS = /\?[^\s#<>"“”«»()[\]\p{Extended_Pictographic}]+(#friend=[^\s<>"]*)?/gu;

/** Every address in a text. A mail program's redirect has the real address inside. */
export function addressesIn(text: string): Address[] {
  return [...repairLinks(text).matchAll(ADDRESS)].flatMap(([address, fragment = ""]) => {
    const query = address.slice(0, address.length - fragment.length);
    const inside = [...new URLSearchParams(query).values()].filter((value) => /^https?:.*\?/i.test(value));
    // An address that is wrapped as it stands begins again at its own question mark.
    const own = query.lastIndexOf("?");
    return inside.length > 0 && own === 0 ? inside.flatMap(addressesIn) : [readAddress(address.slice(own))];
  });
}
