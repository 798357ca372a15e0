// What the sentences of this language share.
import type { Who } from "../../who.ts";
import { subject as named } from "../pt-PT/grammar.ts";

export { plural, seeds, times } from "../pt-PT/grammar.ts";

export const subject = (who: Who): string => (who.isYou ? "Você" : named(who));
