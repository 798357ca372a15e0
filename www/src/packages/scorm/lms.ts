// The SCORM 1.2 run-time API, with its failures made ordinary values.

type Method = "LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish";
type Api = Record<Method, (...given: string[]) => unknown>;

/** By the name of their element, such as `cmi.core.exit`. */
export type Values = Record<string, string>;

export class Lms {
  readonly #api: Api;

  /** The nearest API in the frames around this one, or else around the window that opened it. */
  static find(): Lms | undefined {
    const seen = new Set<Window | null>([window]);
    // A Set's iterator also visits what is added meanwhile. Even another origin's window tells its parent and opener.
    for (const each of seen) {
      if (!each) continue;
      const api = apiOf(each);
      if (api) return new Lms(api);
      seen.add(each.parent === each ? each.opener : each.parent);
    }
    return undefined;
  }

  private constructor(api: Api) {
    this.#api = api;
  }

  get(name: string): string {
    return this.#call("LMSGetValue", name);
  }

  /** SCORM puts the family name first, before a comma. */
  pupilName(): string | undefined {
    return (
      this.get("cmi.core.student_name")
        .replace(/^([^,]*),(.*)$/, "$2 $1")
        .trim() || undefined
    );
  }

  /** There is none in a preview, or in a review of an attempt that is over. */
  givesCredit(): boolean {
    return (
      this.get("cmi.core.credit") !== "no-credit" && !["browse", "review"].includes(this.get("cmi.core.lesson_mode"))
    );
  }

  /** Whether all the values were taken. */
  set(values: Values): boolean {
    const answers = Object.entries(values).map(([name, value]) => this.#call("LMSSetValue", name, value));
    return answers.every((answer) => answer === "true");
  }

  /** Whether it was done. The API says so with the strings "true" and "false". */
  tell(method: "LMSInitialize" | "LMSCommit" | "LMSFinish"): boolean {
    return this.#call(method, "") === "true";
  }

  #call(method: Method, ...given: string[]): string {
    try {
      return String(this.#api[method](...given) ?? "");
    } catch {
      return "";
    }
  }
}

function apiOf(frame: Window & { API?: Api }): Api | undefined {
  try {
    return frame.API?.LMSInitialize ? frame.API : undefined;
  } catch {
    return undefined;
  }
}

/** A duration as `cmi.core.session_time` wants it. */
export function timespan(millis: number): string {
  const seconds = Math.min(Math.ceil(millis / 1000), 10_000 * 3600 - 1);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}
