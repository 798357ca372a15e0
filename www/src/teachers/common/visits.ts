// How each page was last left in this tab of the browser, so that the navigation leads back to the same place.
import { VISIT } from "../../storage/formats/teachers.ts";
import { Store } from "../../storage/store.ts";

export type Texts = Record<string, string>;

interface Visit {
  query: Texts;
  state: Texts;
}

/** Losing a visit loses no work, so there is no trouble to tell of. */
const visits = new Store(() => {});
/** An origin may hold several copies of the site. */
const keyOf = (page: string): string => new URL(page, location.href).pathname;

export const lastVisit = (page: string): Visit | undefined => visits.read(VISIT, keyOf(page));

export function noteVisit(page: string, { query, state }: Visit): void {
  visits.write(VISIT, { query, state }, keyOf(page));
}
