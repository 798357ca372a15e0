// The rules of the game being played, and of the named games.

import type { TemplateResult } from "lit/html.js";
import { type Rules, ruleSet, ruleSets } from "../../engine/index.ts";
import { names, shell } from "../../generated/words.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { isLocked } from "../../settings/locks.ts";
import { choice, sheet } from "../../widgets/controls.ts";
import { rulesPicture } from "../game/pictures.ts";
import type { Host, Screen } from "../screen.ts";
import { rulesPage } from "./rules-page.ts";

export class RulesScreen implements Screen {
  readonly #host: Host<"match">;
  #rules: Rules;

  constructor(host: Host<"match">) {
    this.#host = host;
    this.#rules = host.match.state.rules;
  }

  title(): string {
    return shell[this.#host.language].rules;
  }

  subtitle(): string {
    return rulesName(this.#rules, this.#host.language);
  }

  render(): TemplateResult {
    const { language, settings } = this.#host;
    const others = choice({
      legend: names[language].settings.rules,
      values: ruleSets().map(({ id }) => id),
      chosen: this.#rules,
      label: (rules) => rulesName(rules, language),
      picture: rulesPicture,
      choose: (rules) => {
        this.#rules = rules;
        this.#host.update();
      },
    });
    // A teacher who has fixed the rules, or made her own, wants the class to read no others.
    const isAlone = isLocked(settings, "rules") || ruleSet(this.#rules).changes.length > 0;
    return sheet(this.title(), [isAlone ? null : others, rulesPage(this.#rules, language)]);
  }
}
