// "My games": every game of the pupil on this site.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { picture } from "../../board/picture.ts";
import { tux } from "../../board/tux.ts";
import { stateOf } from "../../engine/index.ts";
import { recordTags } from "../../engine/record.ts";
import { friend, names, narration, records, review, shell } from "../../generated/words.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { describeResult, playerNames, who } from "../../play/narration.ts";
import { lineupOf, tuxSide } from "../../settings/lineup.ts";
import { lineOf } from "../../storage/games.ts";
import type { SavedGame } from "../../storage/saved-game.ts";
import type { Card } from "../../widgets/cards.ts";
import { cards, speech } from "../../widgets/cards.ts";
import { buttonRow, sheet } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { textForFriend } from "../friend/sending.ts";
import { QuestionScreen } from "../question-screen.ts";
import { type Screen, WithHost } from "../screen.ts";
import { type Improvement, improvementOf, improvementView } from "./improving.ts";
import { shareScreen } from "./share.ts";

type Uses = "match" | "current" | "pupil" | "starter" | "notes" | "voice";

/** Each game on show is replayed for its picture. */
const GAMES_AT_A_TIME = 12;

export class GamesScreen extends WithHost<Uses> implements Screen {
  #ids: string[] = [];
  #shown = GAMES_AT_A_TIME;
  #improvement: Improvement | undefined;

  title(): string {
    return records[this.host.language].myGames;
  }

  /** The order is fixed on entry, so that another tab's move does not put another game under the finger. */
  enter(): void {
    this.#ids = this.host.pupil.games.all().map(({ id }) => id);
  }

  render(): TemplateResult {
    const host = this.host;
    const words = records[host.language];
    const games = this.#ids.slice(0, this.#shown).flatMap((id) => host.pupil.games.get(id) ?? []);
    const showMore = (): void => {
      this.#shown += GAMES_AT_A_TIME;
      host.update();
    };
    return sheet(
      this.title(),
      html`<div class="my-games">
        ${games.length > 0 ? this.#improving() : nothing}
        ${games.length > 0 ? cards(games.map((game) => this.#card(game))) : speech({ speaker: tux("idle"), words: words.noGames })}
        ${buttonRow([
          games.length === 0 && {
            label: shell[host.language].play,
            icon: ICONS.play,
            look: "primary",
            press: () => host.go(),
          },
          this.#ids.length > this.#shown && { label: words.moreGames, icon: ICONS.plus, press: showMore },
          { label: words.openOne, icon: ICONS.folder, press: () => host.open("records") },
        ])}
      </div>`,
    );
  }

  /** It is worked out when it is opened. */
  #improving(): TemplateResult {
    const host = this.host;
    const open = (): void => {
      this.#improvement = improvementOf(host.pupil, host.match.state.rules);
      host.update();
    };
    return html`<details class="improving" @toggle=${open}>
      <summary>${review[host.language].improving.title}</summary>
      ${this.#improvement && improvementView(this.#improvement, host.language)}
    </details>`;
  }

  #card(saved: SavedGame): Card {
    const host = this.host;
    const { language } = host;
    const words = records[language];
    const line = lineOf(saved);
    const [state, { South, North, Result }] = [stateOf(line), recordTags({ ...saved, line })];
    const lineup = { ...saved.lineup, names: { south: South, north: North } };
    const players = playerNames(lineup, language);
    const mover = who(state.turn, lineup, language);
    const standing = state.outcome
      ? describeResult(state.outcome, lineup, language)
      : (Result ?? (mover.isYou ? narration[language].turn(mover) : words.turnOf(players[state.turn])));
    const isUnsent = lineup.post && !lineup.post.isSent && (state.outcome || !mover.isYou);
    const facts = [
      rulesName(state.rules, language),
      tuxSide(lineup) && names[language].level(lineup.level),
      words.moves(state.played),
      new Date(saved.time).toLocaleDateString(language),
    ];
    const show = (screen: "game" | "review") => () => host.starter.tryToContinue(saved) && host.open(screen);
    // A plain link to a game by link would open as another game, with hints.
    const isForFriend = lineup.post && (isUnsent || !state.outcome);
    const share = (): void => {
      const turn = isForFriend
        ? { text: textForFriend(host, saved), onCopied: () => host.current.markSent(saved) }
        : undefined;
      host.go(shareScreen(host, { line, lineup: lineupOf(lineup), turn }, () => host.go(this)));
    };
    return {
      picture: picture(state, language),
      title: `${players.south} – ${players.north}`,
      text: html`<b>${standing} ${isUnsent ? friend[language].unsent : ""}</b> <small>${facts.filter(Boolean).join(" · ")}</small>`,
      buttons: [
        { label: words.remove, icon: ICONS.bin, look: "icon", press: () => this.#askToRemove(saved) },
        { label: words.share, icon: ICONS.link, look: "icon", press: share },
        { label: review[language].reviewButton, icon: ICONS.graph, look: "icon", press: show("review") },
        { label: state.outcome ? words.open : words.continue, icon: ICONS.play, look: "primary", press: show("game") },
      ],
    };
  }

  #askToRemove({ id }: SavedGame): void {
    const host = this.host;
    const no = () => host.go(this);
    const yes = (): void => {
      host.current.remove(id);
      no();
    };
    host.go(new QuestionScreen(host, (language) => records[language].askToRemove, { yes, no }, ICONS.bin));
  }
}
