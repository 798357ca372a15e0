/** What fits a projected board. */
const ROOM = 18;

/** A long name is cut to its first and last words, with as much more as it takes to tell two players apart. */
export function shortNames(names: string[]): string[] {
  const forms = names.map((name) => {
    const words = name.split(" ");
    const isShort = name.length <= ROOM || words.length < 3 || /\d/.test(name);
    return isShort
      ? [name]
      : [`${words[0]} ${words[words.length - 1]}`, `${words[0]} ${words[1]} ${words[words.length - 1]}`];
  });
  const all = forms.flat();
  return names.map((name, id) => forms[id]?.find((form) => all.indexOf(form) === all.lastIndexOf(form)) ?? name);
}
