// Ways to write bytes as text. Each turns a group of so many bytes into so many characters.
import { Failure, fromBytes, toBytes } from "@sandshell/bashkit-base";

export interface Encoding {
  readonly groupBytes: number;
  readonly groupChars: number;
  /** Matches each character that is not a digit of this encoding. */
  readonly nonDigits: RegExp;
  /** A short last group is not padded. */
  encode(bytes: string): string;
  /** Takes digits only. Those of a short last group give as many whole bytes as they hold. */
  decode(digits: string): string;
}

const Z85_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&<>()[]{}@%$#";

const BASE64: Encoding = {
  groupBytes: 3,
  groupChars: 4,
  nonDigits: /[^A-Za-z0-9+/]/g,
  encode: (bytes) => btoa(bytes).slice(0, Math.ceil((bytes.length * 4) / 3)),
  decode: (digits) => atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits),
};

export const ENCODINGS = {
  base64: BASE64,
  base64url: {
    ...BASE64,
    nonDigits: /[^A-Za-z0-9_-]/g,
    encode: (bytes): string => BASE64.encode(bytes).replaceAll("+", "-").replaceAll("/", "_"),
    decode: (digits): string => BASE64.decode(digits.replaceAll("-", "+").replaceAll("_", "/")),
  },
  base32: bitEncoding("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", 5, /[^A-Z2-7]/g),
  base32hex: bitEncoding("0123456789ABCDEFGHIJKLMNOPQRSTUV", 5, /[^0-9A-V]/g),
  base16: bitEncoding("0123456789ABCDEF", 1, /[^0-9A-F]/g),
  base2msbf: bitEncoding("01", 1, /[^01]/g),
  base2lsbf: lowBitFirst(bitEncoding("01", 1, /[^01]/g)),
  z85: { groupBytes: 4, groupChars: 5, nonDigits: /[^!#-&(-+\--:<-[\]^a-{}]/g, encode: toZ85, decode: fromZ85 },
} as const satisfies Record<string, Encoding>;

function bitEncoding(alphabet: string, groupBytes: number, nonDigits: RegExp): Encoding {
  const bits = Math.log2(alphabet.length);
  return {
    groupBytes,
    groupChars: (groupBytes * 8) / bits,
    nonDigits,
    encode(bytes): string {
      const values = regroup(toBytes(`${bytes}\0`), 8, bits).subarray(0, Math.ceil((bytes.length * 8) / bits));
      for (let at = 0; at < values.length; at++) values[at] = alphabet.charCodeAt(values[at]!);
      return fromBytes(values);
    },
    decode(digits): string {
      const valueByCode = new Uint8Array(128);
      for (let value = 0; value < alphabet.length; value++) valueByCode[alphabet.charCodeAt(value)] = value;
      const values = toBytes(digits);
      for (let at = 0; at < values.length; at++) values[at] = valueByCode[values[at]!]!;
      return fromBytes(regroup(values, bits, 8));
    },
  };
}

/** Cuts a stream of bits into values of another width, dropping what is left over. */
function regroup(values: Uint8Array, fromBits: number, toBits: number): Uint8Array {
  const result = new Uint8Array(Math.floor((values.length * fromBits) / toBits));
  const mask = (1 << toBits) - 1;
  for (let read = 0, written = 0, pool = 0, pooled = 0; read < values.length; read++) {
    pool = (pool << fromBits) | values[read]!;
    for (pooled += fromBits; pooled >= toBits; pooled -= toBits) result[written++] = (pool >> (pooled - toBits)) & mask;
  }
  return result;
}

function lowBitFirst(binary: Encoding): Encoding {
  const mirror = (digits: string): string => {
    const source = toBytes(digits.slice(0, digits.length & ~7));
    return fromBytes(source.map((_, at) => source[at ^ 7]!));
  };
  return {
    ...binary,
    encode: (bytes) => mirror(binary.encode(bytes)),
    decode: (digits) => binary.decode(mirror(digits)),
  };
}

function toZ85(bytes: string): string {
  if (bytes.length % 4 !== 0) throw new Failure("invalid input (length must be multiple of 4 characters)");
  const words = new DataView(toBytes(bytes).buffer);
  const digits = new Uint8Array((bytes.length / 4) * 5);
  for (let group = 0; group < bytes.length / 4; group++) {
    for (let place = 4, word = words.getUint32(group * 4); place >= 0; place--, word = Math.floor(word / 85))
      digits[group * 5 + place] = Z85_DIGITS.charCodeAt(word % 85);
  }
  return fromBytes(digits);
}

function fromZ85(digits: string): string {
  const groups = Math.floor(digits.length / 5);
  const words = new DataView(new ArrayBuffer(groups * 4));
  for (let group = 0; group < groups; group++) {
    let word = 0;
    for (let place = 0; place < 5; place++) word = word * 85 + Z85_DIGITS.indexOf(digits[group * 5 + place]!);
    if (word >= 2 ** 32) throw new Failure("invalid input");
    words.setUint32(group * 4, word);
  }
  return fromBytes(new Uint8Array(words.buffer));
}
