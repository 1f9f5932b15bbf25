import {
  Failure,
  isBlank,
  type Meter,
  PAUSE,
  quoteName,
  quoteNameIfNeeded,
  quoteValue,
  type Task,
} from "@sandshell/bashkit-base";
import type { Context, Input, Output } from "@sandshell/bashkit-core";

export const ZERO_TERMINATED = { short: "z", help: "lines end with NUL, not newline" } as const;

export const terminatorOf = (options: { readonly zeroTerminated?: true }): string =>
  options.zeroTerminated ? "\0" : "\n";

/** A newline is a blank too, within a line that ends with NUL. */
export const separatesFields = (code: number): boolean => isBlank(code) || code === 10;

/** How head, tail and their like word an input that fails. */
export function describeTrouble(name: string, stage: "open" | "read"): string {
  const quoted = quoteName(displayName(name));
  return stage === "open" ? `cannot open ${quoted} for reading` : `error reading ${quoted}`;
}

export const displayName = (name: string): string => (name === "-" ? "standard input" : name);

/** Copies all that is left of an input. */
export function* copy(input: Input, output: Output): Task<void> {
  for (let chunk = yield* input.read(); chunk; chunk = yield* input.read()) yield* output.write(chunk);
}

/** Prints each chunk as `convert` changes it, byte by byte. At the end it is given "". */
export function* convertChunks(ctx: Context, input: Input, convert: (chunk: string) => string): Task<void> {
  for (let chunk = yield* input.read(); chunk; chunk = yield* input.read()) {
    yield* ctx.write(convert(chunk));
    if (ctx.meter.step(chunk.length >> 4)) yield PAUSE;
  }
  yield* ctx.write(convert(""));
}

const CUT_CHARACTER = /(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;

/** Where a UTF-8 character starts whose last bytes the text lacks, or -1. */
export const cutCharacterAt = (text: string): number => text.search(CUT_CHARACTER);

/** The next chunk, made longer where it would end within a character; "" at the end. */
export function* readWholeChars(input: Input): Task<string> {
  let chunk = yield* input.read();
  while (cutCharacterAt(chunk.slice(-3)) >= 0) {
    const next = yield* input.read(1);
    if (next < "\x80" || next > "\xbf") {
      input.unread(next);
      break;
    }
    chunk += next;
  }
  return chunk;
}

/** For a command that cannot go on without this input. */
export const openOrFail = (ctx: Context, name: string): Task<Input> =>
  ctx.require(ctx.openInput(name), () => quoteNameIfNeeded(name));

/** The value of a `-t` option: one byte, or `\0`. */
export function parseSeparatorByte(text: string, noun: string): string {
  if (text.length > 1 && text !== "\\0") throw new Failure(`multi-character ${noun} ${quoteValue(text)}`);
  return text.length > 1 ? "\0" : text;
}

/** The most that a byte costs once it is a string of its own, with its place in an array. */
const PIECE_BYTES = 64;

/** Call this before taking a line apart in one go, which cannot pause. */
export const admitPieces = (meter: Meter, line: string): void => meter.admit(line.length * PIECE_BYTES);
