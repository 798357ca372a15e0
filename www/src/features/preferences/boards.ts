// Choosing a board, and the seeds to sow on it.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { type EarnedSeeds, loadLooks } from "../../board/looks/look.ts";
import { boardSample, seedSample } from "../../board/samples.ts";
import { looks, names, shell } from "../../generated/words.ts";
import { isLocked } from "../../settings/locks.ts";
import { BOARDS } from "../../settings/table.ts";
import { SEED_KIND } from "../../storage/formats/settings.ts";
import { choice, framed } from "../../widgets/controls.ts";
import type { Host } from "../screen.ts";
import { earnedSeeds, SEED_GOALS, SEED_KINDS } from "./earned-seeds.ts";

export class BoardFields {
  readonly #host: Host<"pupil" | "choose">;
  /** Undefined until the other boards have loaded. */
  #pictures: Map<string, HTMLCanvasElement> | undefined;

  constructor(host: Host<"pupil" | "choose">) {
    this.#host = host;
    void loadLooks().then(() => {
      this.#pictures = new Map();
      host.update();
    });
  }

  render(): TemplateResult[] {
    return [this.#boards(), this.#seeds()];
  }

  #picture(name: string, paint: () => HTMLCanvasElement): TemplateResult {
    if (this.#pictures && !this.#pictures.has(name)) this.#pictures.set(name, paint());
    return html`<span class="sample">${this.#pictures?.get(name) ?? nothing}</span>`;
  }

  #boards(): TemplateResult {
    const { language, settings } = this.#host;
    return choice({
      legend: names[language].settings.board,
      values: BOARDS,
      chosen: settings.board,
      label: (board) => names[language].values.board[board],
      picture: (surface) => this.#picture(surface, () => boardSample({ surface })),
      choose: (board) => this.#host.choose({ board }),
      locked: isLocked(settings, "board") && shell[language].locked,
    });
  }

  #seeds(): TemplateResult {
    const host = this.#host;
    const { pupil, settings } = host;
    const words = looks[host.language];
    const chosen = pupil.store.read(SEED_KIND);
    const earned = earnedSeeds(pupil.progress.read());
    const offered = SEED_KINDS.filter((kind) => earned.includes(kind) || kind === chosen);
    const picture = (seedKind?: EarnedSeeds) =>
      this.#picture(`${settings.board} ${seedKind}`, () => seedSample({ surface: settings.board, seedKind }));
    const choose = (kind?: EarnedSeeds): void => {
      if (kind) pupil.store.write(SEED_KIND, kind);
      else pupil.store.remove(SEED_KIND);
      host.update();
    };
    const toEarn = (kind: EarnedSeeds) =>
      html`<li>${framed(picture(kind))}<span><b>${words.kinds[kind]}</b> ${words.goals[kind](SEED_GOALS[kind].needed)}</span></li>`;
    const later = SEED_KINDS.filter((kind) => !offered.includes(kind));
    return html`<div class="seeds">${choice({
      legend: words.seeds,
      values: [undefined, ...offered],
      chosen,
      label: (kind) => (kind ? words.kinds[kind] : words.own[settings.board]),
      picture,
      choose,
    })}${later.length > 0 ? html`<ul class="seeds-to-earn" aria-label=${words.toEarn}>${later.map(toEarn)}</ul>` : nothing}</div>`;
  }
}
