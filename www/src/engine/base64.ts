export const fromBase64: (base64: string) => Uint8Array<ArrayBuffer> =
  (Uint8Array as { fromBase64?: typeof decode }).fromBase64 ?? decode;

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  // A callback per byte is many times slower.
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
