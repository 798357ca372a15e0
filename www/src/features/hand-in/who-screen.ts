// A hand-in names its pupil. A guest first says who they are, and so does a profile that is not yet on the class's list.
import { handIn, pupils } from "../../generated/words.ts";
import { GUEST } from "../../storage/pupil.ts";
import type { Member, Roster } from "../../storage/roster.ts";
import { type Choosing, childTiles, facesScreen, findOnList } from "../pupils/choosing.ts";
import { listOf, pupilIdIn } from "../pupils/class-lists.ts";
import { QuestionScreen } from "../question-screen.ts";
import type { Host, Screen } from "../screen.ts";

/** Nothing, if it is known who is playing. */
export function whoScreen(host: Host<"pupil" | "voice" | "notes">, roster: Roster): Screen | undefined {
  const { pupil, settings } = host;
  const [classId, toTask] = [settings.group, () => host.open("task")];
  const handInAs = ({ id }: Member): void => {
    roster.choose(id);
    // The new turn starts afresh at the render that is now due.
    queueMicrotask(() => host.open("hand-in"));
  };
  const choosing: Choosing = { host, roster, classId, chosen: handInAs, back: toTask, isAside: true };
  const list = listOf(roster, classId);
  const member = roster.members().find(({ id }) => id === pupil.id);
  if (member) return list && !pupilIdIn(pupil, classId) ? findOnList(member, list, choosing) : undefined;

  const [guest, back] = [roster.pupil(GUEST.id), () => host.go(screen)];
  const known = roster.members().map(({ id }) => id);
  const chosen = (heir: Member): void => {
    const yes = (): void => {
      guest.giveAllTo(roster.pupil(heir.id));
      handInAs(heir);
    };
    // A slip of the finger must not put this work under a classmate's name.
    const isTyped = !known.includes(heir.id) && !list?.pupils.some(({ id }) => id === pupilIdIn(roster.pupil(heir.id)));
    if (isTyped || !guest.hasWork) yes();
    else host.go(new QuestionScreen(host, (tag) => pupils[tag].askToGive(heir.name), { yes, no: back }));
  };
  const words = () => ({ title: handIn[host.language].who, prompt: pupils[host.language].tapYours });
  const screen = facesScreen(host, words, () => [childTiles({ ...choosing, chosen, back })], toTask);
  return screen;
}
