// The names of profiles.
import { pupils, shell } from "../../generated/words.ts";
import { LANGUAGES } from "../../i18n/index.ts";
import { isSameName, LONGEST_NAME } from "../../storage/roster.ts";

export const tidy = (typed: string): string =>
  typed
    .replace(/[\s\p{Cc}\u200b\ufeff]+/gu, " ")
    .trim()
    .normalize();

export const firstNameOf = (name: string): string => name.split(" ")[0] as string;

export const isSameFirstName = (one: string, other: string): boolean =>
  isSameName(firstNameOf(one), firstNameOf(other));

/** In any language, since each pupil has their own. */
export const isGuestName = (name: string): boolean =>
  LANGUAGES.some((language) => isSameName(shell[language].guest, name));

/** The name of a child who typed none, such as "Fox 2". */
export const isAnimalName = (name: string): boolean =>
  LANGUAGES.some((language) => Object.values(pupils[language].animals).includes(name.replace(/ \d+$/, "")));

/** "Fox", then "Fox 2". A long name makes room for its number. */
export function numbered(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${name.slice(0, LONGEST_NAME - 4)} ${number}`;
  return free;
}
