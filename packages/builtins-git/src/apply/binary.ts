// The hunks of a binary patch: a zlib stream in base 85, of the whole file or of a delta.
import { ENTRY_BYTES, type Meter, PAUSE, type Task } from "@sandshell/bashkit-base";
import { textSource } from "@sandshell/bashkit-builtins-archive";
import type { PatchSource } from "@sandshell/bashkit-builtins-coreutils";
import { error } from "../errors.ts";
import { pack32 } from "../store/binary.ts";
import { applyDelta } from "../store/delta.ts";
import { expand } from "../store/zlib.ts";

export interface BinaryHunk {
  readonly isDelta: boolean;
  readonly size: number;
  readonly stream: string;
}

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";

export function* readBinaryHunk(source: PatchSource): Task<BinaryHunk | undefined> {
  const [, kind, size] = /^(literal|delta) (\d+)\n/.exec(source.peek()) ?? [];
  if (!kind) return undefined;
  source.next();
  let stream = "";
  for (let line = source.next(); line.length > 1; line = source.next()) {
    // The letters A to z give the line's length, from 1 to 52.
    const length = DIGITS.indexOf(line[0]!) - 9;
    const digits = Array.from(line.slice(1, -1).slice(0, 70), (digit) => DIGITS.indexOf(digit));
    if (length < 1 || digits.includes(-1) || digits.length !== 5 * Math.ceil(length / 4))
      throw error(`corrupt binary patch at line ${source.position}`, 128);
    let bytes = "";
    for (let at = 0; at < digits.length; at += 5)
      bytes += pack32(digits.slice(at, at + 5).reduce((word, digit) => word * 85 + digit));
    source.meter.hold(length + ENTRY_BYTES);
    stream += bytes.slice(0, length);
    if (source.meter.step(30)) yield PAUSE;
  }
  return { isDelta: kind === "delta", size: Number(size), stream };
}

export function* applyBinaryHunk(old: string, { isDelta, size, stream }: BinaryHunk, meter: Meter): Task<string> {
  const data = yield* expand(textSource(stream), meter, size);
  return isDelta ? yield* applyDelta(old, data, meter) : data;
}
