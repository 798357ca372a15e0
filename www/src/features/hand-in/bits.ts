// Numbers and texts, packed into digits and small letters, which no chat program changes.

const BITS_A_CHARACTER = 5;
const LONGEST_NUMBER = 32;

const bitsOf = (number: number, width: number): string => number.toString(2).padStart(width, "0");

/** The top of an FNV-1a hash. */
function checksum(bits: string, width: number): string {
  let hash = 0x811c9dc5;
  for (const bit of bits) hash = Math.imul(hash ^ Number(bit), 0x01000193);
  return bitsOf(hash >>> (32 - width), width);
}

export class BitWriter {
  #bits = "";

  fixed(number: number, width: number): void {
    this.#bits += bitsOf(number, width);
  }

  /** Elias's gamma code, from 0: the smaller, the shorter. */
  number(number: number): void {
    this.fixed(number + 1, 2 * bitsOf(number + 1, 0).length - 1);
  }

  list<T>(items: readonly T[], write: (item: T) => void): void {
    this.number(items.length);
    items.forEach(write);
  }

  text(text: string): void {
    this.list([...new TextEncoder().encode(text)], (byte) => this.fixed(byte, 8));
  }

  /** Vouches for everything so far. */
  check(width: number): void {
    this.#bits += checksum(this.#bits, width);
  }

  toString(): string {
    return this.#bits.replace(/.{1,5}/g, (bits) => Number.parseInt(bits.padEnd(BITS_A_CHARACTER, "0"), 2).toString(32));
  }
}

/** Reads what a `BitWriter` wrote, and no further. Throws a `RangeError` if that is cut short or changed. */
export class BitReader {
  readonly #bits: string;
  #place = 0;

  constructor(characters: string) {
    this.#bits = characters.replace(/./g, (each) => bitsOf(Number.parseInt(each, 32), BITS_A_CHARACTER));
  }

  fixed(width: number): number {
    this.#place += width;
    if (this.#place > this.#bits.length) throw new RangeError("cut short");
    return Number.parseInt(this.#bits.slice(this.#place - width, this.#place), 2);
  }

  number(most = 2 ** LONGEST_NUMBER): number {
    let zeros = 0;
    while (!this.fixed(1)) if (++zeros > LONGEST_NUMBER) throw new RangeError("too large");
    this.#place--;
    const number = this.fixed(zeros + 1) - 1;
    if (number > most) throw new RangeError("too large");
    return number;
  }

  list<T>(most: number, read: () => T): T[] {
    return Array.from({ length: this.number(most) }, read);
  }

  /** `longest` is in UTF-16 units, none of which takes more than three bytes. */
  text(longest: number): string {
    const text = new TextDecoder().decode(new Uint8Array(this.list(3 * longest, () => this.fixed(8))));
    if (text.length > longest) throw new RangeError("too long");
    return text;
  }

  check(width: number): void {
    const expected = checksum(this.#bits.slice(0, this.#place), width);
    if (bitsOf(this.fixed(width), width) !== expected) throw new RangeError("changed");
  }
}
