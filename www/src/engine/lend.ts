/** Lends something of the engine's to `use`, and then frees its WebAssembly memory. */
export function lend<Held extends { free(): void }, Value>(held: Held, use: (held: Held) => Value): Value {
  try {
    return use(held);
  } finally {
    held.free();
  }
}
