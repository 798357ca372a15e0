// The pupil's results as a QR code, and as a message to send.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { handIn, records } from "../../generated/words.ts";
import { settingsInQuery } from "../../settings/query.ts";
import { backdropOf } from "../../storage/formats/class-lists.ts";
import type { Roster } from "../../storage/roster.ts";
import { copyFrom, shareOrCopy } from "../../widgets/clipboard.ts";
import { buttonRow, framed, sheet } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { LONGEST_QR_TEXT, qrCode } from "../../widgets/qr.ts";
import { isOwnPage, linkWith } from "../address.ts";
import { opponentPicture } from "../game/pictures.ts";
import { face } from "../pupils/animals.ts";
import { type Host, type Screen, WithHost } from "../screen.ts";
import { TRAY } from "./button.ts";
import { codeOf, type HandIn } from "./code.ts";
import { partsOf } from "./parts.ts";
import { whoScreen } from "./who-screen.ts";
import { handInOf } from "./work.ts";

type Uses = "pupil" | "roster" | "voice" | "notes";

export function handInScreen(host: Host<Uses>): Screen {
  return whoScreen(host, host.roster) ?? new HandInScreen(host, host.roster);
}

/** A link to the class page or, where the game has no address, the code alone. That page's camera reads either. */
function textOf(whole: HandIn): string {
  const game = linkWith({});
  return game ? new URL(`class.html#${codeOf(whole)}`, game).href : codeOf(whole);
}

class HandInScreen extends WithHost<Uses> implements Screen {
  readonly #own: HandIn;
  readonly #everyones: HandIn;
  readonly #field = Object.assign(document.createElement("textarea"), { readOnly: true });
  #shown: HandIn;
  /** A QR code for each. */
  #parts: HandIn[] = [];
  #part = 0;
  #news: "copied" | "copyByHand" | undefined;

  constructor(host: Host<Uses>, roster: Roster) {
    super(host);
    const { pupil, settings } = host;
    const others = roster.members().flatMap(({ id }) => (id === pupil.id ? [] : roster.pupil(id)));
    const link = isOwnPage() ? settingsInQuery(location.search) : {};
    this.#shown = this.#own = handInOf(pupil, [], settings, link);
    this.#everyones = handInOf(pupil, others, settings, link);
    this.#show(this.#own);
  }

  title(): string {
    return handIn[this.host.language].handIn;
  }

  back(): void {
    this.host.open("task");
  }

  enter(): void {
    this.host.voice.say(this.#advice());
  }

  render(): TemplateResult {
    const { language } = this.host;
    const words = handIn[language];
    const [part, count] = [this.#parts[this.#part], this.#parts.length];
    const [isEveryone, { works }] = [this.#shown === this.#everyones, part ?? this.#shown];
    const turn = (): void => {
      this.#part = (this.#part + 1) % count;
      this.host.update();
    };
    const isLast = this.#part + 1 >= count;
    const send = { label: words["share" in navigator ? "send" : "copy"], icon: TRAY, press: () => this.#send() };
    const buttons = buttonRow([
      count > 1 && { label: words.nextPart, icon: ICONS.next, ...(!isLast && { look: "primary" }), press: turn },
      { ...send, ...(isLast && { look: "primary" }) },
      this.#everyones.works.length > 1 && {
        label: isEveryone ? words.onlyMe : words.everyone,
        picture: isEveryone ? face(this.host.pupil.animal) : opponentPicture("human"),
        press: () => this.#show(isEveryone ? this.#own : this.#everyones),
      },
    ]);
    const names = [...new Map(works.map((work) => [work.profileId, work])).values()].map(
      ({ name, animal, pupilId }) => html`<li>${framed(face(animal, backdropOf(pupilId)))}<bdi>${name}</bdi></li>`,
    );
    const news = { copied: words.copied, copyByHand: records[language].copyByHand };
    // A child sees the address only when the browser will not copy it for them.
    const isShown = this.#news === "copyByHand";
    Object.assign(this.#field, { className: isShown ? "field code" : "unseen", tabIndex: isShown ? 0 : -1 });
    this.#field.setAttribute("aria-label", words.handIn);
    const content = html`<div class="hand-in">
      ${part ? qrCode(textOf(part), words.qrCode) : nothing}
      <div>
        <ul>${names}</ul>
        <p role="status">${count > 1 ? html`<b>${words.part(this.#part + 1, count)}.</b> ` : nothing}${this.#news ? news[this.#news] : this.#advice()}</p>
        ${buttons}${this.#field}
      </div>
    </div>`;
    return sheet(this.title(), content);
  }

  #advice(): string {
    const words = handIn[this.host.language];
    return [words.sendIt, words.showIt][this.#parts.length] ?? words.showEach(this.#parts.length);
  }

  #show(whole: HandIn): void {
    [this.#shown, this.#part, this.#news] = [whole, 0, undefined];
    this.#parts = partsOf(whole, (part) => textOf(part).length <= LONGEST_QR_TEXT);
    this.#field.value = textOf(whole);
    this.host.update();
  }

  async #send(): Promise<void> {
    const text = `${this.#shown.works.map(({ name }) => name).join(", ")}: ${this.#field.value}`;
    const how = await shareOrCopy({ text }, () => copyFrom(this.#field));
    if (how === "copied" || how === "copyByHand") this.#news = how;
    this.host.update();
  }
}
