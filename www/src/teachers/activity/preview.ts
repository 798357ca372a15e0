// The real element, as a pupil who has never played would find it.
import { PAGE_HOOKS, type PageHooks } from "../../element/page-hooks.ts";
import type { SettingTexts } from "../../settings/table.ts";
import type { StorageArea } from "../../storage/area.ts";

export class Preview {
  readonly element = Object.assign(document.createElement("div"), { className: "preview-frame" });
  #shown: string | undefined;

  /** A new title is put on the game in progress. Any other change starts afresh. It never asks who is playing. */
  show({ heading = "", pupil: _, ...settings }: SettingTexts): void {
    const key = JSON.stringify(settings);
    if (key !== this.#shown) this.#restart(settings);
    this.#shown = key;
    const game = this.element.firstElementChild;
    if (game?.getAttribute("heading") !== heading) game?.setAttribute("heading", heading);
  }

  #restart(settings: SettingTexts): void {
    const game = document.createElement("sementes-game");
    Object.assign(game, { [PAGE_HOOKS]: { area: scratchArea() } satisfies PageHooks });
    // Tux may move first, and nobody filling in a form asked for the noise.
    for (const [name, value] of Object.entries({ sound: "off", ...settings })) game.setAttribute(name, value);
    this.element.replaceChildren(game);
  }
}

/** Pupils may share this browser, so the preview keeps away from its storage. */
function scratchArea(): StorageArea {
  const texts = new Map<string, string>();
  return {
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => texts.set(key, text),
    removeItem: (key) => texts.delete(key),
    keys: () => [...texts.keys()],
  };
}
