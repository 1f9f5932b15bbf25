import { append, DONE, Failure, isReady, PAUSE, stepsFor, type Task } from "@sandshell/bashkit-base";
import { parseDecimal } from "../../arithmetic/int64.ts";
import { Device } from "../../kernel/devices.ts";
import { CHUNK_SIZE, type OpenFile } from "../../kernel/open-file.ts";
import { PipeEnd } from "../../kernel/pipe.ts";
import type { Process } from "../../kernel/process.ts";
import { RegularFile } from "../../kernel/regular-file.ts";
import type { Shell } from "../../state/shell.ts";

/** Enough for most lines. A file pays for each byte read ahead, where a pipe hands over its buffer whole. */
const FIRST_READ = 256;

export interface LineRules {
  /** One byte, or nothing to read on past any. */
  readonly delimiter: string | undefined;
  /** A backslash quotes the next character, and joins lines. */
  readonly escapes?: boolean;
  readonly keepsNul?: boolean;
  readonly maxCharacters?: number;
  /** Each byte counts as a character. */
  readonly bytes?: boolean;
  /** Runs the traps of signals that arrive while it waits. */
  readonly onSignal?: (() => Task<void>) | undefined;
}

/** One line of input, which takes no byte past its end: the rest is for whoever reads next. */
export class Line {
  text = "";
  /** `text` with NUL for each quoted byte, so that none splits it. Undefined if none is quoted. */
  masked: string | undefined = undefined;
  /** False if the input ended first. */
  isWhole = false;
  private characters = 0;
  /** How many bytes the last character may still lack. */
  private lacking = 0;
  private quoting = false;

  constructor(
    private readonly process: Process,
    private readonly file: OpenFile,
    private readonly rules: LineRules,
  ) {}

  read(): Task<void> {
    this.isWhole = this.rules.maxCharacters === 0;
    if (this.isWhole) return DONE;
    const first = this.readChunk();
    if (!isReady(first)) return this.readOn(first);
    return this.absorb(first.value) ? DONE : this.readOn(undefined);
  }

  private *readOn(begun: Task<string> | undefined): Task<void> {
    for (let chunk = begun; !this.absorb(yield* chunk ?? this.readChunk()); chunk = undefined) {
      this.process.admitText(this.text.length);
      if (this.process.step()) yield PAUSE;
    }
  }

  private readChunk(): Task<string> {
    const { file } = this;
    if (this.rules.onSignal && file instanceof PipeEnd && !file.hasInput)
      return this.awaitChunk(file, this.rules.onSignal);
    const paysForEachByte = file instanceof RegularFile || file instanceof Device;
    return file.read(this.process, paysForEachByte ? Math.min(FIRST_READ + this.text.length, CHUNK_SIZE) : CHUNK_SIZE);
  }

  private *awaitChunk(file: PipeEnd, onSignal: () => Task<void>): Task<string> {
    const { process } = this;
    while (!file.hasInput) {
      if (process.pendingSignals.length > 0) yield* onSignal();
      else yield file.pipe.changed.join(process);
    }
    return yield* file.read(process, CHUNK_SIZE);
  }

  /** Tells whether there is no more to read. */
  private absorb(chunk: string): boolean {
    if (chunk === "") return true;
    const used = this.takePlain(chunk) ?? this.takeByBytes(chunk);
    if (used < chunk.length) this.file.unread(chunk.slice(used));
    return this.isWhole;
  }

  /** The usual case, in which nothing but the delimiter is special. */
  private takePlain(chunk: string): number | undefined {
    const { delimiter, escapes, keepsNul, maxCharacters } = this.rules;
    if (delimiter === undefined || maxCharacters !== undefined || this.quoting) return undefined;
    const end = chunk.indexOf(delimiter);
    const piece = end < 0 ? chunk : chunk.slice(0, end);
    if ((escapes && piece.includes("\\")) || (!keepsNul && piece.includes("\0"))) return undefined;
    this.process.step(stepsFor(piece.length));
    this.add(piece, piece);
    this.isWhole = end >= 0;
    return piece.length + Number(this.isWhole);
  }

  private takeByBytes(chunk: string): number {
    const piece = { text: "", masked: "" };
    let at = 0;
    while (at < chunk.length && !this.isWhole) {
      const byte = chunk[at]!;
      if (this.lacking > 0 && (byte < "\x80" || byte > "\xbf")) this.lacking = 0;
      else {
        this.takeByte(byte, piece);
        at++;
      }
      this.isWhole ||= this.characters === this.rules.maxCharacters && this.lacking === 0;
    }
    this.process.step(at >>> 1);
    this.add(piece.text, piece.masked);
    return at;
  }

  private takeByte(byte: string, piece: { text: string; masked: string }): void {
    const { quoting, rules } = this;
    this.quoting = !quoting && byte === "\\" && rules.escapes === true;
    if (this.quoting || (quoting && byte === "\n")) return;
    this.isWhole = byte === rules.delimiter && !quoting;
    if (this.isWhole || byte === "\0") return;
    piece.text += byte;
    piece.masked += quoting ? "\0" : byte;
    if (this.lacking > 0) this.lacking--;
    else {
      this.characters++;
      if (byte >= "\xc2" && !rules.bytes) this.lacking = byte < "\xe0" ? 1 : byte < "\xf0" ? 2 : 3;
    }
  }

  private add(text: string, masked: string): void {
    if (masked !== text) this.masked ??= this.text;
    this.text = this.text === "" ? text : append(this.text, text);
    if (this.masked !== undefined) this.masked = append(this.masked, masked);
  }
}

/** The value of `-d`. */
export const delimiterOf = (option = "\n"): string => option[0] ?? "\0";

/** A number that may not be negative. `what` follows "invalid" in the complaint. */
export function countIn(text: string, what: string): number {
  const count = Number(parseDecimal(text));
  if (!(count >= 0 && count < 2 ** 32)) throw new Failure(`${text}: invalid ${what}`);
  return count;
}

/** The value of `-u`. */
export function descriptorIn(shell: Shell, option: string | undefined): number {
  if (option === undefined) return 0;
  const descriptor = countIn(option, "file descriptor specification");
  if (shell.process.descriptors.find(descriptor)) return descriptor;
  throw new Failure(`${descriptor}: invalid file descriptor: Bad file descriptor`);
}
