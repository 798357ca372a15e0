declare module "js-lzma" {
  interface Source {
    readByte(): number | undefined;
  }
  const lzma: {
    /** Stops once it has written `size` bytes, or a few more. */
    decompress(properties: Source, data: Source, target: { writeByte(byte: number): void }, size: number): void;
  };
  export default lzma;
}
