// Why a game could not be opened, in the pupil's language.
import type { Fault, LinkError, RecordError } from "../engine/index.ts";
import { records } from "../generated/words.ts";
import { describeError } from "../i18n/describe-error.ts";
import type { Language } from "../i18n/index.ts";

export function describeOpenError(thrown: unknown, language: Language): string {
  const words = records[language];
  const error = thrown as RecordError | LinkError;
  switch (error.code) {
    case "record-fault":
      return words.at(error.line, error.token, describeFault(error.cause, language));
    case "record-too-large":
      return words.tooLarge[error.limit](error.most);
    case "not-text":
    case "no-game":
    case "damaged-link":
    case "newer-link":
      return words.refusals[error.code];
    default:
      return describeError(thrown, language);
  }
}

function describeFault(fault: Fault, language: Language): string {
  const words = records[language];
  switch (fault.code) {
    case "bad-start":
      return describeError(Object.assign(new Error(), fault.error), language);
    case "wrong-number":
      return words.wrongNumber(fault.expected);
    case "after-the-end":
      return words.afterTheEnd(fault.line, fault.token);
    default:
      return words.faults[fault.code === "illegal-move" ? fault.reason : fault.code];
  }
}
