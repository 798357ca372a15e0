// The page of the SCORM package. With no LMS around it, the game just plays.
import { fillPageWithGame, pageSettings } from "../../element/whole-page.ts";
import { bringIntoView } from "./frame.ts";
import { activityIdentifier } from "./identity.ts";
import { Lms } from "./lms.ts";
import { LmsSession } from "./session.ts";

const lms = Lms.find();
if (lms) {
  const session = new LmsSession(lms, activityIdentifier(pageSettings()));
  fillPageWithGame({
    area: session,
    pupilName: lms.pupilName(),
    onStart(game) {
      session.follow(game);
      bringIntoView();
    },
  });
  // A tablet may end a hidden page with no further event.
  document.addEventListener("visibilitychange", () => document.hidden && session.commit());
  addEventListener("pagehide", () => session.finish());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
} else {
  fillPageWithGame();
}
