// Choosing the next game. Nothing changes until Start, so one stray tap loses no game.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { facingPicture } from "../../board/seating.ts";
import { tux } from "../../board/tux.ts";
import { type Rules, ruleSet, ruleSets, type Side } from "../../engine/index.ts";
import { board, friend, names, newGame, shell } from "../../generated/words.ts";
import { fullRulesName } from "../../i18n/rules-name.ts";
import { choicesLike } from "../../play/choices.ts";
import { playerNames } from "../../play/narration.ts";
import { MAIN_RULES } from "../../settings/course.ts";
import { isByLink, ownSide, tuxSide } from "../../settings/lineup.ts";
import { isBoardLocked, isLocked } from "../../settings/locks.ts";
import { handicapOf } from "../../settings/read.ts";
import { CLOCKS, HANDICAP_SEEDS, OPPONENTS, type Settings, SIDES } from "../../settings/table.ts";
import { buttonRow, sheet } from "../../widgets/controls.ts";
import { HouseRules } from "../../widgets/house-rules/house-rules.ts";
import { gameDetail, gameName, SAO_PAULO } from "../../widgets/house-rules/sao-paulo.ts";
import { ICONS } from "../../widgets/icons.ts";
import { helpText, plainSettings, settingChoice, settingFields } from "../fields.ts";
import { type Host, type Screen, using } from "../screen.ts";
import { opponentPicture, rulesPicture, sidePicture } from "./pictures.ts";
import { seatingFields } from "./seating.ts";

/** The settings that the next game would have, and the ways to change them. */
interface Form {
  host: Host<"given">;
  next: Settings;
  change(changes: Partial<Settings>): void;
  field: ReturnType<typeof settingFields>;
}

const USUAL_HANDICAP = 4;
const PLAIN_SETTINGS = plainSettings("activity", ["opponent", "level", "first", "handicap", "clock", "facing"]);

export const newGameScreen = using(["match", "pupil", "pupils", "given", "current"], (host): Screen => {
  const [people, houseRules] = [seatingFields(host), new HouseRules(host.update)];
  const changes = choicesLike(host.match, host.settings);
  const change = (more: Partial<Settings>) => Object.assign(changes, more);
  const { rules, position, clock, handicap } = { ...host.settings, ...changes };
  // The position that was set up for the game on the board, or by the page, with its rules.
  const setUp = position ? { rules, position } : host.settings;
  // The lists stay as they are while the screen is open, so that nothing moves under the finger.
  const others: Rules[] = [...ruleSets().flatMap(({ id }) => (MAIN_RULES.includes(id) ? [] : id)), SAO_PAULO.rules];
  const main = others.includes(rules) ? MAIN_RULES : [...new Set([...MAIN_RULES, rules])];
  // No choice that is in force stays out of sight.
  const startsOpen = !main.includes(rules) || Boolean(position) || clock !== "off" || handicap !== "none";
  const title = () => shell[host.language].newGame;

  function render(): TemplateResult {
    const { language, match } = host;
    const next = { ...host.settings, ...changes };
    const words = shell[language];
    const form = { host, next, change, field: settingFields(host, next, change) };
    const start = (): void => {
      host.current.start(changes, people.seating(next));
      host.go();
    };
    const rare = [
      !isLocked(host.settings, "rules") && [
        rulesField(form, others, newGame[language].otherGames),
        houseRules.render({ rules: next.rules, language, change: (rules) => change({ rules, position: undefined }) }),
        helpText(![...main, ...others].includes(next.rules) && fullRulesName(next.rules, language)),
      ],
      setUp.position && setUp.rules === next.rules && positionField(form, setUp.position),
      ...(next.position ? [] : startFields(form, playerNames({ ...next, ...people.seating(next) }, language))),
      !isByLink(next) && clockField(form),
      PLAIN_SETTINGS.map((name) => form.field(name)),
    ];
    const fields = html`${rulesField(form, main)}${playerFields(form)}${people.render(next)}
      <details class="more" ?open=${startsOpen}>
        <summary>${newGame[language].moreChoices}</summary>
        ${rare.map((field) => field || nothing)}
      </details>`;
    return html`${sheet(title(), fields)}
      <div class="footer">
        <p class="small-print">${match.isUnderWay ? words.replacesGame : nothing}</p>
        ${buttonRow([
          { label: words.start, icon: ICONS.play, look: "primary", isFinal: match.isUnderWay, press: start },
          match.isUnderWay && { label: words.keepPlaying, icon: ICONS.back, look: "tool", press: host.go },
        ])}
      </div>`;
  }

  return { title, render };
});

function rulesField({ host, change, field }: Form, values: readonly Rules[], legend?: string): TemplateResult {
  const choose = (rules: Rules): void => {
    const numbers = rules === SAO_PAULO.rules ? SAO_PAULO.numbers : (host.given.numbers ?? "1-6");
    change({ rules, numbers, position: undefined, seeds: undefined });
  };
  const label = (rules: Rules) => gameName(rules, host.language);
  const detail = (rules: Rules) => gameDetail(rules, host.language);
  return field("rules", { values, legend, choose, picture: rulesPicture, label, detail });
}

function playerFields({ host, next, change, field }: Form): TemplateResult {
  const { settings, language } = host;
  const words = names[language];
  const opponent = settingChoice<Settings["opponent"] | "friend">(host, "opponent", {
    values: [...OPPONENTS, "friend"],
    chosen: isByLink(next) ? "friend" : next.opponent,
    label: (each) => (each === "friend" ? friend[language].opponent : words.opponents[each]),
    picture: opponentPicture,
    choose(each) {
      const seat = each === settings.opponent && !isByLink(settings) ? settings.seat : undefined;
      change(each === "friend" ? { opponent: "human", seat: "south" } : { opponent: each, seat });
    },
  });
  if (tuxSide(next)) {
    const legend = `${words.level(next.level)} · ${board[language].tuxes[next.level - 1]}`;
    const level = field("level", { picture: (each) => tux("idle", each), legend });
    return html`${opponent}<div class="levels">${level}</div>`;
  }
  const facing = field("facing", { values: ["off", "on"], picture: (each) => facingPicture(each === "on") });
  return html`${opponent}${ownSide(next) ? nothing : facing}`;
}

function positionField({ host, field }: Form, position: string): TemplateResult {
  const { setPosition, usualPosition } = shell[host.language];
  return field("position", { values: [position, undefined], label: (each) => (each ? setPosition : usualPosition) });
}

/** How the seeds lie at the start, and who sows first. */
function startFields({ host: { settings, language }, next, field }: Form, sideNames: Record<Side, string>): unknown[] {
  const words = newGame[language];
  const { offeredSeeds, usualSeeds } = ruleSet(next.rules);
  const { side, seeds = USUAL_HANDICAP } = handicapOf(next.handicap) ?? {};
  const whose = field("handicap", {
    legend: words.whoseHandicap,
    values: ["none", ...SIDES.map((each) => `${each}-${seeds}`)],
    label(each) {
      const given = handicapOf(each);
      return given ? `${sideNames[given.side]} +${given.seeds}` : words.nobody;
    },
  });
  const amount = field("handicap", {
    legend: words.handicapSeeds,
    values: HANDICAP_SEEDS.map((each) => `${side}-${each}`),
    label: (each) => String(handicapOf(each)?.seeds),
  });
  const help = helpText(side && tuxSide(next) && words.handicapAgainstTux);
  return [
    offeredSeeds.length > 1 && field("seeds", { values: offeredSeeds, chosen: next.seeds ?? usualSeeds }),
    field("first", { label: (each) => sideNames[each], picture: sidePicture }),
    (!isBoardLocked(settings) || isLocked(settings, "handicap")) && [whose, side && amount, help],
  ];
}

function clockField({ host, next, field }: Form): unknown[] {
  const words = newGame[host.language];
  const help = next.clock !== "off" && (tuxSide(next) ? words.clockAgainstTux : words.clockHelp);
  return [field("clock", { values: [...new Set([...CLOCKS, next.clock])] }), helpText(help)];
}
