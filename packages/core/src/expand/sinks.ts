// A word is expanded once, into pieces that remember their quoting. What becomes of the pieces is up to the sink.

import {
  charSize,
  cutOut,
  DONE,
  detach,
  ENTRY_BYTES,
  escapeGlob,
  PAUSE,
  piecesOf,
  ready,
  stepsFor,
  type Task,
} from "@sandshell/bashkit-base";
import { proceed } from "../state/proceed.ts";
import type { Shell } from "../state/shell.ts";
import { type Separators, separatorsOf } from "./separators.ts";

/** Literal text globs and never splits; expanded text splits, then globs; quoted text does neither, and keeps "" alive. */
export type Origin = "literal" | "expanded" | "quoted";

export interface Sink {
  add(text: string, origin: Origin): void;
  /** The elements of `$@`, `$*` or an array. */
  addList(items: readonly string[], origin: Origin, all: "@" | "*"): void;
}

/** A compiled part of a word. It returns `DONE` unless it has to wait. */
export type Emit<S = Sink> = (shell: Shell, sink: S) => Task<void>;

/** Below this, text is too short to be worth checking against the memory limit. */
const LONG = 4096;

/** Makes one string. For a pattern or a regex, `protect` escapes the quoted pieces. */
export class TextSink implements Sink {
  text = "";

  constructor(
    private readonly shell: Shell,
    private readonly protect?: (quoted: string) => string,
  ) {}

  add(text: string, origin: Origin): void {
    if (this.text.length + text.length > LONG) this.shell.process.admitText(this.text.length + text.length);
    this.text += this.protect && origin === "quoted" ? this.protect(text) : text;
  }

  addList(items: readonly string[], origin: Origin, all: "@" | "*"): void {
    this.add(join(this.shell, items, all === "*" ? separatorsOf(this.shell).first : " "), origin);
  }
}

function join(shell: Shell, items: readonly string[], separator: string): string {
  let length = 0;
  for (const item of items) length += item.length + separator.length;
  shell.process.admitText(length);
  shell.process.step(items.length + (length >> 6));
  return items.join(separator);
}

/** A field that may be a glob. */
export interface Candidate {
  readonly index: number;
  readonly pattern: string;
}

interface Stretch {
  readonly start: number;
  readonly end: number;
  readonly earlier: Stretch | undefined;
}

const GLOB_CHARACTER = /[*?[(]/;

/** Makes fields, splitting as the pieces arrive. */
export class FieldSink implements Sink {
  readonly fields: string[] = [];
  /** Those of the last word's fields that have unquoted glob characters. */
  candidates: Candidate[] | undefined = undefined;
  private text = "";
  /** Whether there is a field, which quotes can make true of an empty one. */
  private started = false;
  private mayGlob = false;
  /** The field's last quoted stretch. */
  private quoted: Stretch | undefined = undefined;
  /** Blanks ended the last field, so a delimiter that comes next is part of the same separator. */
  private afterBlanks = false;
  private bytes = 0;

  constructor(private readonly shell: Shell) {}

  add(text: string, origin: Origin): void {
    const length = this.text.length + text.length;
    if (length > LONG) {
      this.shell.process.budget.checkText(length);
      this.shell.process.admit(this.bytes + length);
    }
    if (origin === "expanded") this.split(text, separatorsOf(this.shell));
    else if (origin === "literal") this.extend(text);
    else {
      this.quoted = { start: this.text.length, end: this.text.length + text.length, earlier: this.quoted };
      this.text += text;
      this.started = true;
    }
  }

  addList(items: readonly string[], origin: Origin, all: "@" | "*"): void {
    const { first } = separatorsOf(this.shell);
    if (origin === "quoted" && all === "*") {
      this.add(join(this.shell, items, first), origin);
      return;
    }
    const last = items.length - 1;
    for (let index = 0; index <= last; index++) {
      if (origin === "quoted" && index > 0 && index < last) this.push(items[index]!);
      else this.add(items[index]!, origin);
      if (index === last) break;
      if (origin === "quoted" || first === "") this.endWord();
      else this.add(first, origin);
    }
  }

  endWord(): void {
    if (this.started) this.endField();
    this.afterBlanks = false;
  }

  /** A whole field that needs nothing more. */
  push(field: string): void {
    this.bytes += field.length + ENTRY_BYTES;
    if (this.bytes > LONG) {
      this.shell.process.admit(this.bytes);
      this.shell.process.step();
    }
    this.fields.push(field);
  }

  private extend(text: string): void {
    if (text === "") return;
    this.text += text;
    this.started = true;
    this.mayGlob ||= GLOB_CHARACTER.test(text);
  }

  private split(text: string, separators: Separators): void {
    for (let at = 0; at < text.length;) {
      const end = separators.fieldEnd(text, at);
      this.extend(cutOut(text, at, end));
      if (end === text.length) return;
      const blank = separators.isBlank(text, end);
      const endsField = this.started || !(blank || this.afterBlanks);
      this.afterBlanks = blank && (this.started || this.afterBlanks);
      if (endsField) this.endField();
      at = end + (blank ? 1 : charSize(text, end));
    }
  }

  private endField(): void {
    if (this.mayGlob) {
      this.candidates ??= [];
      this.candidates.push({ index: this.fields.length, pattern: this.pattern() });
    }
    this.push(this.text);
    this.text = "";
    this.started = this.mayGlob = false;
    this.quoted = undefined;
  }

  private pattern(): string {
    const { text } = this;
    let pattern = "";
    let at = text.length;
    for (let stretch = this.quoted; stretch; stretch = stretch.earlier) {
      pattern = escapeGlob(text.slice(stretch.start, stretch.end)) + text.slice(stretch.end, at) + pattern;
      at = stretch.start;
    }
    return text.slice(0, at) + pattern;
  }
}

const BYTES_AT_ONCE = 65_536;
const ITEMS_AT_ONCE = 4096;

/** Adds a value of any size to a sink, with pauses if it is large. */
export function pour(
  shell: Shell,
  sink: Sink,
  value: string | readonly string[],
  origin: Origin,
  all: "@" | "*" = "@",
): Task<void> {
  if (typeof value === "object") {
    if (value.length > ITEMS_AT_ONCE) return pourList(shell, sink, value, origin, all);
    sink.addList(value, origin, all);
  } else if (value.length > BYTES_AT_ONCE) return pourText(shell, sink, value, origin);
  else sink.add(value, origin);
  return DONE;
}

function* pourText(shell: Shell, sink: Sink, text: string, origin: Origin): Task<void> {
  const splits = origin === "expanded" && sink instanceof FieldSink;
  for (const piece of splits ? piecesOf(text) : [text]) {
    sink.add(splits ? detach(piece) : piece, origin);
    if (shell.process.step(stepsFor(piece.length))) yield PAUSE;
  }
}

function* pourList(shell: Shell, sink: Sink, items: readonly string[], origin: Origin, all: "@" | "*"): Task<void> {
  for (let at = 0; at < items.length; at += ITEMS_AT_ONCE) {
    const batch = items.slice(at, at + ITEMS_AT_ONCE);
    // An empty first item joins the last of the batch before, and so supplies the separator.
    sink.addList(at === 0 ? batch : ["", ...batch], origin, all);
    if (shell.process.step()) yield PAUSE;
  }
}

/** Runs parts in order, with no generator unless one of them has to wait. */
export function sequence<S>(parts: readonly Emit<S>[]): Emit<S> {
  if (parts.length === 1) return parts[0]!;
  return (shell, sink) => {
    for (let index = 0; index < parts.length; index++) {
      const task = parts[index]!(shell, sink);
      if (task !== DONE) return finishSequence(shell, sink, task, parts.slice(index + 1));
    }
    return DONE;
  };
}

function* finishSequence<S>(shell: Shell, sink: S, begun: Task<void>, rest: readonly Emit<S>[]): Task<void> {
  yield* begun;
  for (const part of rest) yield* part(shell, sink);
}

/** A compiled word that gives one string. */
export type Text = (shell: Shell) => Task<string>;

export function collect(emit: Emit, protect?: (quoted: string) => string): Text {
  return (shell) => {
    const sink = new TextSink(shell, protect);
    return proceed(emit(shell, sink), textIn, shell, sink);
  };
}

const textIn = (_: Shell, sink: TextSink): Task<string> => ready(sink.text);
