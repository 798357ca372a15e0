// The types of the two elements' attributes, for the DOM and for React, made from the tables of attributes.
import { BOARD_ATTRIBUTES } from "../www/src/element/board-attributes.ts";
import { SETTING_NAMES, SETTINGS, type SettingName } from "../www/src/settings/table.ts";

const NUMBER = "number | string";
/** Where a setting takes more than the values that a form offers, or numbers. */
const WIDER: Partial<Record<SettingName, string>> = { lang: "string", level: NUMBER, seeds: NUMBER };

function typeOf(name: SettingName): string {
  const { values, isList } = SETTINGS[name];
  return WIDER[name] ?? (values && !isList ? values.map((value) => JSON.stringify(value)).join(" | ") : "string");
}

/** React 19 listens for the event that follows `on`, in the same case. */
const LISTENERS = ["move", "gameover", "result"].map((type) => [
  `on${type}`,
  `((event: GlobalEventHandlersEventMap["${type}"]) => void)`,
]);

export const gameTypes = (): string =>
  declare("sementes-game", "SementesGame", [...SETTING_NAMES.map((name) => [name, typeOf(name)]), ...LISTENERS]);

export const boardTypes = (): string =>
  `export interface SementesBoardElement extends HTMLElement {}
${declare(
  "sementes-board",
  "SementesBoard",
  BOARD_ATTRIBUTES.map((name) => [name, name === "move" ? NUMBER : "string"]),
)}`;

function declare(tag: string, name: string, attributes: readonly string[][]): string {
  return `export interface ${name}Attributes {
${attributes.map(([attribute, type]) => `  ${attribute}?: ${type} | undefined;`).join("\n")}
}
declare global {
  interface HTMLElementTagNameMap {
    "${tag}": ${name}Element;
  }
}
// @ts-ignore React need not be installed.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      "${tag}": import("react").DetailedHTMLProps<import("react").HTMLAttributes<${name}Element>, ${name}Element> & ${name}Attributes;
    }
  }
}
`;
}
