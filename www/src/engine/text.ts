/**
 * A file's text. Editors and spreadsheets save UTF-8, UTF-16 in either byte order, or Windows-1252.
 * Libraries that guess an encoding from statistics misread short Portuguese files, so these are told apart by rule.
 */
export function decodeText(bytes: Uint8Array): string {
  // Without a byte-order mark, UTF-16 shows in the zero half of its Latin letters.
  const zero = bytes.subarray(0, 4).indexOf(0);
  const mark = String(bytes.subarray(0, 2));
  const utf16 = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? ["utf-16be", "utf-16le"][zero % 2];
  try {
    return new TextDecoder(utf16 ?? "utf-8", { fatal: !utf16 }).decode(bytes);
  } catch {
    // Node 20 takes this encoding for Latin-1 unless it streams.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true }).replace(/^ï»¿/, "");
  }
}
