import { isFailure } from "../engine/failure.ts";
import { errors } from "../generated/words.ts";
import type { Language } from "./index.ts";

/** The cause of one of the engine's errors about a move or a position. `shown` overrides the error's own values. */
export function describeError(error: unknown, language: Language, shown = {}): string {
  const words: Record<string, (data: never) => string> = errors[language];
  return (isFailure(error) && words[error.code]?.({ ...error, ...shown } as never)) || errors[language].unknown();
}
