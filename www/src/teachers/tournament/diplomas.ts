// A diploma for each player: a medal for the first three places, and Tux's applause for everyone.

import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import { tux } from "../../board/tux.ts";
import { choice } from "../../widgets/controls.ts";
import { choicesIn, dropdown } from "../common/fields.ts";
import { page } from "../common/page.ts";
import { printButton } from "../common/shell.ts";
import { isFinished } from "./rounds.ts";
import { type Standing, standings } from "./standings.ts";
import { medalOf } from "./standings-view.ts";
import { nameOf, type Tournament } from "./tournament.ts";
import { figure, titleOf, words } from "./workspace.ts";

const RECIPIENTS = ["podium", "everyone", "one"] as const;
const SEED_COLOURS = ["#ec8654", "#a9bf78", "#e4ae68"];

/** `id` is the player, if they are for one. */
const wanted = { recipients: "podium" as (typeof RECIPIENTS)[number], id: -1 };

export function diplomasView(tournament: Tournament): TemplateResult {
  const all = standings(tournament).filter(({ games }) => games > 0);
  const ids = all.map(({ id }) => id);
  const id = ids.includes(wanted.id) ? wanted.id : (ids[0] ?? -1);
  const { recipients } = wanted;
  const shown = all.filter({ podium: medalOf, everyone: Boolean, one: (each: Standing) => each.id === id }[recipients]);
  const choiceOf = choicesIn({ recipients, id }, (changes) => page.set(wanted, changes));
  return html`<section class="card on-screen">
      ${isFinished(tournament) ? nothing : html`<p class="callout">${words.diploma.tooSoon}</p>`}
      ${choice(choiceOf("recipients", words.diploma.forWhom, RECIPIENTS, (each) => words.diploma.recipients[each]))}
      ${recipients === "one" ? dropdown(choiceOf("id", words.name, ids, (each) => nameOf(tournament, each))) : nothing}
      <div class="buttons">${printButton()}<small>${words.diploma.sheets(shown.length)}</small></div>
    </section>
    <div class="bar diplomas">${shown.map((standing) => diploma(tournament, standing))}</div>`;
}

function diploma(tournament: Tournament, standing: Standing): TemplateResult {
  const name = nameOf(tournament, standing.id);
  const medalColour = medalOf(standing);
  const points = medalColour ? words.diploma.points(figure(standing.points), standing.points) : nothing;
  return html`<section class="diploma">
    ${BORDER}
    <div>
      <h2>${words.diploma.heading}</h2>
      <p>${words.diploma.awardedTo}</p>
      <p class="recipient ${name.length > 30 ? "long" : ""}" translate="no">${name}</p>
      <p class="merit">${medalColour ? words.diploma.forPlace(standing.place) : words.diploma.forPlaying}</p>
      <p class="occasion">${titleOf(tournament)}</p>
      <p>${points}</p>
      <div class="row emblem">${medalColour ? medal(standing.place, medalColour) : nothing}${tux("cheering")}</div>
      <div class="signing">
        <p>${new Date(tournament.lastPlayed ?? tournament.created).toLocaleDateString(page.language, { dateStyle: "long" })}</p>
        <p class="signature">${words.diploma.signature}</p>
      </div>
    </div>
  </section>`;
}

/** A ring of seeds between two lines, in millimetres. Drawn, not a background, so that every printer prints it. */
const BORDER = (() => {
  const along = (count: number, length: number) => Array.from({ length: count }, (_, at) => (at * length) / count);
  const places = [
    ...along(16, 168).map((step) => [7 + step, 7]),
    ...along(24, 246).map((step) => [175, 7 + step]),
    ...along(16, 168).map((step) => [175 - step, 253]),
    ...along(24, 246).map((step) => [7, 253 - step]),
  ];
  const seeds = places.map(
    ([x, y], index) => svg`<g transform="translate(${x} ${y}) rotate(${index % 2 ? 35 : -35})">
      <ellipse rx="3.5" ry="2.6" fill=${SEED_COLOURS[index % SEED_COLOURS.length]} />
      <path d="M-2-.5q.6-1 1.8-1.1" fill="none" stroke="#fff" stroke-width=".6" stroke-linecap="round" />
    </g>`,
  );
  return html`<svg viewBox="0 0 182 260" aria-hidden="true">
    <rect x="1" y="1" width="180" height="258" rx="7" fill="none" stroke="#7c461f" stroke-width="1.2" />
    <rect x="13" y="13" width="156" height="234" rx="3" fill="none" stroke="#c5823f" stroke-width=".5" />
    ${seeds}
  </svg>`;
})();

function medal(place: number, colour: string): TemplateResult {
  const petal = (_: unknown, index: number) =>
    svg`<ellipse cy="-36" rx="7.5" ry="10" fill=${colour} transform="rotate(${index * 22.5})" />`;
  return html`<svg viewBox="-60 -52 120 140" aria-hidden="true">
    <path d="M-24 20l-16 56 18-7 12 15L4 26z" fill="#a8441c" /><path d="M24 20l16 56-18-7-12 15L-4 26z" fill="#24568f" />
    ${Array.from({ length: 16 }, petal)}
    <circle r="36" fill=${colour} /><circle r="30" fill="#fff6" stroke="#fff" stroke-width="2" />
    <text y="14" text-anchor="middle" font-size="44" font-weight="700" fill="#33261b">${place}</text>
  </svg>`;
}
