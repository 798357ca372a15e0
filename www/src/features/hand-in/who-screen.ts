// A hand-in names its pupil. A guest first says who they are, and so does a profile that is not yet on the class's list.
import { handIn, pupils } from "../../generated/words.ts";
import { GUEST } from "../../storage/pupil.ts";
import type { Member, Roster } from "../../storage/roster.ts";
import type { Button } from "../../widgets/controls.ts";
import { type Choosing, childTiles, facesScreen, findOnList } from "../pupils/choosing.ts";
import { listOf, pupilIdIn } from "../pupils/class-lists.ts";
import { ask } from "../question.ts";
import type { Host, Screen } from "../screen.ts";

export const whoseWorkScreen = (host: Host<"voice">, answers: () => Button[]): Screen =>
  facesScreen(host, () => ({
    title: handIn[host.language].who,
    prompt: pupils[host.language].tapYours,
    answers: answers(),
  }));

/** Nothing, if it is known who is playing. */
export function whoScreen(host: Host<"pupil" | "voice" | "notes">, roster: Roster): Screen | undefined {
  const { pupil } = host;
  const classId = host.settings.group;
  const handInAs = ({ id }: Member): void => {
    roster.choose(id);
    // The new turn starts afresh at the render that is now due.
    queueMicrotask(() => host.open("hand-in"));
  };
  const choosing: Choosing = { host, roster, classId, chosen: handInAs, isAside: true };
  const [list, known] = [listOf(roster, classId), roster.members()];
  const member = known.find(({ id }) => id === pupil.id);
  if (member) return list && !pupilIdIn(pupil, classId) ? findOnList(member, list, choosing) : undefined;

  const chosen = (heir: Member): void => {
    const [guest, profile] = [roster.pupil(GUEST.id), roster.pupil(heir.id)];
    const yes = (): void => {
      guest.giveAllTo(profile);
      handInAs(heir);
    };
    // A slip of the finger must not put this work under a classmate's name.
    const isTyped =
      !known.some(({ id }) => id === heir.id) && !list?.pupils.some(({ id }) => id === pupilIdIn(profile));
    if (isTyped || !guest.hasWork) yes();
    else ask(host, (language) => pupils[language].askToGive(heir.name), { yes });
  };
  return whoseWorkScreen(host, () => childTiles({ ...choosing, chosen }));
}
