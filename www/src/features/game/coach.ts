// The help that a pupil can have during a game: a hint, where the last seed falls, and the houses in danger.

import type { Mark } from "../../board/marks.ts";
import { isStore, pitOf, shownNumber, sideOf } from "../../board/pits.ts";
import { late } from "../../engine/late.ts";
import { aids, narration } from "../../generated/words.ts";
import { allowsAid } from "../../play/aids.ts";
import type { Settings } from "../../settings/table.ts";
import type { Button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { Adviser } from "../coach/adviser.ts";
import { WithHost } from "../screen.ts";

/** The words of a hint arrive with the first one that is asked for. */
let coaching: typeof import("../coach/coaching.ts") | undefined;

export class GameCoach extends WithHost<"match" | "voice"> {
  readonly #adviser = new Adviser();
  /** The house pressed once, and where its last seed would fall. */
  #preview: { house: number; pit: number } | undefined;

  /** Whatever was said or asked no longer applies. */
  forget(): void {
    this.#adviser.forget();
    this.#preview = undefined;
  }

  /** With the landing aid, the first press of a house only shows where it ends. Returns whether this was one. */
  previews(house: number): boolean {
    if (!this.#uses("landing") || this.#preview?.house === house) return false;
    const pit = this.host.match.game.landing(house);
    if (pit === undefined) return false;
    this.#preview = { house, pit };
    this.#speak();
    return true;
  }

  /** The hand asks for the second press, which only words would otherwise do. */
  pointAt(): { house: number } | undefined {
    return this.#preview && { house: this.#preview.house };
  }

  hintButton(): Button | false {
    const { language } = this.host;
    const [label, disabled] = [aids[language].hint, !this.#isPupilTurn];
    return allowsAid(this.host, "hint") && { label, icon: ICONS.bulb, disabled, press: () => this.#ask() };
  }

  marks(): Mark[] {
    const { turn } = this.host.match.state;
    const marks = this.#danger().map((pit): Mark => ({ pit, kind: "danger" }));
    const { advice } = this.#adviser;
    if (advice && coaching) {
      marks.push({ pit: pitOf(turn, advice.hint.house), kind: "hint" });
      for (const pit of coaching.pitsNamedBy(advice.hint, turn)) marks.push({ pit, kind: "named" });
    }
    if (this.#preview) {
      marks.push({ pit: pitOf(turn, this.#preview.house), kind: "selected" });
      marks.push({ pit: this.#preview.pit, kind: "landing" });
    }
    return marks;
  }

  /** What takes the place of the usual line under the board, or nothing. */
  words(): string {
    const { language, match, settings } = this.host;
    const { lands, pressAgain } = aids[language];
    if (this.#preview) {
      const { house, pit } = this.#preview;
      const row = sideOf(pit) === match.state.turn ? "own" : "other";
      return `${isStore(pit) ? lands.oasis : lands[row](this.#number(pit))} ${pressAgain(this.#number(pitOf(match.state.turn, house)))}`;
    }
    const { advice, isThinking } = this.#adviser;
    if (advice && coaching)
      return coaching.describeHint(
        coaching.hintAsShown(advice.hint, match.state.turn, settings.numbers),
        match.state.oasis,
        language,
      );
    return isThinking || advice ? narration[language].thinking : "";
  }

  /** The marks of danger in words, or nothing. */
  warning(): string {
    const houses = this.#danger().map((pit) => this.#number(pit));
    return houses.length > 0 ? aids[this.host.language].inDanger(houses) : "";
  }

  get #isPupilTurn(): boolean {
    const { phase, isTurnHere } = this.host.match;
    return (phase === "choosing" || phase === "asking") && isTurnHere;
  }

  #number(pit: number): number {
    return shownNumber(pit, this.host.settings.numbers);
  }

  #uses(aid: Settings["show"][number]): boolean {
    return this.#isPupilTurn && allowsAid(this.host, aid) && this.host.settings.show.includes(aid);
  }

  #danger(): number[] {
    return this.#uses("danger") ? this.host.match.game.inDanger() : [];
  }

  async #ask(): Promise<void> {
    this.#preview = undefined;
    this.host.update();
    const arrival = late(() => import("../coach/coaching.ts"));
    await this.#adviser.ask(this.host.match.game.line());
    coaching = await arrival;
    const { advice } = this.#adviser;
    if (advice) this.host.match.noteAid("hint");
    this.#speak();
  }

  #speak(): void {
    this.host.tellScreenReader(this.words());
    this.host.voice.say(this.words());
    this.host.update();
  }
}
