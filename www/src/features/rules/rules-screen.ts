// The rules of the game being played, and of the named games.

import { ruleSet, ruleSets } from "../../engine/index.ts";
import { shell } from "../../generated/words.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { isLocked } from "../../settings/locks.ts";
import { settingChoice } from "../fields.ts";
import { rulesPicture } from "../game/pictures.ts";
import { type Screen, sheetScreen, using } from "../screen.ts";
import { rulesPage } from "./rules-page.ts";

export const rulesScreen = using(["match"], (host): Screen => {
  let { rules } = host.match.state;
  const content = () => {
    const others = settingChoice(host, "rules", {
      values: ruleSets().map(({ id }) => id),
      chosen: rules,
      label: (each) => rulesName(each, host.language),
      picture: rulesPicture,
      choose: (each) => (rules = each),
    });
    // A teacher who has fixed the rules, or made her own, wants the class to read no others.
    const isAlone = isLocked(host.settings, "rules") || ruleSet(rules).changes.length > 0;
    return [isAlone ? null : others, rulesPage(rules, host.language)];
  };
  return { ...sheetScreen(() => shell[host.language].rules, content), subtitle: () => rulesName(rules, host.language) };
});
