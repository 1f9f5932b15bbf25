import { unavailable } from "../errors.ts";
import { host, toUtf8 } from "../host.ts";
import { Buffer, bytesOf } from "../library/buffer.ts";

export class TextEncoder {
  get encoding(): string {
    return "utf-8";
  }

  encode(text = ""): Uint8Array {
    return toUtf8(`${text}`);
  }

  encodeInto(text: string, target: Uint8Array): TextEncoderEncodeIntoResult {
    const bytes = Buffer.from(target.buffer, target.byteOffset, target.length);
    const written = bytes.write(text);
    return { read: bytes.toString("utf8", 0, written).length, written };
  }
}

export class TextDecoder {
  readonly encoding: string;
  readonly fatal: boolean;
  readonly ignoreBOM: boolean;
  /** The start of a character that the next chunk will finish. */
  #unfinished: Uint8Array = new Uint8Array();
  #hasBegun = false;

  constructor(label = "utf-8", { fatal = false, ignoreBOM = false }: TextDecoderOptions = {}) {
    this.encoding = host.encodingOf(label);
    this.fatal = fatal;
    this.ignoreBOM = ignoreBOM;
  }

  decode(input: ArrayBuffer | ArrayBufferView = new Uint8Array(), { stream = false }: TextDecodeOptions = {}): string {
    if (stream && this.encoding !== "utf-8") throw unavailable(`Decoding ${this.encoding} as a stream`);
    const bytes = Buffer.concat([this.#unfinished, bytesOf(input, "input")]);
    const end = stream ? endOfWhole(bytes) : bytes.length;
    const options = { fatal: this.fatal, ignoreBOM: this.ignoreBOM || this.#hasBegun };
    this.#unfinished = bytes.subarray(end);
    this.#hasBegun = stream && (this.#hasBegun || end > 0);
    return host.decodeText(bytes.subarray(0, end), this.encoding, options);
  }
}

/** Where the last whole character of some UTF-8 ends. */
function endOfWhole(bytes: Uint8Array): number {
  for (let back = 1; back <= Math.min(3, bytes.length); back++) {
    const leadingOnes = Math.clz32(~(bytes[bytes.length - back]! << 24));
    if (leadingOnes !== 1) return leadingOnes > back ? bytes.length - back : bytes.length;
  }
  return bytes.length;
}

export function btoa(text: string): string {
  if (/[^\0-\xff]/.test(text)) throw new DOMException("Invalid character", "InvalidCharacterError");
  return Buffer.from(`${text}`, "latin1").toString("base64");
}

export function atob(base64: string): string {
  const digits = `${base64}`.replace(/[ \t\n\f\r]/g, "").replace(/==?$/, "");
  if (/[^A-Za-z0-9+/]/.test(digits) || digits.length % 4 === 1)
    throw new DOMException("Invalid character", "InvalidCharacterError");
  return Buffer.from(digits, "base64").toString("latin1");
}
