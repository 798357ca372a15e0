// The first screen: the pupil's game.

import { html, type TemplateResult } from "lit/html.js";
import type { Mood } from "../../board/tux.ts";
import type { Outcome } from "../../engine/index.ts";
import { names, review, shell } from "../../generated/words.ts";
import { ownSide, tuxSide } from "../../settings/lineup.ts";
import { isLocked } from "../../settings/locks.ts";
import { LEVELS } from "../../settings/table.ts";
import { type Button, type PlayArea, playArea } from "../../widgets/controls.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import type { Host, Screen } from "../screen.ts";
import { GameCoach } from "./coach.ts";
import type { News } from "./match.ts";
import { describeEnding, describeNews, describeResult, describeWait, playerNames } from "./narration.ts";
import { levelName, playAgain } from "./new-game-screen.ts";

export class GameScreen implements Screen {
  readonly kind = "game";
  readonly #host: Host;
  readonly #coach: GameCoach;
  #stopListening: (() => void) | undefined;
  #toldNews: News | undefined;
  #wasSowing = false;

  constructor(host: Host) {
    this.#host = host;
    this.#coach = new GameCoach(host);
  }

  title(): string {
    const { settings, language, match } = this.#host;
    return settings.heading ?? names[language].rules[match.state.rules];
  }

  subtitle(): string {
    const { settings, language, match } = this.#host;
    const { lineup, state } = match;
    const players = tuxSide(lineup) ? `Tux · ${levelName(lineup.level, language)}` : names[language].opponents.human;
    return settings.heading ? `${names[language].rules[state.rules]} · ${players}` : players;
  }

  enter(): void {
    this.#stopListening = this.#host.match.listen(() => this.#tell());
    this.#host.match.resume();
  }

  leave(): void {
    this.#stopListening?.();
    this.#coach.forget();
    this.#host.match.pause();
  }

  onHouse(house: number): void {
    if (!this.#coach.previews(house)) this.#host.match.press(house);
  }

  render(): TemplateResult {
    const { board, language, match } = this.#host;
    const { state, lineup, phase, news } = match;
    const mover = phase === "sowing" && news.kind === "moved" ? news.move.side : state.turn;
    board.show({
      language,
      pits: state.pits,
      oasis: state.oasis,
      names: playerNames(lineup, language),
      bottom: ownSide(lineup),
      panel: ownSide(lineup) ?? mover,
      turn: phase === "over" ? null : mover,
      playable: (phase === "choosing" || phase === "asking") && match.isTurnHere ? state.legal : [],
      marks: this.#coach.marks(),
      tux: tuxSide(lineup) ? this.#mood() : undefined,
    });
    const outcome = phase === "over" ? state.outcome : undefined;
    return playArea({ board: board.element, ...(outcome ? this.#result(outcome) : this.#play()) });
  }

  #play(): Omit<PlayArea, "board"> {
    const { language, match } = this.#host;
    const words = shell[language];
    const help = this.#coach.words();
    const message = html`<span>${help || html`${describeNews(match, language)} <b>${describeWait(match, language)}</b>`}</span>`;
    if (match.phase === "asking") {
      const agree: Button = { label: words.endGame, icon: ICONS.flag, press: () => match.answerCycle(true) };
      const decline: Button = { label: words.keepPlaying, look: "primary", press: () => match.answerCycle(false) };
      return { message, tone: "even", buttons: [agree, decline] };
    }
    const { repeated, canRedo } = match.state;
    const buttons: PlayArea["buttons"] = [
      this.#undoButton("tool"),
      // On a small phone the row has room for four, so an idle Redo gives way to ending a cycle.
      this.#mayUndo() &&
        (canRedo || !repeated) && {
          label: words.redo,
          icon: ICONS.redo,
          look: "tool",
          disabled: !canRedo,
          press: () => match.redo(),
        },
      this.#coach.hintButton(),
      repeated && { label: words.proposeCycle, icon: ICONS.cycle, look: "icon", press: () => match.proposeCycle() },
      this.#newGameButton("tool"),
    ];
    return { message, tone: help ? "good" : match.news.kind === "refused" ? "bad" : undefined, buttons };
  }

  #result(outcome: Outcome): Omit<PlayArea, "board"> {
    const { language, match, settings } = this.#host;
    const { lineup } = match;
    const { level } = lineup;
    const isLoss = outcome.winner === tuxSide(lineup);
    const emblem = outcome.winner === "draw" ? ICONS.equals : isLoss ? ICONS.flag : ICONS.trophy;
    const message = html`${icon(emblem)}<span>
      <strong>${describeResult(outcome, match.lineup, language)}</strong>
      ${describeEnding(outcome, match.state, language)}
    </span>`;

    const hasNextLevel = level < LEVELS.length && !isLocked(settings, "level");
    const isPromoted = tuxSide(lineup) && outcome.winner === ownSide(lineup) && hasNextLevel;
    const onward: Button = isPromoted
      ? {
          label: levelName(level + 1, language),
          icon: ICONS.next,
          press: () => playAgain(this.#host, level + 1),
        }
      : { label: shell[language].playAgain, press: () => playAgain(this.#host) };
    return {
      message,
      tone: outcome.winner === "draw" ? "even" : outcome.winner,
      buttons: [
        this.#undoButton("icon"),
        this.#newGameButton("icon"),
        this.#reviewButton(),
        { ...onward, look: "primary" },
      ],
    };
  }

  #mayUndo(): boolean {
    return this.#host.settings.aids.includes("undo");
  }

  #undoButton(look: Button["look"]): Button | false {
    const { language, match } = this.#host;
    const label = shell[language].undo;
    return this.#mayUndo() && { label, icon: ICONS.undo, look, disabled: !match.canUndo, press: () => match.undo() };
  }

  #newGameButton(look: Button["look"]): Button {
    const host = this.#host;
    return {
      label: shell[host.language].newGame,
      icon: ICONS.plus,
      look,
      press: () => host.open("new-game"),
    };
  }

  #reviewButton(): Button | false {
    const host = this.#host;
    const press = () => host.open("review");
    return (
      host.match.state.played > 0 && {
        label: review[host.language].reviewButton,
        icon: ICONS.graph,
        look: "tool",
        press,
      }
    );
  }

  #mood(): Mood {
    const { phase, state, news, lineup } = this.#host.match;
    const [tux, pupil] = [tuxSide(lineup), ownSide(lineup)];
    const winner = state.outcome?.winner;
    if (phase === "over") return winner === tux ? "cheering" : winner === pupil ? "gracious" : "happy";
    const harvester = news.kind === "moved" && news.steps.some((step) => step.kind === "harvest") && news.move.side;
    if (phase === "thinking") return harvester === pupil ? "sad" : "thinking";
    return phase === "choosing" && harvester === tux ? "happy" : "idle";
  }

  /** Speaks and sounds each piece of news once, however often the match changes phase around it. */
  #tell(): void {
    const host = this.#host;
    const { language, match } = host;
    const { outcome } = match.state;
    this.#coach.forget();
    if (match.news !== this.#toldNews) {
      this.#toldNews = match.news;
      host.tellScreenReader(describeNews(match, language));
      if (match.news.kind === "refused") host.sound("refuse");
    }
    if (match.phase === "over" && outcome) {
      host.tellScreenReader(
        `${describeResult(outcome, match.lineup, language)} ${describeEnding(outcome, match.state, language)}`,
      );
      const isLoss = outcome.winner === tuxSide(match.lineup);
      if (this.#wasSowing) host.sound(outcome.winner === "draw" ? "draw" : isLoss ? "lose" : "win");
    } else if (match.phase !== "thinking") {
      host.tellScreenReader(describeWait(match, language));
      host.tellScreenReader(this.#coach.warning());
    }
    this.#wasSowing = match.phase === "sowing";
    host.update();
  }
}
