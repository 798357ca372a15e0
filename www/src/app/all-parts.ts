import type { Host, Parts } from "../features/screen.ts";

/** What the element has from its start. Only `app` sees it whole. */
export type AllParts = Host<Exclude<keyof Parts, "starter" | "opener" | "roster">>;
