// The first screen: the pupil's game.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { BoardProps } from "../../board/props.ts";
import { type Mood, moodAfterHarvest } from "../../board/tux-drawing.ts";
import { type Outcome, type Side, seedsTaken } from "../../engine/index.ts";
import { friend, game, names, voice } from "../../generated/words.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import type { Match } from "../../play/match.ts";
import { playerNames } from "../../play/narration.ts";
import { ownSide, tuxSide } from "../../settings/lineup.ts";
import { SIDES } from "../../settings/table.ts";
import { ART, art } from "../../widgets/art.ts";
import type { Button } from "../../widgets/controls.ts";
import { type Host, type Screen, using } from "../screen.ts";
import { announcer } from "./announcer.ts";
import { GameCoach } from "./coach.ts";
import { namedPits } from "./commentary.ts";
import { footerOf, renderFarMessage, renderFooter, wordsOf } from "./footer.ts";
import { type Ending, MOODS, ownOutcome } from "./result.ts";

const USES = ["board", "frame", "match", "current", "pupil", "notes", "voice", "sound"] as const;
const LOW_SECONDS = 20;

/** Where `endingOf` gives nothing, as before its code has arrived, the result is a line under the board. */
export const gameScreen = using(USES, (host, endingOf: (outcome: Outcome) => Ending | undefined): Screen => {
  const { board, match, pupil, settings } = host;
  // Someone with Tux before them who has neither learnt nor played here, and has not been set a game to play.
  const isNewcomer = !pupil.hasWork && tuxSide(match.lineup) && !settings.position && !settings.game;
  const coach = new GameCoach(host);
  const footer = () => footerOf(host, coach, isNewcomer && invitationOf(host));
  const ending = () => (match.phase === "over" ? match.state.outcome && endingOf(match.state.outcome) : undefined);
  const announce = announcer(host, coach, () => ending()?.words ?? wordsOf(footer()));
  let stopListening: (() => void) | undefined;
  let nextSecond: ReturnType<typeof setTimeout> | undefined;

  function render(): TemplateResult {
    const { clock } = match;
    const shown = footer();
    clearTimeout(nextSecond);
    if (clock?.runningFor) nextSecond = setTimeout(host.update, clock.millisLeft(clock.runningFor) % 1000 || 1000);
    const invitation = isNewcomer && invitationOf(host);
    const repeat = { label: voice[host.language].repeat, press: () => host.voice.say(wordsOf(shown)) };
    const invite = invitation && { label: game[host.language].invitation, press: invitation.press };
    const props = boardProps(host, coach, Boolean(invitation));
    board.show({ ...props, onTux: invite || (host.voice.isOn ? repeat : undefined) });
    const far = props.facing ? renderFarMessage(shown) : nothing;
    return (
      ending()?.render(board.element) ?? html`<div class="play-area">${far}${board.element}${renderFooter(shown)}</div>`
    );
  }

  return {
    kind: "game",
    title: () => host.settings.heading ?? rulesName(match.state.rules, host.language),
    subtitle: () => subtitleOf(host),
    render,
    enter() {
      stopListening = match.listen((change) => {
        if (change === "noted") return;
        coach.forget();
        host.update();
        announce();
      });
      match.resume();
      host.current.checkEntry();
    },
    leave() {
      stopListening?.();
      coach.forget();
      match.pause();
      clearTimeout(nextSecond);
    },
    onHouse: (house) => coach.previews(house) || match.press(house),
    onPit: (pit) => match.pressOther(pit),
  };
});

function subtitleOf({ settings, language, match }: Host<"match">): string {
  const people = match.friend ? friend[language].opponent : names[language].opponents[match.lineup.opponent];
  const players = tuxSide(match.lineup) ? `Tux · ${names[language].level(match.lineup.level)}` : people;
  return settings.heading ? `${rulesName(match.state.rules, language)} · ${players}` : players;
}

/** The way to the first lesson. It stands where Undo and Redo have nothing to do yet. */
function invitationOf({ match, language, open }: Host<"match">): Button | false {
  const label = game[language].learn;
  const press = () => open("lessons", "first");
  return !match.canUndo && !match.state.canRedo && { label, picture: art(ART.learn), look: "primary", press };
}

function boardProps({ language, match, settings }: Host<"match">, coach: GameCoach, isInviting: boolean): BoardProps {
  const { state, lineup, phase, news } = match;
  const sower = news.kind === "moved" ? news.move.side : (state.lastMove?.side ?? state.turn);
  const mover = phase === "sowing" ? sower : state.turn;
  const isNewsShown = phase !== "over" && phase !== "asking" && !coach.words();
  // The hand shows a child who cannot read that the numbers are there to be pressed.
  const firstPress = isInviting && phase === "choosing" && !coach.words() && state.legal[state.legal.length >> 1];
  const house = coach.previewed ?? firstPress;
  return {
    language,
    pits: match.replayedPits ?? state.pits,
    oasis: state.oasis,
    names: playerNames(lineup, language),
    bottom: ownSide(lineup),
    panel: ownSide(lineup) ?? mover,
    turn: phase === "over" ? null : mover,
    playable: match.canChoose ? state.legal : [],
    marks: [...(isNewsShown ? namedPits(match) : []), ...coach.marks()],
    pointAt: house ? { house } : undefined,
    numbers: settings.numbers,
    clocks: clockFaces(match),
    facing: settings.facing === "on" && !ownSide(lineup),
    level: lineup.level,
    tux: tuxSide(lineup) && moodOf(match, isInviting),
  };
}

function clockFaces({ clock, lineup }: Match): BoardProps["clocks"] {
  if (!clock) return undefined;
  const face = (side: Side) => {
    const seconds = Math.ceil(clock.millisLeft(side) / 1000);
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    return [side, { text, isLow: seconds <= LOW_SECONDS }];
  };
  return Object.fromEntries(SIDES.filter((side) => side !== tuxSide(lineup)).map(face));
}

function moodOf({ phase, state, news, lineup }: Match, isInviting: boolean): Mood {
  if (phase === "over" && state.outcome) return MOODS[ownOutcome(state.outcome, lineup)];
  if (phase === "sowing") return "idle";
  const reaction =
    news.kind === "moved" && moodAfterHarvest(seedsTaken(news.steps), news.move.side === ownSide(lineup));
  return reaction || (isInviting ? "happy" : phase === "thinking" ? "thinking" : "idle");
}
