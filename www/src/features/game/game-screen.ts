// The first screen: the pupil's game.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Mood, moodAfterHarvest } from "../../board/tux-drawing.ts";
import { type Outcome, seedsTaken } from "../../engine/index.ts";
import { friend, game, names, shell, voice } from "../../generated/words.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { allowsAid } from "../../play/aids.ts";
import { playerNames } from "../../play/narration.ts";
import type { News } from "../../play/news.ts";
import { ownSide, tuxSide } from "../../settings/lineup.ts";
import { ART, art } from "../../widgets/art.ts";
import type { Button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { sendButton } from "../friend/buttons.ts";
import type { Host, Screen } from "../screen.ts";
import { newGameButton, undoButton } from "./buttons.ts";
import { ClockFaces } from "./clock-faces.ts";
import { GameCoach } from "./coach.ts";
import { describeNews, describeWait, namedPits } from "./commentary.ts";
import { type Footer, renderFarMessage, renderFooter, wordsOf } from "./footer.ts";
import { type Ending, plainResult } from "./result.ts";

type Uses = "board" | "frame" | "match" | "current" | "pupil" | "notes" | "voice" | "sound";

export class GameScreen implements Screen {
  readonly kind = "game";
  readonly #host: Host<Uses>;
  readonly #coach: GameCoach;
  readonly #endingOf: (outcome: Outcome) => Ending | undefined;
  readonly #clocks: ClockFaces;
  #stopListening: (() => void) | undefined;
  #toldNews: News | undefined;
  #wasSowing = false;
  #isNewcomer = false;

  /** Where `endingOf` gives nothing, as before its code has arrived, the result is a line under the board. */
  constructor(host: Host<Uses>, endingOf: (outcome: Outcome) => Ending | undefined = () => undefined) {
    this.#host = host;
    this.#endingOf = endingOf;
    this.#coach = new GameCoach(host);
    this.#clocks = new ClockFaces(host.match, () => host.update());
  }

  title(): string {
    const { settings, language, match } = this.#host;
    return settings.heading ?? rulesName(match.state.rules, language);
  }

  subtitle(): string {
    const { settings, language, match } = this.#host;
    const { lineup, state } = match;
    const people = match.friend ? friend[language].opponent : names[language].opponents.human;
    const players = tuxSide(lineup) ? `Tux · ${names[language].level(lineup.level)}` : people;
    return settings.heading ? `${rulesName(state.rules, language)} · ${players}` : players;
  }

  enter(): void {
    const host = this.#host;
    this.#isNewcomer = isNewcomer(host);
    this.#stopListening = host.match.listen((change) => change !== "noted" && this.#tell());
    host.match.resume();
    host.current.checkEntry();
  }

  leave(): void {
    this.#stopListening?.();
    this.#coach.forget();
    this.#host.match.pause();
    this.#clocks.stop();
  }

  onHouse(house: number): void {
    if (!this.#coach.previews(house)) this.#host.match.press(house);
  }

  onPit(pit: number): void {
    this.#host.match.pressOther(pit);
  }

  render(): TemplateResult {
    const { board, language, match, settings } = this.#host;
    const { state, lineup, phase, news } = match;
    const sower = news.kind === "moved" ? news.move.side : (state.lastMove?.side ?? state.turn);
    const mover = phase === "sowing" ? sower : state.turn;
    const isNewsShown = phase !== "over" && phase !== "asking" && !this.#coach.words();
    const facing = settings.facing === "on" && !ownSide(lineup);
    const footer = this.#footer();
    board.show({
      language,
      pits: match.replayedPits ?? state.pits,
      oasis: state.oasis,
      names: playerNames(lineup, language),
      bottom: ownSide(lineup),
      panel: ownSide(lineup) ?? mover,
      turn: phase === "over" ? null : mover,
      playable: (phase === "choosing" || phase === "asking") && match.isTurnHere ? state.legal : [],
      marks: [...(isNewsShown ? namedPits(match) : []), ...this.#coach.marks()],
      pointAt: this.#coach.pointAt() ?? this.#firstPress(),
      numbers: settings.numbers,
      clocks: this.#clocks.read(),
      facing,
      level: lineup.level,
      tux: tuxSide(lineup) ? this.#mood() : undefined,
      onTux: this.#pressOnTux(),
    });
    const ending = phase === "over" && state.outcome && this.#endingOf(state.outcome);
    if (ending) return ending.render(board.element);
    return html`<div class="play-area">${facing ? renderFarMessage(footer) : nothing}${board.element}${renderFooter(footer)}</div>`;
  }

  #footer(): Footer {
    const host = this.#host;
    const { language, match } = host;
    const { phase, state, news } = match;
    if (phase === "over" && state.outcome) return plainResult(host, state.outcome);

    const words = shell[language];
    const redo = { label: words.redo, icon: ICONS.redo, press: () => match.redo() };
    const history = [undoButton(host), allowsAid(host, "undo") && state.canRedo && redo];
    const prompt = describeWait(match, language);
    if (phase === "asking") {
      const isOffer = match.friend && match.question === "agreed-cycle" && !match.offer;
      const label = isOffer ? game[language].proposeCycle : words.endGame;
      const agree: Button = { label, icon: ICONS.flag, isFinal: true, press: () => match.answer(true) };
      const decline: Button = { label: words.keepPlaying, icon: ICONS.play, press: () => match.answer(false) };
      const text = this.#coach.words();
      return { text, prompt, tone: "even", slots: [...history, agree, { ...decline, look: "primary" }] };
    }

    if (phase === "waiting") {
      const reply = { label: friend[language].openReply, icon: ICONS.folder, press: () => host.open("records") };
      const slots = [{ ...sendButton(host), isWide: true }, reply, newGameButton(host)];
      return {
        text: describeNews(match, language, host.settings.numbers),
        prompt,
        tone: isRefusal(news) ? "bad" : undefined,
        slots,
      };
    }

    const invitation = this.#invitation();
    const end = { label: game[language].endTitle, icon: ICONS.cycle, press: () => host.open("end-game") };
    const slots = [
      ...(invitation ? [{ ...invitation, isWide: true }] : history),
      this.#coach.hintButton(),
      state.repeated ? end : newGameButton(host),
    ];
    const help = this.#coach.words();
    if (help) return { text: help, tone: "good", slots };
    const text = describeNews(match, language, host.settings.numbers);
    if (invitation && !text) return { text: prompt, prompt: game[language].invitation, slots };
    return { text, prompt, tone: isRefusal(news) ? "bad" : undefined, slots };
  }

  /** It stands where Undo and Redo have nothing to do yet. */
  #invitation(): Button | undefined {
    const host = this.#host;
    if (!this.#isNewcomer || host.match.canUndo || host.match.state.canRedo) return undefined;
    return {
      label: game[host.language].learn,
      picture: art(ART.learn),
      look: "primary",
      press: () => host.open("lessons", "first"),
    };
  }

  /** The hand shows a child who cannot read that the numbers are there to be pressed. */
  #firstPress(): { house: number } | undefined {
    const { phase, state } = this.#host.match;
    const house = state.legal[state.legal.length >> 1];
    return house && phase === "choosing" && this.#invitation() && !this.#coach.words() ? { house } : undefined;
  }

  #pressOnTux(): Pick<Button, "label" | "press"> | undefined {
    const host = this.#host;
    const invitation = this.#invitation();
    if (invitation) return { label: game[host.language].invitation, press: invitation.press };
    const press = () => host.voice.say(wordsOf(this.#footer()));
    return host.voice.isOn ? { label: voice[host.language].repeat, press } : undefined;
  }

  /** He is on the pupil's side: glad of their wins, and never of his own. */
  #mood(): Mood {
    const { phase, state, news, lineup } = this.#host.match;
    const winner = state.outcome?.winner;
    if (phase === "over") return winner === ownSide(lineup) ? "cheering" : winner === "draw" ? "happy" : "encouraging";
    const isSeen = news.kind === "moved" && phase !== "sowing";
    const reaction = isSeen && moodAfterHarvest(seedsTaken(news.steps), news.move.side === ownSide(lineup));
    if (reaction) return reaction;
    if (phase !== "sowing" && this.#invitation()) return "happy";
    return phase === "thinking" ? "thinking" : "idle";
  }

  /** Tells each piece of news once, when it can be seen, however often the match changes phase around it. */
  #tell(): void {
    const host = this.#host;
    const { language, match } = host;
    const { phase, news, state } = match;
    const wasSowing = this.#wasSowing;
    this.#wasSowing = phase === "sowing";
    this.#coach.forget();
    host.update();
    if (phase === "sowing") return;

    const isFresh = news !== this.#toldNews;
    this.#toldNews = news;
    if (isFresh) host.tellScreenReader(describeNews(match, language, host.settings.numbers));
    if (isFresh && isRefusal(news)) host.sound("refuse");

    const { outcome } = state;
    const words = (outcome && this.#endingOf(outcome)?.words) ?? wordsOf(this.#footer());
    if (outcome) {
      host.tellScreenReader(words);
      const isLoss = outcome.winner !== (ownSide(match.lineup) ?? outcome.winner);
      if (wasSowing) host.sound(outcome.winner === "draw" ? "draw" : isLoss ? "lose" : "win");
    } else if (phase !== "thinking") {
      host.tellScreenReader(describeWait(match, language));
      host.tellScreenReader(this.#coach.warning());
    }
    const isOpening = state.played === 0 && news.kind === "begun";
    if (outcome || phase === "asking" || isOpening) host.voice.say(words);
    else if (isFresh && isWorthSaying(news)) host.voice.say(describeNews(match, language, host.settings.numbers));
  }
}

const isRefusal = ({ kind }: News): boolean => kind === "refused" || kind === "not-yours" || kind === "not-your-turn";

/** A plain sowing is not spoken, or Tux would never stop talking. */
const isWorthSaying = (news: News): boolean =>
  news.kind !== "moved" ||
  news.isFirstMiss ||
  news.steps.some(({ kind }) => kind === "harvest" || kind === "forfeit" || kind === "extra-turn");

/** Someone with Tux before them who has neither learnt nor played here, and has not been set a game to play. */
function isNewcomer({ pupil, match, settings }: Host<Uses>): boolean {
  return !pupil.hasWork && tuxSide(match.lineup) !== undefined && !settings.position && !settings.game;
}
