// Reads and writes the values of declared formats, for the device or for one of its pupils.
import * as v from "valibot";
import { browserArea, SafeArea, type StorageArea } from "./area.ts";
import { decode, encode, type Format, isOfPupil, isOfTab } from "./format.ts";

/** What a user is told: nothing will be kept, or something that was kept has been set aside. */
export type Trouble = "not-kept" | "damaged" | "newer";

/** Whoever plays without picking an animal. */
export const GUEST = { id: "guest" };

/** What a pupil's keys start with. The guest's are the bare ones, where release 0.1.0 left everything. */
export const keysOf = (pupil: string): string => (pupil === GUEST.id ? "" : `pupil:${pupil}:`);

/** Whose key this is, and the rest of it. A key with no pupil in it is the guest's or the device's. */
export function ownerOf(key: string): { owner: string; rest: string } {
  const [start = "", owner = GUEST.id] = /^pupil:([\w-]+):/.exec(key) ?? [];
  return { owner, rest: key.slice(start.length) };
}

const ANYTHING = v.unknown();

/** It never throws. Where a format has a value for each id, its methods take that id last. */
export class Store {
  #device: SafeArea;
  #tab: SafeArea;
  #report: (trouble: Trouble) => void;
  #pupil = GUEST.id;
  #onWork: () => void;

  /** `listener` hears of each kind of trouble once. An area that is given takes the place of the browser's storage. */
  constructor(listener: (trouble: Trouble) => void, area?: StorageArea, tabArea = area) {
    const reported = new Set<Trouble>();
    this.#report = (trouble) => {
      if (reported.has(trouble)) return;
      reported.add(trouble);
      listener(trouble);
    };
    this.#device = new SafeArea(area ?? browserArea("localStorage"), () => this.#report("not-kept"));
    // No work is lost with a tab's values: a reload then goes on as a new tab would.
    this.#tab = new SafeArea(tabArea ?? browserArea("sessionStorage"), () => {});
    this.#onWork = area ? () => {} : announceWork;
  }

  /** The same store, in which the formats of a pupil are this pupil's. */
  of(pupil: string): Store {
    const view = new Store(this.#report);
    [view.#device, view.#tab, view.#onWork, view.#pupil] = [this.#device, this.#tab, this.#onWork, pupil];
    view.#report = this.#report;
    return view;
  }

  /** The texts of the device or of the tab, for what works on every format at once. */
  area(lifetime: "device" | "tab"): SafeArea {
    return lifetime === "tab" ? this.#tab : this.#device;
  }

  /** The value, if there is one that this release can read. Any other is set aside. */
  read<T>(format: Format<T>, id = ""): T | undefined {
    const [area, key] = this.#locate(format, id);
    const text = area.get(key);
    if (text === null) return undefined;
    const decoded = decode(format, text);
    if ("value" in decoded) return decoded.value;
    area.setAside(key);
    this.#report(decoded.trouble);
    return undefined;
  }

  /** Says whether the value will outlast the page. */
  write<T>(format: Format<T>, value: T, id = ""): boolean {
    // Another tab may be running a newer release, whose data must be set aside and not written over.
    this.read<unknown>({ ...format, schema: ANYTHING }, id);
    if (format.isWork?.(value)) this.#onWork();
    const [area, key] = this.#locate(format, id);
    return area.set(key, encode(format, value));
  }

  remove(format: Format<unknown>, id = ""): void {
    const [area, key] = this.#locate(format, id);
    area.set(key, null);
  }

  /** The ids that have a value, sorted. A format with a single value has the id "". */
  ids(format: Format<unknown>): string[] {
    const [area, start] = this.#locate(format, "");
    if (!start.endsWith(":")) return area.get(start) === null ? [] : [""];
    return area.keys(start).map((key) => key.slice(start.length));
  }

  /** Each value that can be read, with its id. */
  entries<T>(format: Format<T>): [id: string, value: T][] {
    const all = this.ids(format).map((id) => [id, this.read(format, id)]);
    return all.filter((entry): entry is [string, T] => entry[1] !== undefined);
  }

  /** The characters that a value takes up, or 0 if there is none. */
  size(format: Format<unknown>, id = ""): number {
    const [area, key] = this.#locate(format, id);
    const text = area.get(key);
    return text === null ? 0 : key.length + text.length;
  }

  #locate(format: Format<unknown>, id: string): [SafeArea, string] {
    const start = isOfPupil(format) ? keysOf(this.#pupil) : "";
    return [isOfTab(format) ? this.#tab : this.#device, start + format.key + id];
  }
}

const events = new EventTarget();

/** Calls `listener` when this page puts someone's work in the browser's storage, until `signal` aborts. */
export function onWorkStored(listener: () => void, signal: AbortSignal): void {
  events.addEventListener("work", listener, { signal });
}

function announceWork(): void {
  askToPersist();
  events.dispatchEvent(new Event("work"));
}

let hasAsked = false;

/** Asks the browser not to clear the site's storage when it is short of room. Firefox asks the user, so once a page. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  // Safari 15.1 and pages over plain HTTP have no such call, and a sandboxed frame is refused.
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}
