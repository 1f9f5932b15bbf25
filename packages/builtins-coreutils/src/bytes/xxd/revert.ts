// `xxd -r`: from a dump back to bytes.
import { Failure, fromBytes, type Task } from "@sandshell/bashkit-base";
import { CHUNK_SIZE, type Context, type Input, type Output, RegularFile } from "@sandshell/bashkit-core";

/** The most characters that may come between digits before the rest of the line is taken for a comment. */
const MAX_GAP = 2;
/** Far more than the digits of the widest line. */
const MAX_LINE_LENGTH = 4096;

/** `columns` is undefined for a plain dump, which has no offsets. `shift` is added to each offset. */
export function revert(
  ctx: Context,
  input: Input,
  output: Output,
  columns: number | undefined,
  shift: number,
): Task<void> {
  const target = new Target(output);
  return columns === undefined
    ? revertPlain(ctx, input, target, shift)
    : revertLines(ctx, input, target, columns, shift);
}

function* revertPlain(ctx: Context, input: Input, target: Target, shift: number): Task<void> {
  const reader = new PairReader();
  let position = shift;
  for (let chunk = yield* input.read(); chunk; chunk = yield* input.read()) {
    ctx.meter.step(chunk.length >> 3);
    const bytes = reader.readPlain(chunk);
    yield* target.writeAt(position, bytes);
    position += bytes.length;
  }
}

function* revertLines(ctx: Context, input: Input, target: Target, columns: number, shift: number): Task<void> {
  for (let line = yield* input.readLine(); line !== undefined; line = yield* input.readLine()) {
    const [, offset, rest = ""] = /([\da-fA-F]+)[^\da-fA-F](.*)/s.exec(line.slice(0, MAX_LINE_LENGTH)) ?? [];
    ctx.meter.step(10 + (rest.length >> 3));
    if (offset) yield* target.writeAt(Number.parseInt(offset, 16) + shift, new PairReader(1).readLine(rest, columns));
  }
}

class PairReader {
  private readonly bytes: number[] = [];
  private high = -1;

  /** `gap` counts the characters since the last digit. Any number may come before the first digit of a plain dump. */
  constructor(private gap = Number.NEGATIVE_INFINITY) {}

  readLine(text: string, limit: number): string {
    for (let at = 0; at < text.length && this.bytes.length < limit && this.gap <= MAX_GAP; at++)
      this.take(text.charCodeAt(at));
    return this.drain();
  }

  /** White space counts for nothing, even inside a pair. */
  readPlain(text: string): string {
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const inComment = this.gap > MAX_GAP;
      if (inComment && code === 10) this.gap = Number.NEGATIVE_INFINITY;
      else if (!inComment && code !== 10 && code !== 13 && code !== 32 && code !== 9) this.take(code);
    }
    return this.drain();
  }

  private take(code: number): void {
    const digit = digitOf(code);
    const completes = digit >= 0 && this.high >= 0;
    if (completes) this.bytes.push(this.high * 16 + digit);
    this.high = completes ? -1 : digit;
    this.gap = completes ? 1 : digit >= 0 ? 0 : this.gap + 1;
  }

  private drain(): string {
    return fromBytes(new Uint8Array(this.bytes.splice(0)));
  }
}

function digitOf(code: number): number {
  if (code >= 48 && code <= 57) return code - 48;
  const letter = code | 32;
  return letter >= 97 && letter <= 102 ? letter - 87 : -1;
}

/** An output that seeks where it can, and otherwise fills gaps with zeros. */
class Target {
  private position = 0;

  constructor(private readonly output: Output) {}

  *writeAt(position: number, bytes: string): Task<void> {
    if (position !== this.position) yield* this.move(position - this.position);
    this.position = position + bytes.length;
    yield* this.output.write(bytes);
  }

  private *move(distance: number): Task<void> {
    const { output } = this;
    const { file } = output;
    yield* output.flush();
    if (file instanceof RegularFile && file.offset + distance >= 0) file.offset += distance;
    else if (distance < 0) throw new Failure("Sorry, cannot seek backwards.", 5);
    else
      for (let left = distance; left > 0; left -= CHUNK_SIZE)
        yield* output.write("\0".repeat(Math.min(left, CHUNK_SIZE)));
  }
}
