export function saveFile(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it only once the user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The file is named with the words of `about`, such as the rules, the players and the day. */
export function saveRecord(record: string, about: readonly (string | undefined)[]): void {
  const words = about.join(" ").match(/[\p{L}\p{N}]+/gu);
  // Under a text type, phones would add ".txt" to the name.
  saveFile(`${words?.join("-")}.ogn`, record, "application/octet-stream");
}
