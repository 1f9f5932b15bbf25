import { fromBytes, toBytes } from "@sandshell/bashkit-base";

const PAGE_SIZE = 65_536;
/** Up to here, a loop is quicker than converting to an array. */
const SHORT_TEXT = 256;

/** jq's memory, read and written as C does. */
export class Memory {
  bytes: Uint8Array;
  private words: Int32Array;

  constructor(private readonly memory: WebAssembly.Memory) {
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
  }

  get size(): number {
    return this.bytes.length;
  }

  grow(bytes: number): void {
    this.memory.grow(Math.ceil(bytes / PAGE_SIZE));
    this.bytes = new Uint8Array(this.memory.buffer);
    this.words = new Int32Array(this.memory.buffer);
  }

  /** An `int` or a pointer: element `index` of the array at `address`. */
  word(address: number, index = 0): number {
    return this.words[(address >>> 2) + index]!;
  }

  setWord(address: number, value: number): void {
    this.words[address >>> 2] = value;
  }

  setWords(address: number, values: readonly number[]): void {
    for (let index = 0; index < values.length; index++) this.words[(address >>> 2) + index] = values[index]!;
  }

  text(address: number, length: number): string {
    return fromBytes(this.bytes.subarray(address, address + length));
  }

  cString(address: number): string {
    return this.text(address, this.bytes.indexOf(0, address) - address);
  }

  setText(address: number, text: string): void {
    const { bytes } = this;
    if (text.length > SHORT_TEXT) bytes.set(toBytes(text), address);
    else for (let at = 0; at < text.length; at++) bytes[address + at] = text.charCodeAt(at);
  }

  /** Lays out texts one after another from `address`, and a pointer to each in `table`, as for `argv`. */
  setTexts(table: number, address: number, texts: readonly string[]): void {
    let at = address;
    for (const [index, text] of texts.entries()) {
      this.setWord(table + 4 * index, at);
      this.setText(at, text);
      at += text.length;
    }
  }
}

export const sizeOf = (texts: readonly string[]): number => texts.reduce((size, text) => size + text.length, 0);
