// How each page was last left in this tab of the browser, so that the navigation leads back to the same place.
import { browserArea, type Format, Store } from "../../storage/store.ts";

export type Texts = Record<string, string>;

interface Visit {
  query: Texts;
  state: Texts;
}

const textsOf = (data: object): Texts => Object.fromEntries(Object.entries(data).map(([key, it]) => [key, `${it}`]));
const VISIT: Format<Visit> = {
  version: 1,
  read: (data) => ({ query: textsOf((data as Visit).query), state: textsOf((data as Visit).state) }),
};
/** Losing a visit loses no work, so there is no trouble to tell of. */
const visits = new Store(() => {}, browserArea("sessionStorage"));
/** An origin may hold several copies of the site. */
const keyOf = (page: string): string => `visit:${new URL(page, location.href).pathname}`;

export const lastVisit = (page: string): Visit | undefined => visits.read(keyOf(page), VISIT);

export function noteVisit(page: string, { query, state }: Visit): void {
  visits.write(keyOf(page), VISIT, { query, state });
}
