// The page of the SCORM package. With no LMS around it, the game just plays.
import { fillPageWithGame } from "../../element/whole-page.ts";
import { Lms } from "./lms.ts";
import { Session } from "./session.ts";

const lms = Lms.find();
if (lms) {
  const session = new Session(lms);
  fillPageWithGame({ area: session, onStart: (game) => session.follow(game) });
  // A tablet may end a hidden page with no further event.
  document.addEventListener("visibilitychange", () => document.hidden && session.commit());
  addEventListener("pagehide", () => session.finish());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
} else {
  fillPageWithGame();
}
