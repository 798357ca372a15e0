// Where texts are kept: the browser's storage, or whatever a platform puts in its place.

/** Any of its calls may throw. */
export type StorageArea = Pick<Storage, "getItem" | "setItem" | "removeItem"> & { keys(): string[] };

/** Our keys start with this, since the origin may be a school's. */
export const PREFIX = "sementes:";
/** Unreadable data is moved to `aside:<time>:<key>`, and stays until someone deletes it. */
export const ASIDE = "aside:";

/** In a sandboxed frame even naming the storage throws, so each call names it afresh. */
export function browserArea(name: "localStorage" | "sessionStorage"): StorageArea {
  return {
    getItem: (key) => globalThis[name].getItem(key),
    setItem: (key, text) => globalThis[name].setItem(key, text),
    removeItem: (key) => globalThis[name].removeItem(key),
    keys: () => Object.keys(globalThis[name]),
  };
}

const changes = new EventTarget();

/** Another tab that restores a backup sends thousands of events, and each would have this one read everything. */
const GATHER_MILLIS = 20;

/** Calls `listener` when any board, frame or tab has changed what is stored, until `signal` aborts. */
export function onStorageChange(listener: () => void, signal: AbortSignal): void {
  changes.addEventListener("storage", listener, { signal });
  onChangeElsewhere(listener, signal);
}

/** The same, for other frames and tabs alone. */
export function onChangeElsewhere(listener: () => void, signal?: AbortSignal): void {
  let isDue = false;
  const gather = (): void => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      if (!signal?.aborted) listener();
    }, GATHER_MILLIS);
  };
  addEventListener("storage", gather, { signal });
}

/** Our texts in an area, by their keys less the prefix. It never throws: what the area refuses stays in memory. */
export class SafeArea {
  readonly #area: StorageArea;
  readonly #onRefusal: () => void;
  /** Keys that the area would not change, with the text that they should hold. */
  readonly #memory = new Map<string, string | null>();
  /** Keys whose unreadable data could not be copied aside, and so must never be written over. */
  readonly #occupied = new Set<string>();

  constructor(area: StorageArea, onRefusal: () => void) {
    this.#area = area;
    this.#onRefusal = onRefusal;
  }

  get(key: string): string | null {
    const remembered = this.#memory.get(key);
    if (remembered !== undefined) return remembered;
    return this.#attempt(() => this.#area.getItem(PREFIX + key)) ?? null;
  }

  /** `null` removes the key. Says whether the change will outlast the page. */
  set(key: string, text: string | null): boolean {
    const isKept = !this.#occupied.has(key) && this.#attempt(() => this.#put(key, text)) === true;
    if (isKept) this.#memory.delete(key);
    else this.#memory.set(key, text);
    changes.dispatchEvent(new Event("storage"));
    return isKept;
  }

  /** Stores all of these texts and gives a function that takes them back, or else stores none. */
  setAll(texts: Record<string, string>): (() => void) | undefined {
    const before = new Map<string, string | null>();
    const takeBack = (): void => {
      // In reverse, so that each old text finds the room that it had. What has changed since is left.
      for (const [key, text] of [...before].reverse()) if (this.get(key) === texts[key]) this.set(key, text);
    };
    try {
      for (const [key, text] of Object.entries(texts)) {
        if (this.#occupied.has(key)) throw new Error(`${key} must not be written over`);
        const old = this.get(key);
        this.#put(key, text);
        this.#memory.delete(key);
        before.set(key, old);
      }
    } catch {
      takeBack();
      return undefined;
    }
    changes.dispatchEvent(new Event("storage"));
    return takeBack;
  }

  /** The keys that begin with `start`, sorted. */
  keys(start = ""): string[] {
    const stored = (this.#attempt(() => this.#area.keys()) ?? []).filter((key) => key.startsWith(PREFIX + start));
    const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.#memory.keys()]);
    return [...all].filter((key) => key.startsWith(start) && this.#memory.get(key) !== null).sort();
  }

  setAside(key: string): void {
    let time = Date.now();
    while (this.get(`${ASIDE}${time}:${key}`) !== null) time++;
    if (!this.set(`${ASIDE}${time}:${key}`, this.get(key))) this.#occupied.add(key);
    this.set(key, null);
  }

  #put(key: string, text: string | null): true {
    if (text === null) this.#area.removeItem(PREFIX + key);
    else this.#area.setItem(PREFIX + key, text);
    return true;
  }

  #attempt<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch {
      this.#onRefusal();
      return undefined;
    }
  }
}
