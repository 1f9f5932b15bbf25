import {
  append,
  compareBytes,
  detach,
  finish,
  type Meter,
  PAUSE,
  type Regex,
  type Task,
  toLowerCase,
} from "@sandshell/bashkit-base";
import type { Context, Output } from "@sandshell/bashkit-core";
import { Fatal } from "../errors.ts";
import { MainInput } from "../io/main-input.ts";
import { Streams } from "../io/streams.ts";
import { checkRegexEscapes } from "../syntax/escapes.ts";
import type { SpecialPattern } from "../syntax/tree.ts";
import { type AwkArray, Cell, keyOf, type Reference } from "./array.ts";
import type { Key } from "./array-order.ts";
import { Characters } from "./characters.ts";
import { HALT, type Instruction, type Program } from "./instruction.ts";
import { parseNumber } from "./numbers.ts";
import { formatNumber } from "./printf.ts";
import type { RandomNumbers } from "./random.ts";
import { InputRecord } from "./record.ts";
import { globalReference, Settings } from "./settings.ts";
import { CallStack } from "./stack.ts";
import { Pattern, type Scalar, toNumber } from "./values.ts";
import { createGlobals, Slot } from "./variables.ts";

export type Phase = SpecialPattern | "main" | "sort";

/** Steps between visits to the meter. */
const TANK = 2000;
/** How far one instruction may overspend before the meter hears of it. */
const OVERDRAFT = 20_000;
/** Texts shorter than this need no check for room. */
const SMALL_TEXT = 4096;
/** Just under the longest string that V8 allows. */
const LONGEST_TEXT = 500 * 2 ** 20;
/** The total length of the dynamic regexes that stay compiled. */
const PATTERN_CACHE_BYTES = 32_768;

/** The state of one run of a program. */
export class Runtime {
  /** The instruction being run. */
  at: Instruction = HALT;
  fuel = TANK;
  phase: Phase = "BEGIN";
  status = 0;
  readonly meter: Meter;
  readonly stack: CallStack;
  readonly globals: Cell[];
  readonly settings: Settings;
  readonly record: InputRecord;
  readonly characters: Characters;
  readonly input: MainInput;
  readonly streams: Streams;
  /** Standard output, or the file being edited in place. */
  output: Output;
  random: RandomNumbers | undefined = undefined;
  /** The bytes of text made since the last checkpoint, which may all be in use still. */
  private fresh = 0;
  private warnings: string[] = [];
  private patterns: Map<string, Pattern> | undefined = undefined;
  private patternBytes = 0;
  private unmentioned: Map<string, Cell> | undefined = undefined;
  private warnedOnce: Set<string> | undefined = undefined;

  constructor(
    readonly ctx: Context,
    readonly program: Program,
    readonly operands: readonly string[],
    /** Whether each byte is a character. */
    readonly bytes: boolean,
  ) {
    this.meter = ctx.meter;
    this.output = ctx.stdout;
    this.stack = new CallStack(ctx.meter);
    this.globals = createGlobals(ctx, program, operands);
    this.settings = new Settings(this);
    this.record = new InputRecord(this);
    this.characters = new Characters(this);
    this.input = new MainInput(this);
    this.streams = new Streams(this);
  }

  number(value: Scalar): number {
    if (typeof value === "number") return value;
    if (typeof value !== "string") return toNumber(value);
    this.spend(value.length);
    return parseNumber(value);
  }

  text(value: Scalar, numberFormat = this.settings.conversionFormat): string {
    if (typeof value === "string") return value;
    if (typeof value === "number") return formatNumber(this, value, numberFormat);
    return value === null ? "" : value.text;
  }

  key(value: Scalar): Key {
    if (typeof value === "number" && (value | 0) === value) return value | 0;
    const text = this.text(value);
    this.spend(text.length);
    return keyOf(text);
  }

  regex(value: Scalar): Regex {
    const pattern = value instanceof Pattern ? value : this.pattern(this.text(value));
    return pattern.regex(this.settings.ignoreCase, this.bytes);
  }

  separator(value: Scalar): string | Pattern {
    return value instanceof Pattern ? value : this.text(value);
  }

  /** The text as IGNORECASE sees it. */
  fold(text: string): string {
    return this.settings.ignoreCase ? finish(this.characters.changeCase(text, toLowerCase)) : text;
  }

  areEqual(a: string, b: string): boolean {
    if (a.length === b.length) this.spend(a.length);
    return this.fold(a) === this.fold(b);
  }

  compareTexts(a: string, b: string): number {
    this.spend(a.length + b.length);
    return compareBytes(this.fold(a), this.fold(b));
  }

  join(a: string, b: string): string {
    const length = a.length + b.length;
    if (length < SMALL_TEXT) return a + b;
    this.meter.admitText(length);
    this.checkLength(length);
    return append(a, b);
  }

  /** A stored text, with more at its end. */
  extend(text: string, more: string): string {
    this.meter.admitText(text.length + more.length);
    this.checkLength(text.length + more.length);
    return append(text, this.copy(more));
  }

  /** A copy to store: a slice or a rope would keep alive what it was made from, uncharged. */
  copy(text: string): string {
    this.allocate(text.length);
    return detach(text);
  }

  /** Charges for making a text of this size. */
  allocate(bytes: number): void {
    if (bytes >= SMALL_TEXT) {
      this.fresh += bytes;
      this.meter.admitText(bytes);
      this.meter.admit(this.fresh);
      this.checkLength(this.fresh);
    }
    this.spend(bytes);
  }

  /** Charges for reading a text of this size. */
  spend(bytes: number): void {
    this.fuel -= bytes >>> 6;
    if (this.fuel > -OVERDRAFT) return;
    this.meter.step(OVERDRAFT);
    this.fuel = -OVERDRAFT / 2;
  }

  print(text: string): void {
    this.output.add(text);
    if (this.output.isFull) this.fuel = 0;
  }

  set(slot: number, value: Scalar): void {
    this.globals[slot]!.write(value, this.meter);
  }

  /** A global by name, as the command line sets it. One that the program does not mention has no slot. */
  variable(name: string): Reference {
    const slot = this.program.globals.get(name);
    if (slot !== undefined) return globalReference(this, slot);
    this.unmentioned ??= new Map();
    return this.unmentioned.getOrInsertComputed(name, () => new Cell(undefined, undefined));
  }

  /** A built-in array, if the program mentions it. */
  builtInArray(name: "ARGV" | "ENVIRON" | "PROCINFO"): AwkArray | undefined {
    const slot = this.program.globals.get(name);
    return slot === undefined ? undefined : (this.globals[slot]!.value as AwkArray);
  }

  /** It is printed when the instruction is over. */
  warn(message: string): void {
    this.allocate(message.length);
    this.warnings.push(`${this.location()}warning: ${message}`);
    this.fuel = 0;
  }

  /** The start of a message: the line of the program, and the record. */
  location(): string {
    const line = this.at.where && `${this.at.where}: `;
    const count = toNumber(this.globals[Slot.FNR]!.read());
    return count > 0 ? `${line}(FILENAME=${this.text(this.globals[Slot.FILENAME]!.read())} FNR=${count}) ` : line;
  }

  /** Does the waiting that plain code has put off. */
  *checkpoint(): Task<void> {
    const spent = TANK - this.fuel;
    this.fuel = TANK;
    this.fresh = 0;
    for (const warning of this.warnings.splice(0)) yield* this.ctx.warn(warning);
    if (this.output.isFull) yield* this.output.flush();
    if (this.meter.step(spent)) yield PAUSE;
  }

  checkLength(bytes: number): void {
    if (bytes > LONGEST_TEXT) throw new Fatal(`a string would be longer than ${LONGEST_TEXT} bytes`);
  }

  private pattern(text: string): Pattern {
    this.spend(text.length);
    let pattern = this.patterns?.get(text);
    if (pattern) return pattern;
    if (!this.patterns || this.patternBytes > PATTERN_CACHE_BYTES) {
      this.patterns = new Map();
      this.patternBytes = 0;
    }
    this.patternBytes += text.length + 64;
    this.fuel -= 100 + 10 * text.length;
    pattern = new Pattern(this.copy(text));
    checkRegexEscapes(text, (message) => this.warnOnce(message));
    this.patterns.set(pattern.text, pattern);
    return pattern;
  }

  warnOnce(message: string): void {
    this.warnedOnce ??= new Set(this.program.warnings.map((warning) => warning.replace(/^.*?: warning: /, "")));
    if (!this.warnedOnce.has(message)) this.warn(message);
    this.warnedOnce.add(message);
  }
}
