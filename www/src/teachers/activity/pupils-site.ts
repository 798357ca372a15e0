// The one address that every link and code for pupils starts from, on every page: this site's, or the one typed.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { teacherPages } from "../../generated/words.ts";
import { SITE_ADDRESS } from "../../storage/formats/pages.ts";
import { textField } from "../common/fields.ts";
import { page, wordsIn } from "../common/page.ts";
import { notice } from "../common/parts.ts";
import { readSite, type Site } from "./address.ts";

const words = wordsIn(teacherPages);
const OWN_FOLDER = new URL(".", location.href);
let isEdited = false;

/** A field that was left empty goes back to this site at the next visit. */
const typedAddress = (): string =>
  page.store.read(SITE_ADDRESS, OWN_FOLDER.pathname) || (isEdited ? "" : OWN_FOLDER.href);

/** Nothing, while the address is faulty. */
export function pupilsSite(): Site | undefined {
  const site = readSite(typedAddress());
  return "fault" in site ? undefined : site;
}

/** Whether the teacher has had nothing to say about the address. */
const isOwnSite = (): boolean => !isEdited && typedAddress() === OWN_FOLDER.href;

/** Why some pupils could not open a link to this site, if that is so. */
export const reachWarning = ({ reach }: Site): string | undefined =>
  reach && reach !== "insecure" ? words.reach[reach] : undefined;

export function addressField(): TemplateResult {
  const value = typedAddress();
  const site = readSite(value);
  const fault = "fault" in site ? words.addressFaults[site.fault] : undefined;
  const change = (typed: string): void => {
    isEdited = true;
    page.store.write(SITE_ADDRESS, typed, OWN_FOLDER.pathname);
    page.update();
  };
  return textField({
    id: "address",
    label: words.address,
    help: words.addressHelp,
    value,
    change,
    fault,
    verbatim: true,
  });
}

/** For a page with no other place for the site's address. It shows the field only where there may be a need for it. */
export function addressIfNeeded(): TemplateResult {
  const site = pupilsSite();
  const warning = site ? reachWarning(site) : words.correctAddress;
  return html`${notice(warning)}${warning || !isOwnSite() ? addressField() : nothing}`;
}
