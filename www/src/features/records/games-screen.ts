// "My games": every game of the pupil on this site.

import { html, type TemplateResult } from "lit/html.js";
import { diagram } from "../../board/diagram.ts";
import { tux } from "../../board/tux.ts";
import { stateOf } from "../../engine/index.ts";
import { recordTags } from "../../engine/record.ts";
import { friend, names, narration, records, review, shell } from "../../generated/words.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { describeResult, playerNames, who } from "../../play/narration.ts";
import { lineupOf, tuxSide } from "../../settings/lineup.ts";
import { lineOf } from "../../storage/games.ts";
import type { SavedGame } from "../../storage/saved-game.ts";
import { type Card, cards, speech } from "../../widgets/cards.ts";
import { buttonRow } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { textForFriend } from "../friend/sending.ts";
import { ask } from "../question.ts";
import { type Host, type Screen, sheetScreen, using } from "../screen.ts";
import { type Improvement, improvementOf, improvementView } from "./improving.ts";
import { shareScreen } from "./share.ts";

const USES = ["match", "current", "pupil", "starter", "notes", "voice"] as const;
/** Each game on show is replayed for its picture. */
const GAMES_AT_A_TIME = 12;

export const gamesScreen = using(USES, (host): Screen => {
  let ids: string[] = [];
  let shown = GAMES_AT_A_TIME;
  /** It is worked out when it is opened. */
  let improvement: Improvement | undefined;
  const improve = (): void => {
    improvement = improvementOf(host.pupil, host.match.state.rules);
    host.update();
  };

  function content(): TemplateResult {
    const { language } = host;
    const words = records[host.language];
    const games = ids.slice(0, shown).flatMap((id) => host.pupil.games.get(id) ?? []);
    const list = html`<details class="card more improving" @toggle=${improve}>
        <summary>${review[language].improving.title}</summary>
        ${improvement && improvementView(improvement, language)}
      </details>
      ${cards(games.map((game) => cardOf(host, game)))}`;
    const buttons = buttonRow([
      games.length === 0 && { label: shell[language].play, icon: ICONS.play, look: "primary", press: host.go },
      ids.length > shown && { label: words.moreGames, icon: ICONS.plus, press: () => (shown += GAMES_AT_A_TIME) },
      { label: words.openOne, icon: ICONS.folder, press: () => host.open("records") },
    ]);
    const none = speech({ speaker: tux("idle"), words: words.noGames });
    return html`<div class="my-games">${games.length > 0 ? list : none}${buttons}</div>`;
  }

  // The order is fixed on entry, so that another tab's move does not put another game under the finger.
  const enter = () => (ids = host.pupil.games.all().map(({ id }) => id));
  return { ...sheetScreen(() => records[host.language].myGames, content), enter };
});

function cardOf(host: Host<(typeof USES)[number]>, saved: SavedGame): Card {
  const { language } = host;
  const [words, line] = [records[language], lineOf(saved)];
  const state = stateOf(line);
  const { South, North, Result } = recordTags({ ...saved, line });
  const lineup = { ...saved.lineup, names: { south: South, north: North } };
  const [players, mover] = [playerNames(lineup, language), who(state.turn, lineup, language)];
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
  const share = (): void => {
    // A plain link to a game by link would open as another game, with hints.
    const isForFriend = lineup.post && (isUnsent || !state.outcome);
    const onCopied = () => host.current.markSent(saved);
    const turn = isForFriend ? { text: textForFriend(host, saved), onCopied } : undefined;
    host.go(shareScreen(host, { line, lineup: lineupOf(lineup), turn }));
  };
  const yes = (): void => {
    host.current.remove(saved.id);
    host.dismiss();
  };
  const remove = () => ask(host, (tag) => records[tag].askToRemove, { yes, icon: ICONS.bin });
  return {
    picture: diagram(state, language),
    title: `${players.south} – ${players.north}`,
    text: html`<b>${standing} ${isUnsent ? friend[language].unsent : ""}</b> <small>${facts.filter(Boolean).join(" · ")}</small>`,
    buttons: [
      { label: words.remove, icon: ICONS.bin, look: "icon", press: remove },
      { label: words.share, icon: ICONS.link, look: "icon", press: share },
      { label: review[language].reviewButton, icon: ICONS.graph, look: "icon", press: show("review") },
      { label: state.outcome ? words.open : words.continue, icon: ICONS.play, look: "primary", press: show("game") },
    ],
  };
}
