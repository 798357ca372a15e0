/** What a user is told: nothing will be kept, or something that was kept has been set aside. */
export type Trouble = "not-kept" | "damaged" | "newer";

/** A kind of stored value. Every later release must read all of its versions. */
export interface Format<T> {
  /** The version that this release writes. */
  version: number;
  /** Checks data of this or an earlier version. Damaged data gives `undefined`, or throws. */
  read(data: unknown, version: number): T | undefined;
}

/** Texts by name. */
export const TEXTS: Format<Record<string, string>> = {
  version: 1,
  read: (data) =>
    Object.values(data as object).every((text) => typeof text === "string") ? (data as never) : undefined,
};

/** Where texts are kept. Any of its calls may throw. */
export type StorageArea = Pick<Storage, "getItem" | "setItem" | "removeItem"> & { keys(): string[] };

/** In a sandboxed frame even naming the storage throws, so each call names it afresh. */
export function browserArea(name: "localStorage" | "sessionStorage"): StorageArea {
  return {
    getItem: (key) => globalThis[name].getItem(key),
    setItem: (key, text) => globalThis[name].setItem(key, text),
    removeItem: (key) => globalThis[name].removeItem(key),
    keys: () => Object.keys(globalThis[name]),
  };
}

const PREFIX = "sementes:";
const ASIDE = "aside:";
const MOST_SET_ASIDE = 50;

/** What an area would hold for this value, as `Store.texts` gives it. */
export function storedText<T>(key: string, { version }: Format<T>, data: T): Record<string, string> {
  return { [PREFIX + key]: JSON.stringify({ version, data }) };
}

const changes = new EventTarget();

/** Calls `listener` when any board, frame or tab has changed what is stored, until `signal` aborts. */
export function onStorageChange(listener: () => void, signal: AbortSignal): void {
  for (const target of [changes, window]) target.addEventListener("storage", listener, { signal });
}

/** Versioned values in the browser's storage. It never throws: what the browser refuses stays in memory. */
export class Store {
  readonly #area: StorageArea;
  readonly #listener: (trouble: Trouble) => void;
  /** What all the keys of this part of the store begin with. */
  #scope = "";
  #reported = new Set<Trouble>();
  /** Keys that the browser would not change, with the text that they should hold. */
  #memory = new Map<string, string | null>();
  /** Keys whose unreadable data could not be copied aside, and so must never be written over. */
  #occupied = new Set<string>();

  /** `listener` hears of each kind of trouble once. */
  constructor(listener: (trouble: Trouble) => void, area = browserArea("localStorage")) {
    this.#listener = listener;
    this.#area = area;
  }

  /** The part of this store whose keys begin with `scope`. */
  within(scope: string): Store {
    const part = new Store(this.#listener, this.#area);
    part.#scope = this.#scope + scope;
    [part.#reported, part.#memory, part.#occupied] = [this.#reported, this.#memory, this.#occupied];
    return part;
  }

  /** The value under `key`, if there is one that this release can read. Any other is set aside. */
  read<T>(key: string, format: Format<T>): T | undefined {
    const text = this.#get(this.#scope + key);
    if (text === null) return undefined;
    const opened = open(text, format);
    if ("value" in opened) return opened.value;
    this.#setAside(this.#scope + key, text, opened.trouble);
    return undefined;
  }

  /** Stores `value` as JSON, and says whether it will outlast the page. */
  write<T>(key: string, { version }: Format<T>, value: T): boolean {
    // Another tab may be running a newer release.
    this.read(key, { version, read: () => true });
    return this.#set(this.#scope + key, JSON.stringify({ version, data: value }));
  }

  remove(key: string): void {
    this.#set(this.#scope + key, null);
  }

  /** The keys that begin with `prefix`, sorted. */
  keys(prefix: string): string[] {
    return this.#keys(this.#scope + prefix).map((key) => key.slice(this.#scope.length));
  }

  /** What the area holds for these keys, under its own names for them. */
  texts(keys: readonly string[]): Record<string, string> {
    const entries = keys.map((key) => [PREFIX + this.#scope + key, this.#get(this.#scope + key)]);
    return Object.fromEntries(entries.filter(([, text]) => text !== null));
  }

  /** The characters that these keys take up. */
  size(keys: readonly string[]): number {
    return Object.entries(this.texts(keys)).reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  }

  #keys(prefix: string): string[] {
    const stored = this.#attempt((storage) => storage.keys()) ?? [];
    const ours = stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    const all = [...new Set([...ours, ...this.#memory.keys()])];
    return all.filter((key) => key.startsWith(prefix) && this.#memory.get(key) !== null).sort();
  }

  #setAside(key: string, text: string, trouble: Trouble): void {
    const isCopied = this.#set(`${ASIDE}${Date.now()}:${key}`, text);
    if (!isCopied) this.#occupied.add(key);
    for (const gone of [key, ...this.#keys(ASIDE).slice(0, -MOST_SET_ASIDE)]) this.#set(gone, null);
    this.#report(trouble);
  }

  #get(key: string): string | null {
    const remembered = this.#memory.get(key);
    if (remembered !== undefined) return remembered;
    return this.#attempt((storage) => storage.getItem(PREFIX + key)) ?? null;
  }

  #set(key: string, text: string | null): boolean {
    const change = (storage: StorageArea) => {
      if (text === null) storage.removeItem(PREFIX + key);
      else storage.setItem(PREFIX + key, text);
      return true;
    };
    const isKept = !this.#occupied.has(key) && this.#attempt(change) === true;
    if (isKept) this.#memory.delete(key);
    else this.#memory.set(key, text);
    changes.dispatchEvent(new Event("storage"));
    return isKept;
  }

  #attempt<T>(action: (storage: StorageArea) => T): T | undefined {
    try {
      return action(this.#area);
    } catch {
      this.#report("not-kept");
      return undefined;
    }
  }

  #report(trouble: Trouble): void {
    if (this.#reported.has(trouble)) return;
    this.#reported.add(trouble);
    this.#listener(trouble);
  }
}

function open<T>(text: string, format: Format<T>): { value: T } | { trouble: Trouble } {
  try {
    const { version, data } = JSON.parse(text);
    if (!Number.isInteger(version) || version < 1) return { trouble: "damaged" };
    if (version > format.version) return { trouble: "newer" };
    const value = format.read(data, version);
    return value === undefined ? { trouble: "damaged" } : { value };
  } catch {
    return { trouble: "damaged" };
  }
}
