// A class list that is opened in the game is kept here, and a hand-in brings its pupil to this device.
import { handIn } from "../../generated/words.ts";
import { classIdOf } from "../../storage/formats/class-lists.ts";
import type { Profile } from "../../storage/pupil.ts";
import type { Roster } from "../../storage/roster.ts";
import { tile } from "../pupils/choosing.ts";
import { keepList, pupilIdIn } from "../pupils/class-lists.ts";
import { sayFull } from "../pupils/profile-screen.ts";
import { ask } from "../question.ts";
import type { Host } from "../screen.ts";
import { codesIn, type PupilWork } from "./code.ts";
import { listIn } from "./list-code.ts";
import { whoseWorkScreen } from "./who-screen.ts";
import { profileFor, restore } from "./work.ts";

type Uses = "pupils" | "voice" | "notes";

/** Says whether `text` is dealt with: it held a hand-in or a list, sound or not, and no task to go on to. */
export function openHandIn(host: Host<Uses>, text: string): boolean {
  const { pupils: roster, notes } = host;
  const list = listIn(text);
  if (typeof list === "string") notes.pin((language) => ({ text: handIn[language].listRefusals[list] }));
  else if (list && roster) {
    keepList(roster, list);
    roster.askAgain();
  }
  if (list) return !text.includes("?");

  const found = codesIn(text);
  const [first] = found;
  const works = found.flatMap((each) => ("handIn" in each ? each.handIn.works : []));
  if (!first) return false;
  if (roster && works.length > 0) offerToRestore(host, roster, works);
  else notes.flash((language) => ({ text: handIn[language].refusals["fault" in first ? first.fault : "notHere"] }));
  return true;
}

function offerToRestore(host: Host<Uses>, roster: Roster, works: PupilWork[]): void {
  const back = () => host.open("task");
  const whose = ({ profileId, pupilId, name }: PupilWork) => `${profileId} ${pupilId || name}`;
  const offer = (work: PupilWork): void => {
    const { name, pupilId } = work;
    const bring = (heir?: Profile) => (): void => {
      const member = restore([work, ...works.filter((each) => whose(each) === whose(work))], roster, heir);
      if (member) roster.choose(member.id);
      else sayFull(host);
    };
    const [own, namesake] = [profileFor(work, roster), roster.named(name)];
    // A namesake who is somebody else on a class's list is known to be another child.
    const mayBeSame = !own && namesake && !(pupilId && pupilIdIn(roster.pupil(namesake.id), classIdOf(pupilId)));
    const askIfSame = () =>
      ask(host, (tag) => handIn[tag].askIfSame(name), { yes: bring(namesake), no: bring(), back });
    ask(host, (tag) => handIn[tag].askToRestore(name), { yes: mayBeSame ? askIfSame : bring(own), no: back });
  };
  const children = [...new Map(works.map((work) => [whose(work), work])).values()];
  const answers = () => children.map((work) => tile(work, () => offer(work)));
  if (children.length > 1) host.go({ ...whoseWorkScreen(host, answers), back });
  else children.forEach(offer);
}
