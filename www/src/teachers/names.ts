// Names, as they are stored and compared.

/** As a teacher lists it. A tablet is sent a short form, of `LONGEST_NAME` at most. */
export const LONGEST_FULL_NAME = 80;

/** As it is shown and stored: composed accents, single spaces, nothing invisible. */
export function tidyName(text: string): string {
  return text
    .replace(/[\p{Cf}\p{Cs}\p{Co}]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");
}

/** The same for spellings that differ only in accents, case or spaces: "Inês" and "ines". */
export function nameKey(name: string): string {
  return tidyName(name).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** A file's name without its extension, in letters that every system accepts: "5.º A" gives `sementes-5-a`. */
export const fileStem = (title: string): string =>
  ["sementes", ...(nameKey(title.replace(/[ºª]/g, "")).match(/[a-z\d]+/g) ?? [])].join("-");
