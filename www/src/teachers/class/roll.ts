// Who is in a class: the teacher's list and decisions, and the senders that neither accounts for.
import { LONGEST_NAME, nameKey } from "../common/names.ts";
import type { Sender } from "./sender.ts";

/** What the teacher has said of one pupil. */
export interface Entry {
  name: string;
  /** The senders that the teacher has said are this pupil. */
  badges?: number[];
  /** It came from a rename or a merge, so nothing says that the class has only one child of that name. */
  isUnlisted?: true;
}

export interface ClassPupil {
  /** No two in a class have the same. */
  name: string;
  senders: Sender[];
  entry?: Entry;
  /** Set while the teacher has yet to say who this is: the names of the likeliest pupils. */
  maybe?: string[];
}

const wordsOf = (name: string): string[] => nameKey(name).match(/[\p{L}\p{N}]+/gu) ?? [name];

/** "ines" and "Inês C." both fit "Inês Maria Costa". */
function fits(short: string[], full: string[]): boolean {
  return short[0] === full[0] && short.slice(1).every((word) => full.slice(1).some((each) => each.startsWith(word)));
}

/** "Isa" may be "Isabella Rocha", and "Luiza" may be "Maria Luíza Freitas". Only the teacher can say. */
const mayBeShortFor = ([word = ""]: string[], full: string[]): boolean => full.some((each) => each.startsWith(word));

export function freeName(name: string, taken: readonly { name: string }[]): string {
  const keys = new Set(taken.map((each) => nameKey(each.name)));
  let free = name;
  for (let number = 2; keys.has(nameKey(free)); number++) free = `${name.slice(0, LONGEST_NAME - 7)} (${number})`;
  return free;
}

/** A sender is the one pupil on the list whose name fits. A name alone never joins two senders. */
export function rollOf(entries: readonly Entry[], senders: readonly Sender[]): ClassPupil[] {
  const placed = new Set<Sender>();
  const known = entries.flatMap((entry) => {
    const own = senders.filter((sender) => entry.badges?.includes(sender.badge) && !placed.has(sender));
    for (const sender of own) placed.add(sender);
    return entry.isUnlisted && own.length === 0 ? [] : { name: entry.name, senders: own, entry };
  });
  const pupils: ClassPupil[] = [...known];
  const words = new Map<ClassPupil, string[]>(known.map((pupil) => [pupil, wordsOf(pupil.name)]));
  const hasList = entries.some(({ isUnlisted }) => !isUnlisted);
  for (const sender of senders.filter((each) => !placed.has(each)).sort((one, other) => one.badge - other.badge)) {
    const own = wordsOf(sender.name);
    const alike = [...words].filter(([, each]) => fits(own, each) || fits(each, own)).map(([pupil]) => pupil);
    const [only, another] = alike.filter(({ entry }) => entry);
    if (only && !another && !only.entry?.isUnlisted && fits(own, words.get(only) ?? [])) {
      only.senders.push(sender);
      continue;
    }
    const likely =
      alike.length > 0 ? alike : known.filter((each) => hasList && mayBeShortFor(own, words.get(each) ?? []));
    const maybe = hasList || likely.length > 0 ? likely.map(({ name }) => name) : undefined;
    const pupil = { name: alike.length > 0 ? freeName(sender.name, alike) : sender.name, senders: [sender], maybe };
    pupils.push(pupil);
    words.set(pupil, own);
  }
  return pupils.sort((one, other) => BY_NAME.compare(one.name, other.name));
}

/** Without the senders who may be somebody on the class's list under another name, until the teacher says who. */
export function withoutDoubles(pupils: readonly ClassPupil[]): ClassPupil[] {
  const hasList = pupils.some(({ entry }) => entry && !entry.isUnlisted);
  return pupils.filter(({ maybe }) => !(hasList && maybe));
}

export const BY_NAME = new Intl.Collator("pt", { numeric: true });

export const badgesOf = ({ senders }: Pick<ClassPupil, "senders">): number[] => senders.map(({ badge }) => badge);

/** The entries without these pupils'. No other keeps a claim on their senders, nor lingers once it has none. */
export function without(entries: readonly Entry[], ...pupils: Omit<ClassPupil, "name">[]): Entry[] {
  const badges = pupils.flatMap(badgesOf);
  return entries
    .filter(({ name }) => !pupils.some(({ entry }) => entry?.name === name))
    .map((entry) => ({ ...entry, badges: entry.badges?.filter((badge) => !badges.includes(badge)) }))
    .filter(({ isUnlisted, badges }) => !isUnlisted || badges?.length);
}

/** Makes these pupils one, called `name`. Of one pupil, that is a rename. */
export function joined(entries: readonly Entry[], name: string, ...pupils: ClassPupil[]): Entry[] {
  const isListed = pupils.some(({ entry }) => entry && !entry.isUnlisted);
  const others = without(entries, ...pupils);
  const entry = { name: freeName(name, others), badges: pupils.flatMap(badgesOf) };
  return [...others, isListed ? entry : { ...entry, isUnlisted: true }];
}

/** Makes `sender` a pupil of their own. The others are then said to be `pupil`, or the new name would cast doubt on them. */
export function separated(entries: readonly Entry[], pupil: ClassPupil, sender: Sender, name: string): Entry[] {
  const rest = { ...pupil, senders: pupil.senders.filter((each) => each !== sender) };
  return joined(joined(entries, pupil.name, rest), name, { name, senders: [sender] });
}

/** Adds a class list. A pupil whom the teacher had given one of its names becomes that one. */
export function withList(entries: readonly Entry[], names: readonly string[]): Entry[] {
  const listed = names.map((name) => {
    const known = entries.find((entry) => nameKey(entry.name) === nameKey(name));
    return { name, badges: known?.badges };
  });
  const keys = names.map(nameKey);
  return [...entries.filter(({ name }) => !keys.includes(nameKey(name))), ...listed];
}
