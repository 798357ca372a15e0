/** What every call of the engine throws: `code` is stable, and the message names the cause. */
export interface SementesError extends Error {
  code: string;
}

export function failure(code: string, message: string): SementesError {
  return Object.assign(new Error(message), { code });
}

export function isFailure(error: unknown): error is SementesError {
  return error instanceof Error && typeof (error as SementesError).code === "string";
}

/** The engine reports every other failure itself, but can only trap when its memory cannot grow. */
export function withCode<Value>(call: () => Value, onTrap?: () => void): Value {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    onTrap?.();
    throw failure("out-of-memory", `the engine ran out of memory (${error.message})`);
  }
}
