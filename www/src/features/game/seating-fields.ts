// Who the people at a new game are: two of the device's pupils, or a name for a friend by link to see.

import { html, type TemplateResult } from "lit/html.js";
import type { Side } from "../../engine/index.ts";
import { friend, narration, shell } from "../../generated/words.ts";
import type { Seating } from "../../play/which-game.ts";
import { isByLink, type Lineup, otherSide, ownSide } from "../../settings/lineup.ts";
import { SIDES } from "../../settings/table.ts";
import { GUEST, type Profile } from "../../storage/pupil.ts";
import { LONGEST_NAME } from "../../storage/roster.ts";
import { choice } from "../../widgets/controls.ts";
import { face } from "../pupils/animals.ts";
import { childrenOf } from "../pupils/class-lists.ts";
import type { Host } from "../screen.ts";

export class SeatingFields {
  readonly #host: Host<"match" | "pupil" | "pupils">;
  #seated: Record<Side, string>;
  #name: string;

  constructor(host: Host<"match" | "pupil" | "pupils">) {
    const { lineup } = host.match;
    this.#host = host;
    this.#seated = { south: lineup.pupils ? GUEST.id : host.pupil.id, north: GUEST.id, ...lineup.pupils };
    this.#name = (lineup.seat && lineup.names?.[lineup.seat]) ?? "";
  }

  seating(next: Lineup): Seating {
    const own = ownSide(next);
    if (own) return isByLink(next) ? { names: { [own]: this.#host.pupil.name ?? this.#name.trim() } } : {};
    const seated = SIDES.flatMap((side) =>
      this.#members.filter(({ id }) => id === this.#seated[side]).map((member) => ({ side, ...member })),
    );
    const bySide = (field: "id" | "name") => Object.fromEntries(seated.map((each) => [each.side, each[field]]));
    return seated.length > 0 ? { names: bySide("name"), pupils: bySide("id") } : {};
  }

  render(next: Lineup): TemplateResult[] {
    if (isByLink(next)) return this.#host.pupil.name ? [] : [this.#nameField()];
    return ownSide(next) || this.#members.length === 0 ? [] : SIDES.map((side) => this.#seatField(side));
  }

  /** In a class's task, only that class's. */
  get #members() {
    const { pupils, settings } = this.#host;
    return pupils ? childrenOf(pupils, settings.group).flatMap(({ member }) => member ?? []) : [];
  }

  #nameField(): TemplateResult {
    const type = (event: Event): void => {
      this.#name = (event.target as HTMLInputElement).value;
    };
    return html`<label class="own-name">${friend[this.#host.language].yourName}
      <input class="field" autocomplete="off" maxlength=${LONGEST_NAME} value=${this.#name} @input=${type} /></label>`;
  }

  /** Picking the pupil who sits opposite makes the two change places. */
  #seatField(side: Side): TemplateResult {
    const { language } = this.#host;
    const profiles: Profile[] = [...this.#members, GUEST];
    const choose = ({ id }: Profile): void => {
      const isOpposite = id !== GUEST.id && id === this.#seated[otherSide(side)];
      this.#seated = { ...this.#seated, ...(isOpposite && { [otherSide(side)]: this.#seated[side] }), [side]: id };
      this.#host.update();
    };
    return choice<Profile>({
      legend: narration[language].sides[side],
      values: profiles,
      chosen: profiles.find(({ id }) => id === this.#seated[side]) ?? GUEST,
      label: ({ name }) => name ?? shell[language].guest,
      picture: ({ animal }) => face(animal),
      choose,
    });
  }
}
