// Who the people at a new game are: two of the device's pupils, or a name for a friend by link to see.

import type { TemplateResult } from "lit/html.js";
import type { Side } from "../../engine/index.ts";
import { friend, narration, shell } from "../../generated/words.ts";
import type { Seating } from "../../play/which-game.ts";
import { isByLink, type Lineup, otherSide, ownSide } from "../../settings/lineup.ts";
import { SIDES } from "../../settings/table.ts";
import { GUEST, type Profile } from "../../storage/pupil.ts";
import { choice } from "../../widgets/controls.ts";
import { nameField } from "../fields.ts";
import { face } from "../pupils/animals.ts";
import { childrenOf } from "../pupils/class-lists.ts";
import type { Host } from "../screen.ts";

export function seatingFields(host: Host<"match" | "pupil" | "pupils">) {
  const { lineup } = host.match;
  const seated = { south: lineup.pupils ? GUEST.id : host.pupil.id, north: GUEST.id, ...lineup.pupils };
  let name = (lineup.seat && lineup.names?.[lineup.seat]) ?? "";
  // In a class's task, only that class's.
  const members = () =>
    host.pupils ? childrenOf(host.pupils, host.settings.group).flatMap(({ member }) => member ?? []) : [];

  function seating(next: Lineup): Seating {
    const own = ownSide(next);
    if (own) return isByLink(next) ? { names: { [own]: host.pupil.name ?? name.trim() } } : {};
    const sitting = SIDES.flatMap((side) =>
      members().flatMap((each) => (each.id === seated[side] ? { side, ...each } : [])),
    );
    const bySide = (field: "id" | "name") => Object.fromEntries(sitting.map((each) => [each.side, each[field]]));
    return sitting.length > 0 ? { names: bySide("name"), pupils: bySide("id") } : {};
  }

  function seatField(side: Side): TemplateResult {
    const profiles: Profile[] = [...members(), GUEST];
    return choice<Profile>({
      legend: narration[host.language].sides[side],
      values: profiles,
      chosen: profiles.find(({ id }) => id === seated[side]) ?? GUEST,
      label: ({ name }) => name ?? shell[host.language].guest,
      picture: ({ animal }) => face(animal),
      choose({ id }) {
        // Picking the pupil who sits opposite makes the two change places.
        if (id !== GUEST.id && id === seated[otherSide(side)]) seated[otherSide(side)] = seated[side];
        seated[side] = id;
      },
    });
  }

  function render(next: Lineup): unknown {
    if (!ownSide(next)) return members().length > 0 ? SIDES.map(seatField) : null;
    const label = friend[host.language].yourName;
    return isByLink(next) && !host.pupil.name ? nameField({ label, name, type: (typed) => (name = typed) }) : null;
  }

  return { seating, render };
}
