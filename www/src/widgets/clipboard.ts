/** Copies a field's text, and says whether that worked. If not, the text is left selected, to copy by hand. */
export async function copyFrom(field: HTMLTextAreaElement): Promise<boolean> {
  const focused = (field.getRootNode() as Document | ShadowRoot).activeElement as HTMLElement | null;
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, field.value.length);
  try {
    // The Clipboard API is refused in another site's frame and over plain HTTP, where schools often run this.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(field.value);
  } catch {
    return false;
  }
  focused?.focus({ preventScroll: true });
  return true;
}

/** Offers `data` to the device's apps or, where that cannot be done, calls `copy`, which says whether it worked. */
export async function shareOrCopy(
  data: ShareData,
  copy: () => Promise<boolean>,
): Promise<"shared" | "cancelled" | "copied" | "copyByHand"> {
  // A frame may refuse to share. Only closing the list of apps means that the pupil has changed their mind.
  const shared = await navigator.share?.(data).then(
    () => "shared" as const,
    ({ name }: Error) => (name === "AbortError" || name === "InvalidStateError" ? "cancelled" : undefined),
  );
  return shared ?? ((await copy()) ? "copied" : "copyByHand");
}
