import { shell } from "../../generated/words.ts";
import { describeOpenError } from "../../play/open-errors.ts";
import type { BadSetting } from "../../settings/read.ts";
import type { Note } from "../../widgets/controls.ts";

export function badSettingNote({ name, value, cause }: BadSetting): Note {
  const excerpt = value.length > 50 ? `${value.slice(0, 50)}…` : value;
  return (language) => ({
    text: `${shell[language].badSetting(name, excerpt)} ${cause ? describeOpenError(cause, language) : ""}`,
  });
}
