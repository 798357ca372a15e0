// The help that a pupil can have during a game: a hint, where the last seed falls, and the houses in danger.

import type { Mark } from "../../board/marks.ts";
import { isStore, pitOf, shownNumber, sideOf } from "../../board/pits.ts";
import { think } from "../../engine/index.ts";
import { late } from "../../engine/late.ts";
import { aids, narration } from "../../generated/words.ts";
import { allowsAid } from "../../play/aids.ts";
import type { Settings } from "../../settings/table.ts";
import type { Button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { WithHost } from "../screen.ts";

/** Something that takes the place of the usual line under the board. */
interface Remark {
  words(): string;
  marks: Mark[];
}

export class GameCoach extends WithHost<"match" | "voice"> {
  /** The hint that was asked for, or the word that Tux is thinking of one. */
  #hint: Remark | undefined;
  #asking: AbortController | undefined;
  #preview: (Remark & { house: number }) | undefined;

  /** Whatever was said or asked no longer applies. */
  forget(): void {
    this.#asking?.abort();
    this.#hint = this.#preview = undefined;
  }

  /** The house that was pressed once. The hand asks for the second press, which only words would otherwise do. */
  get previewed(): number | undefined {
    return this.#preview?.house;
  }

  /** With the landing aid, the first press of a house only shows where it ends. Returns whether this was one. */
  previews(house: number): boolean {
    const { game, state } = this.host.match;
    const pit = this.#uses("landing") && this.previewed !== house ? game.landing(house) : undefined;
    if (pit === undefined) return false;
    const from = pitOf(state.turn, house);
    const words = (): string => {
      const { lands, pressAgain } = aids[this.host.language];
      const where = isStore(pit) ? lands.oasis : lands[sideOf(pit) === state.turn ? "own" : "other"](this.#number(pit));
      return `${where} ${pressAgain(this.#number(from))}`;
    };
    this.#preview = { house, words, marks: [mark("selected")(from), mark("landing")(pit)] };
    this.#speak();
    return true;
  }

  hintButton(): Button | false {
    const [label, disabled] = [aids[this.host.language].hint, !this.host.match.canChoose];
    return allowsAid(this.host, "hint") && { label, icon: ICONS.bulb, disabled, press: () => this.#ask() };
  }

  marks(): Mark[] {
    return [...this.#danger().map(mark("danger")), ...(this.#hint?.marks ?? []), ...(this.#preview?.marks ?? [])];
  }

  words(): string {
    return (this.#preview ?? this.#hint)?.words() ?? "";
  }

  /** The marks of danger in words, or nothing. */
  warning(): string {
    const houses = this.#danger().map((pit) => this.#number(pit));
    return houses.length > 0 ? aids[this.host.language].inDanger(houses) : "";
  }

  #number(pit: number): number {
    return shownNumber(pit, this.host.settings.numbers);
  }

  #uses(aid: Settings["show"][number]): boolean {
    return this.host.match.canChoose && allowsAid(this.host, aid) && this.host.settings.show.includes(aid);
  }

  #danger(): number[] {
    return this.#uses("danger") ? this.host.match.game.inDanger() : [];
  }

  async #ask(): Promise<void> {
    const { host } = this;
    const { game, state } = host.match;
    this.forget();
    this.#asking = new AbortController();
    this.#hint = { words: () => narration[host.language].thinking, marks: [] };
    const { signal } = this.#asking;
    // The words of a hint arrive with the first one that is asked for.
    const [{ hint }, { describeHint, hintAsShown, pitsNamedBy }] = await Promise.all([
      think({ kind: "hint", line: game.line() }, { signal }),
      late(() => import("../coach/coaching.ts")),
    ]);
    if (signal.aborted) return;
    this.#hint = {
      words: () => describeHint(hintAsShown(hint, state.turn, host.settings.numbers), state.oasis, host.language),
      marks: [mark("hint")(pitOf(state.turn, hint.house)), ...pitsNamedBy(hint, state.turn).map(mark("named"))],
    };
    host.match.noteAid("hint");
    this.#speak();
  }

  #speak(): void {
    this.host.tellScreenReader(this.words());
    this.host.voice.say(this.words());
    this.host.update();
  }
}

const mark = (kind: Mark["kind"]) => (pit: number) => ({ pit, kind });
