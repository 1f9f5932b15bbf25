import { type Meter, stepsFor } from "@sandshell/bashkit-base";
import { BACKSLASH, codeAt, NEWLINE } from "./characters.ts";
import { endOfLine, Lines, startOfLine } from "./lines.ts";
import { endOfName } from "./names.ts";
import { MAX_NESTING, NestingError, ParseError } from "./parse-error.ts";
import type { Respelling, Script, Substitution, Word } from "./tree.ts";

export interface ParserSettings {
  readonly meter: Meter;
  alias(name: string): string | undefined;
  extglob(): boolean;
  posix(): boolean;
  /** Reports a here-document that was left open. */
  warn(message: string, line: number): void;
}

/** A here-document whose body will follow the next newline. */
export interface OpenHereDocument {
  readonly redirect: { readonly operator: "<<" | "<<-"; readonly delimiter: Word; body: Word };
  readonly line: number;
}

/** Text that was put aside to read an alias. */
interface Suspended {
  readonly alias: string;
  readonly text: string;
  position: number;
}

/** What a token or a part of a word adds to the tree and its closures, on average. */
const NODE_BYTES = 256;
const NODES_PER_CHARGE = 256;
const LONG_ALIAS = 4096;

/** The text being parsed, with aliases stacked on top of it, and all else that the readers of one text share. */
export class Input {
  /** The source, or the value of the innermost alias. */
  text: string;
  position = 0;
  hereDocuments: OpenHereDocument[] | undefined = undefined;
  /** Where `((` has proved to open two subshells, so that no enclosing attempt tries arithmetic there again. */
  doubleSubshells: Set<number> | undefined = undefined;
  private respellings: Respelling[] | undefined = undefined;
  private suspended: Suspended[] | undefined = undefined;
  private activeAliases: Set<string> | undefined = undefined;
  readonly script: Script;
  private readonly lines: Lines;
  private depth = 0;
  private nodes = 0;

  constructor(
    private readonly source: string,
    readonly settings: ParserSettings,
    firstLine: number,
    /** Words hold commands, which hold words. This is the way back up to the grammar. */
    readonly readSubstitution: (input: Input) => Substitution,
  ) {
    this.text = source;
    this.script = { length: source.length };
    this.lines = new Lines(source, firstLine);
  }

  /** The next character, after any line continuations. */
  peek(): number {
    for (;;) {
      const code = codeAt(this.text, this.position);
      if (code !== BACKSLASH || codeAt(this.text, this.position + 1) !== NEWLINE) return code;
      this.position += 2;
      this.respell(this.position - 2, "");
    }
  }

  accept(code: number): boolean {
    if (this.peek() !== code) return false;
    this.position++;
    return true;
  }

  /** Takes letters, digits and underscores, if there are any. */
  takeName(): string {
    let name = "";
    for (;;) {
      const end = endOfName(this.text, this.position);
      name += this.text.slice(this.position, end);
      this.position = end;
      this.peek();
      if (this.position === end) return name;
    }
  }

  /** How much of the source has been read. */
  get offset(): number {
    return this.suspended?.[0]?.position ?? this.position;
  }

  /** The line of the next character. */
  get line(): number {
    return this.lines.at(this.offset);
  }

  /** The line of the character last read. */
  get lastLine(): number {
    return this.lines.at(Math.max(this.offset - 1, 0));
  }

  /** The text of the line last read, as error messages quote it. */
  get lineText(): string {
    const position = Math.max(this.position - 1, 0);
    return this.text.slice(startOfLine(this.text, position), endOfLine(this.text, position));
  }

  /** The error for a quote or bracket that was opened at `start` and never closed. */
  unmatched(closer: string, start: number): ParseError {
    const line = this.aliasDepth > 0 ? this.line : this.lines.at(Math.max(start - 1, 0));
    return new ParseError([`unexpected EOF while looking for matching \`${closer}'`], line, true);
  }

  get aliasDepth(): number {
    return this.suspended?.length ?? 0;
  }

  get inAlias(): boolean {
    if (!this.suspended?.length) return false;
    if (this.position < this.text.length) return true;
    return this.suspended.some(({ text, position }, index) => index > 0 && position < text.length);
  }

  /** Goes on with the value of the alias, if there is one of this name that is not being read already. */
  enterAlias(alias: string): boolean {
    const value = this.settings.alias(alias);
    if (value === undefined || this.activeAliases?.has(alias)) return false;
    this.settings.meter.step(stepsFor(value.length));
    this.activeAliases ??= new Set();
    this.activeAliases.add(alias);
    this.suspended ??= [];
    this.suspended.push({ alias, text: this.text, position: this.position });
    this.text = value;
    this.position = 0;
    return true;
  }

  leaveAlias(): void {
    const outer = this.suspended!.pop()!;
    this.activeAliases!.delete(outer.alias);
    this.text = outer.text;
    this.position = outer.position;
  }

  /** Moves a line of what follows the innermost alias into it, for a word that starts in one and ends in the other. */
  extendAlias(): boolean {
    const outer = this.suspended?.findLast(({ text, position }) => position < text.length);
    if (!outer) return false;
    // Each extension means reading the word again, so a long one doubles.
    const least = this.text.length > LONG_ALIAS ? this.text.length : 0;
    const end = Math.min(endOfLine(outer.text, outer.position + least) + 1, outer.text.length);
    this.text += outer.text.slice(outer.position, end);
    outer.position = end;
    this.settings.meter.step(stepsFor(this.text.length));
    return true;
  }

  /** Notes that the text from `start` to here is printed in another way. */
  respell(start: number, as: Respelling["as"], end = this.position): void {
    this.respellings ??= [];
    this.respellings.push({ start, end, as });
  }

  get respellingCount(): number {
    return this.respellings?.length ?? 0;
  }

  /** Removes the respellings noted since there were `count`, and gives them relative to `origin`. */
  takeRespellings(count: number, origin = 0): Respelling[] | undefined {
    if (this.respellingCount === count) return undefined;
    return this.respellings!.splice(count).map(({ start, end, as }) => ({
      start: start - origin,
      end: end - origin,
      as,
    }));
  }

  /** Goes one level deeper. An error needs no matching `leave`, since it ends the parse. */
  enter(): void {
    if (++this.depth > MAX_NESTING) throw new NestingError(this.lastLine);
  }

  leave(): void {
    this.depth--;
  }

  /** Returns a function that comes back to this point, even after an error. */
  checkpoint(): () => void {
    const { position, depth, aliasDepth, respellingCount, hereDocuments } = this;
    return () => {
      while (this.aliasDepth > aliasDepth) this.leaveAlias();
      this.settings.meter.step(stepsFor(this.position - position));
      this.takeRespellings(respellingCount);
      this.position = position;
      this.depth = depth;
      this.hereDocuments = hereDocuments;
    };
  }

  /** Reads a text that was cut out of this one, under the same limits. */
  within<T>(text: string, firstLine: number, read: (input: Input) => T): T {
    const inner = new Input(text, this.settings, firstLine, this.readSubstitution);
    inner.depth = this.depth;
    inner.nodes = this.nodes;
    this.settings.meter.step(stepsFor(text.length));
    const result = read(inner);
    this.nodes = inner.nodes;
    return result;
  }

  countNode(): void {
    if (++this.nodes % NODES_PER_CHARGE !== 0) return;
    this.settings.meter.step(NODES_PER_CHARGE);
    this.settings.meter.admit(this.nodes * NODE_BYTES);
  }

  /** Charges what is still owed for a tree that began at offset `start`, and makes ready for the next. */
  settle(start = 0): void {
    this.settings.meter.step((this.nodes % NODES_PER_CHARGE) + stepsFor(this.offset - start));
    this.nodes = 0;
    this.depth = 0;
    this.respellings = undefined;
    this.hereDocuments = undefined;
  }

  /** Where bash places the end of the input: on a line after the last. */
  get lineAfterEnd(): number {
    return this.lines.at(Math.max(this.source.length - 1, 0)) + 1;
  }
}
