export function saveFile(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it only once the user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
