// The aids that a pupil can switch on. They start off, and work only where the teacher allows them.
import type { Settings } from "../settings/table.ts";
import type { Format, Store } from "./store.ts";

const OPTIONAL_AIDS = ["landing", "danger"] as const;
export type OptionalAid = (typeof OPTIONAL_AIDS)[number];

const KEY = "aids";
const SWITCHED_ON: Format<OptionalAid[]> = {
  version: 1,
  read: (data) => (Array.isArray(data) ? OPTIONAL_AIDS.filter((aid) => data.includes(aid)) : undefined),
};

export function offeredAids({ aids }: Settings): OptionalAid[] {
  return OPTIONAL_AIDS.filter((aid) => aids.includes(aid));
}

export function chosenAids(store: Store): OptionalAid[] {
  return store.read(KEY, SWITCHED_ON) ?? [];
}

export function switchAid(store: Store, aid: OptionalAid, isOn: boolean): void {
  const others = chosenAids(store).filter((each) => each !== aid);
  store.write(KEY, SWITCHED_ON, isOn ? [...others, aid] : others);
}
