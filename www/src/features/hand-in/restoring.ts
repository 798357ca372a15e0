// A hand-in that is opened in the game brings its pupil to this device.
import { handIn, pupils } from "../../generated/words.ts";
import type { Profile } from "../../storage/pupil.ts";
import { MOST_PUPILS, type Roster } from "../../storage/roster.ts";
import { face } from "../pupils/animals.ts";
import { QuestionScreen } from "../question-screen.ts";
import type { Basics, Navigation, Notes, Pupils, Screen, Speaking } from "../screen.ts";
import { codesIn, type Work } from "./code.ts";
import { whoScreen } from "./who-screen.ts";
import { ownerOf, restore } from "./work.ts";

type Host = Basics & Navigation & Speaking & Notes & Pupils;

/** Says whether `text` held a hand-in, sound or not. */
export function openHandIn(host: Host, text: string): boolean {
  const found = codesIn(text);
  const works = found.flatMap((each) => ("handIn" in each ? each.handIn.works : []));
  const [first, roster] = [found[0], host.pupils];
  if (!first) return false;
  if (roster && works.length > 0) host.go(restoringScreen(host, roster, works));
  else host.flashNote((language) => ({ text: handIn[language].refusals["fault" in first ? first.fault : "notHere"] }));
  return true;
}

function restoringScreen(host: Host, roster: Roster, works: Work[]): Screen {
  const back = () => host.open(host.settings.pupil === "ask" && roster.turn().chosenAt === 0 ? "pupils" : "task");
  const ask = (work: Work): Screen => {
    const { name, badge } = work;
    const bring = (heir?: Profile) => (): void => {
      const member = restore([work, ...works.filter((each) => each.badge === badge)], roster, heir);
      if (member) roster.choose(member.id);
      else host.flashNote((language) => ({ text: pupils[language].full(MOST_PUPILS) }));
    };
    const [owner, namesake] = [ownerOf(work, roster), roster.named(name)];
    const askIfSame = (): void => {
      const answers = { yes: bring(namesake), no: bring() };
      const question = new QuestionScreen(host, (language) => handIn[language].askIfSame(name), answers);
      // Both answers restore, so Back must not be one of them.
      host.go({ title: () => question.title(), render: () => question.render(), enter: () => question.enter(), back });
    };
    const yes = !owner && namesake ? askIfSame : bring(owner);
    return new QuestionScreen(host, (language) => handIn[language].askToRestore(name), { yes, no: back });
  };
  const children = [...new Map(works.map((work) => [work.badge, work])).values()];
  const answers = () =>
    children.map((work) => ({ label: work.name, picture: face(work.animal), press: () => host.go(ask(work)) }));
  return children.length > 1 ? whoScreen(host, answers, back) : ask(children[0] as Work);
}
