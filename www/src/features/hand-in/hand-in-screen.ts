// The pupil's results as a QR code, and as a message to send.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { handIn, records } from "../../generated/words.ts";
import { settingsInQuery } from "../../settings/query.ts";
import { backdropOf } from "../../storage/formats/class-lists.ts";
import type { Roster } from "../../storage/roster.ts";
import { copyFrom, shareOrCopy } from "../../widgets/clipboard.ts";
import { buttonRow, pictureBox } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { LONGEST_QR_TEXT, qrCode } from "../../widgets/qr.ts";
import { isOwnPage, linkWith } from "../address.ts";
import { opponentPicture } from "../game/pictures.ts";
import { face } from "../pupils/animals.ts";
import { type Host, type Screen, sheetScreen, using } from "../screen.ts";
import { TRAY } from "./button.ts";
import { codeOf, type HandIn } from "./code.ts";
import { partsOf } from "./parts.ts";
import { whoScreen } from "./who-screen.ts";
import { handInOf } from "./work.ts";

export const handInScreen = using(["pupil", "voice", "notes"], (host, roster: Roster): Screen => {
  return { ...(whoScreen(host, roster) ?? codeScreen(host, roster)), back: () => host.open("task") };
});

/** A link to the class page or, where the game has no address, the code alone. That page's camera reads either. */
function textOf(whole: HandIn): string {
  const game = linkWith({});
  return game ? new URL(`class.html#${codeOf(whole)}`, game).href : codeOf(whole);
}

/** A hand-in on show: a QR code for each part, which one it is at, and what came of sending it. */
function showing(whole: HandIn): { whole: HandIn; parts: HandIn[]; at: number; news?: "copied" | "copyByHand" } {
  return { whole, parts: partsOf(whole, (part) => textOf(part).length <= LONGEST_QR_TEXT), at: 0 };
}

function codeScreen(host: Host<"pupil" | "voice">, roster: Roster): Screen {
  const { pupil, settings } = host;
  const others = roster.members().flatMap(({ id }) => (id === pupil.id ? [] : roster.pupil(id)));
  const link = isOwnPage() ? settingsInQuery(location.search) : {};
  const [own, everyones] = [handInOf(pupil, [], settings, link), handInOf(pupil, others, settings, link)];
  const field = Object.assign(document.createElement("textarea"), { readOnly: true, value: textOf(own) });
  let shown = showing(own);

  function advice(): string {
    const [words, count] = [handIn[host.language], shown.parts.length];
    return [words.sendIt, words.showIt][count] ?? words.showEach(count);
  }

  function switchWhose(): void {
    shown = showing(shown.whole === own ? everyones : own);
    field.value = textOf(shown.whole);
  }

  async function send(): Promise<void> {
    const text = `${shown.whole.works.map(({ name }) => name).join(", ")}: ${field.value}`;
    const how = await shareOrCopy({ text }, () => copyFrom(field));
    if (how === "copied" || how === "copyByHand") shown.news = how;
    host.update();
  }

  function content(): TemplateResult {
    const words = handIn[host.language];
    const { whole, parts, at, news } = shown;
    const part = parts[at];
    const count = parts.length;
    const isLast = at + 1 >= parts.length;
    const turn = () => (shown.at = (at + 1) % count);
    const buttons = buttonRow([
      count > 1 && { label: words.nextPart, icon: ICONS.next, look: isLast ? undefined : "primary", press: turn },
      {
        label: words["share" in navigator ? "send" : "copy"],
        icon: TRAY,
        look: isLast ? "primary" : undefined,
        press: send,
      },
      everyones.works.length > 1 && {
        label: whole === own ? words.everyone : words.onlyMe,
        picture: whole === own ? opponentPicture("human") : face(pupil.animal),
        press: switchWhose,
      },
    ]);
    const names = [...new Map((part ?? whole).works.map((work) => [work.profileId, work])).values()].map(
      ({ name, animal, pupilId }) => html`<li>${pictureBox(face(animal, backdropOf(pupilId)))}<bdi>${name}</bdi></li>`,
    );
    // A child sees the address only when the browser will not copy it for them. It is copied only from within the page.
    const isByHand = news === "copyByHand";
    Object.assign(field, { className: isByHand ? "field code" : "unseen", tabIndex: isByHand ? 0 : -1 });
    field.setAttribute("aria-label", words.handIn);
    const status = isByHand ? records[host.language].copyByHand : news ? words.copied : advice();
    return html`<div class="hand-in">
      ${part ? qrCode(textOf(part), words.qrCode) : nothing}
      <div>
        <ul>${names}</ul>
        <p role="status">${count > 1 ? html`<b>${words.part(at + 1, count)}.</b> ` : nothing}${status}</p>
        ${buttons}${field}
      </div>
    </div>`;
  }

  return { ...sheetScreen(() => handIn[host.language].handIn, content), enter: () => host.voice.say(advice()) };
}
