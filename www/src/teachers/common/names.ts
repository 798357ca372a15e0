// Pupils' names, as they are stored and compared.

export const LONGEST_NAME = 80;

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
