// A setting that is one of a few values, as a menu made from its row in the table of settings.
import type { TemplateResult } from "lit/html.js";
import { names, teachers } from "../../generated/words.ts";
import { valueName } from "../../i18n/value-name.ts";
import { SETTINGS, type SettingName } from "../../settings/table.ts";
import { dropdown } from "../common/fields.ts";
import { page } from "../common/page.ts";
import type { Form } from "./choices.ts";

export function plainField(name: SettingName, { choices, change }: Form): TemplateResult {
  const { language } = page;
  const { values = [], usual, belongsTo } = SETTINGS[name];
  const legends: Partial<Record<SettingName, string>> = names[language].settings;
  const chosen: unknown = Reflect.get(choices, name);
  return dropdown({
    legend: legends[name] ?? name,
    // An address may give a value that no form offers, such as a clock of 7 minutes.
    values: belongsTo ? [...new Set([undefined, ...values, chosen])] : values,
    chosen: belongsTo ? chosen : (chosen ?? usual?.()),
    label: (value) => (value === undefined ? teachers[language].pupilsChoice : valueName(name, value, language)),
    choose: (value) => change({ [name]: value }),
  });
}
