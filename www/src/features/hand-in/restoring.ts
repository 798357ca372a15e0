// A class list that is opened in the game is kept here, and a hand-in brings its pupil to this device.
import { handIn, pupils } from "../../generated/words.ts";
import { classIdOf } from "../../storage/formats/class-lists.ts";
import type { Profile } from "../../storage/pupil.ts";
import type { Roster } from "../../storage/roster.ts";
import type { Note } from "../../widgets/controls.ts";
import { face } from "../pupils/animals.ts";
import { facesScreen, sayFull } from "../pupils/choosing.ts";
import { keepList, pupilIdIn } from "../pupils/class-lists.ts";
import { QuestionScreen } from "../question-screen.ts";
import type { Host, Screen } from "../screen.ts";
import { codesIn, type PupilWork } from "./code.ts";
import { listIn } from "./list-code.ts";
import { profileFor, restore } from "./work.ts";

type Uses = "pupils" | "voice" | "notes";

/** Says whether `text` is dealt with: it held a hand-in or a list, sound or not, and no task to go on to. */
export function openHandIn(host: Host<Uses>, text: string): boolean {
  if (openList(host, text)) return !text.includes("?");
  const found = codesIn(text);
  const works = found.flatMap((each) => ("handIn" in each ? each.handIn.works : []));
  const [first, roster] = [found[0], host.pupils];
  if (!first) return false;
  if (roster && works.length > 0) host.go(restoringScreen(host, roster, works));
  else
    host.notes.flash((language) => ({ text: handIn[language].refusals["fault" in first ? first.fault : "notHere"] }));
  return true;
}

function openList(host: Host<Uses>, text: string): boolean {
  const list = listIn(text);
  if (typeof list === "string") {
    const note: Note = (language) => ({ text: handIn[language].listRefusals[list] });
    host.notes.pin(note);
  } else if (list && host.pupils) {
    keepList(host.pupils, list);
    host.pupils.askAgain();
  }
  return list !== undefined;
}

function restoringScreen(host: Host<Uses>, roster: Roster, works: PupilWork[]): Screen {
  const back = () => host.open("task");
  const whose = ({ profileId, pupilId, name }: PupilWork) => `${profileId} ${pupilId || name}`;
  const ask = (work: PupilWork): Screen => {
    const { name, pupilId } = work;
    const bring = (heir?: Profile) => (): void => {
      const member = restore([work, ...works.filter((each) => whose(each) === whose(work))], roster, heir);
      if (member) roster.choose(member.id);
      else sayFull(host);
    };
    const [own, namesake] = [profileFor(work, roster), roster.named(name)];
    // A namesake who is somebody else on a class's list is known to be another child.
    const mayBeSame = !own && namesake && !(pupilId && pupilIdIn(roster.pupil(namesake.id), classIdOf(pupilId)));
    const answers = { yes: bring(namesake), no: bring(), back };
    const askIfSame = () => host.go(new QuestionScreen(host, (language) => handIn[language].askIfSame(name), answers));
    const yes = mayBeSame ? askIfSame : bring(own);
    return new QuestionScreen(host, (language) => handIn[language].askToRestore(name), { yes, no: back });
  };
  const children = [...new Map(works.map((work) => [whose(work), work])).values()];
  const tiles = children.map((work) => ({
    label: work.name,
    picture: face(work.animal),
    press: () => host.go(ask(work)),
  }));
  const words = () => ({ title: handIn[host.language].who, prompt: pupils[host.language].tapYours });
  return children.length > 1 ? facesScreen(host, words, () => [tiles], back) : ask(children[0] as PupilWork);
}
