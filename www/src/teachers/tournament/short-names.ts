/** What fits a projected board. */
const ROOM = 18;

/** A long name is cut to its first and last words. Of two Marias each keeps her second too, as the class calls her. */
export function shortNames(names: string[]): string[] {
  const isAlone = (text: string | undefined, all: unknown[]) => all.indexOf(text) === all.lastIndexOf(text);
  const firsts = names.map((name) => name.split(" ")[0]);
  const short = names.map((name) => {
    const words = name.split(" ");
    if (name.length <= ROOM || words.length < 3 || /\d/.test(name)) return name;
    return [...words.slice(0, isAlone(words[0], firsts) ? 1 : 2), words.pop()].join(" ");
  });
  return short.map((name, id) => (isAlone(name, short) ? name : (names[id] as string)));
}
