// Numbers and texts, packed into digits and small letters, which no chat program changes.

const BITS_A_CHARACTER = 5;
const LONGEST_NUMBER = 32;
const UTF8 = new TextDecoder();

const bitsOf = (number: number, width: number): string => number.toString(2).padStart(width, "0");

const FNV_START = 0x811c9dc5;
const fnvStep = (hash: number, bit: number): number => Math.imul(hash ^ bit, 0x01000193);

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

  /** An id is already in the code's own characters. One that is absent takes a bit. */
  id(id: string): void {
    this.fixed(Number(id !== ""), 1);
    for (const character of id) this.fixed(Number.parseInt(character, 32), BITS_A_CHARACTER);
  }

  /** Vouches for everything so far, with the top of its FNV-1a hash. */
  check(width: number): void {
    let hash = FNV_START;
    for (const bit of this.#bits) hash = fnvStep(hash, Number(bit));
    this.fixed(hash >>> (32 - width), width);
  }

  toString(): string {
    return this.#bits.replace(/.{1,5}/g, (bits) => Number.parseInt(bits.padEnd(BITS_A_CHARACTER, "0"), 2).toString(32));
  }
}

/** Reads what a `BitWriter` wrote, and no further. Throws a `RangeError` if that is cut short or changed. */
export class BitReader {
  readonly #digits: number[];
  #index = 0;
  #hash = FNV_START;

  constructor(characters: string) {
    this.#digits = [...characters].map((each) => Number.parseInt(each, 32));
  }

  fixed(width: number): number {
    let number = 0;
    for (const end = this.#index + width; this.#index < end; this.#index++) {
      const digit = this.#digits[Math.floor(this.#index / BITS_A_CHARACTER)];
      if (digit === undefined) throw new RangeError("cut short");
      const bit = (digit >> (BITS_A_CHARACTER - 1 - (this.#index % BITS_A_CHARACTER))) & 1;
      this.#hash = fnvStep(this.#hash, bit);
      number = 2 * number + bit;
    }
    return number;
  }

  number(most = 2 ** LONGEST_NUMBER): number {
    let zeros = 0;
    while (!this.fixed(1)) if (++zeros > LONGEST_NUMBER) throw new RangeError("too large");
    const number = 2 ** zeros + this.fixed(zeros) - 1;
    if (number > most) throw new RangeError("too large");
    return number;
  }

  id(length: number): string {
    if (!this.fixed(1)) return "";
    return this.fixed(BITS_A_CHARACTER * length)
      .toString(32)
      .padStart(length, "0");
  }

  list<T>(most: number, read: () => T): T[] {
    return Array.from({ length: this.number(most) }, read);
  }

  /** `longest` is in UTF-16 units, none of which takes more than three bytes. */
  text(longest: number): string {
    const text = UTF8.decode(new Uint8Array(this.list(3 * longest, () => this.fixed(8))));
    if (text.length > longest) throw new RangeError("too long");
    return text;
  }

  check(width: number): void {
    const expected = this.#hash >>> (32 - width);
    if (this.fixed(width) !== expected) throw new RangeError("changed");
  }
}
