// Numbers and object names as git's files hold them.

export const ID_BYTES = 20;

const HEX = "0123456789abcdef";

export function readId(text: string, at: number): string {
  const codes = new Array<number>(2 * ID_BYTES);
  for (let place = 0; place < ID_BYTES; place++) {
    const byte = text.charCodeAt(at + place);
    codes[2 * place] = HEX.charCodeAt(byte >> 4);
    codes[2 * place + 1] = HEX.charCodeAt(byte & 15);
  }
  return String.fromCharCode(...codes);
}

const digitOf = (code: number): number => (code & 15) + 9 * (code >> 6);

export function packId(id: string): string {
  const bytes: number[] = [];
  for (let at = 0; at < id.length; at += 2)
    bytes.push(16 * digitOf(id.charCodeAt(at)) + digitOf(id.charCodeAt(at + 1)));
  return String.fromCharCode(...bytes);
}

export const read16 = (text: string, at: number): number => (text.charCodeAt(at) << 8) | text.charCodeAt(at + 1);

export const read32 = (text: string, at: number): number => read16(text, at) * 0x10000 + read16(text, at + 2);

export const pack16 = (value: number): string => String.fromCharCode((value >>> 8) & 255, value & 255);

export const pack32 = (value: number): string => pack16(value >>> 16) + pack16(value);

/** Reads numbers of seven bits to a byte. Past the end of the text, every byte is 0. */
export class Cursor {
  constructor(
    readonly text: string,
    public at = 0,
  ) {}

  byte(): number {
    return this.text.charCodeAt(this.at++) || 0;
  }

  /** Least significant bits first. */
  size(): number {
    let value = 0;
    for (let scale = 1, byte = 128; byte & 128 && scale < 2 ** 56; scale *= 128) {
      byte = this.byte();
      value += (byte & 127) * scale;
    }
    return value;
  }

  /** Most significant bits first, with one added for each further byte. */
  distance(): number {
    let value = -1;
    for (let byte = 128; byte & 128 && value < 2 ** 56;) {
      byte = this.byte();
      value = (value + 1) * 128 + (byte & 127);
    }
    return value;
  }
}
