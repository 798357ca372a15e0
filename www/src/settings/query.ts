// The settings in an address, as it arrives after mail, chat and typing.
import { SETTING_NAMES, type SettingTexts } from "./table.ts";

const INVISIBLE = /\p{Cf}/gu;

export function settingsInQuery(query: string): SettingTexts {
  const pairs = [...new URLSearchParams(query.replace(/&(amp;|#0?38;)+/gi, "&"))];
  const textOf = (name: string) => pairs.find(([key]) => key.replace(INVISIBLE, "").toLowerCase() === name)?.[1];
  const texts: SettingTexts = {};
  for (const name of SETTING_NAMES) {
    const value = textOf(name);
    // A sentence's full stop, or an emoji, sticks to the end of a link. Only a heading can end like that.
    if (value !== undefined)
      texts[name] = name === "heading" ? value : value.replace(INVISIBLE, "").replace(/(\w)[^\p{L}\p{N}]+$/u, "$1");
  }
  return texts;
}

/** The addresses in a text, each as the settings in its query. A mail program's redirect has the real address inside. */
export function settingsInText(text: string): SettingTexts[] {
  const queries = text.replace(INVISIBLE, "").match(/\?[^\s<>"“”«»()[\]\p{Extended_Pictographic}]+/gu) ?? [];
  return queries.flatMap((query) => {
    const inside = [...new URLSearchParams(query.replace(/&amp;/gi, "&")).values()].filter((value) =>
      /^https?:.*\?/i.test(value),
    );
    // An address that is wrapped as it stands begins again at its own question mark.
    const own = query.slice(query.lastIndexOf("?")).replace(/#(?!0?38;).*/, "");
    return inside.length > 0 && own.length === query.replace(/#.*/, "").length
      ? inside.flatMap(settingsInText)
      : [settingsInQuery(own)];
  });
}
