// The classes that a teacher keeps on this device, each under `class:<id>`.
import type { Format, Store } from "../../storage/store.ts";

interface SchoolClass {
  name: string;
  pupils: { name: string }[];
}

const CLASS: Format<SchoolClass> = {
  version: 1,
  read(data) {
    const stored = data as SchoolClass;
    return [stored, ...stored.pupils].every(({ name }) => typeof name === "string") ? stored : undefined;
  },
};

/** Each class's name and its pupils' names, in the order of the classes' names. */
export function classLists(store: Store): { name: string; pupils: string[] }[] {
  return store
    .keys("class:")
    .flatMap((key) => store.read(key, CLASS) ?? [])
    .map(({ name, pupils }) => ({ name, pupils: pupils.map((pupil) => pupil.name) }))
    .sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
}
