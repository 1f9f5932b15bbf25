import {
  andThen,
  append,
  DONE,
  ENTRY_BYTES,
  isReady,
  type Meter,
  PAUSE,
  type Regex,
  stepsFor,
  type Task,
} from "@sandshell/bashkit-base";
import type { Feed } from "./feed.ts";
import { type Outside, pour } from "./outside.ts";
import type { Instruction } from "./resolve.ts";
import { Rewriter } from "./rewrite.ts";
import type { Position } from "./selector.ts";
import type { Sink } from "./sink.ts";
import { type Sweep, sweepLines, sweepsOf } from "./sweep.ts";
import type { Command, Pattern, Settings, Substitution } from "./tree.ts";

/** Many short pieces have to be flattened now and then; a long one would only be copied for nothing. */
const LONG_PIECE = 4096;

/** What `a`, `r` and `R` leave to be written before the next line is read. */
type Appendix = string | { readonly path: string };

/** Runs a program over one stream of lines. */
export class Editor implements Position {
  /** Set by `q` and `Q`. */
  exitStatus: number | undefined = undefined;
  private patternSpace = "";
  private holdSpace = "";
  /** Whether each space ends with a separator when it is printed. */
  private terminated = true;
  private holdTerminated = true;
  private next = 0;
  private deleted = false;
  private replaced = false;
  private lastRegex: Regex | undefined = undefined;
  private appendices: Appendix[] = [];
  /** The most that the spaces have held, which stays charged. */
  private charged = 0;
  private readonly rewriter: Rewriter;

  constructor(
    private readonly program: readonly Instruction[],
    private readonly settings: Settings,
    private readonly feed: Feed,
    private readonly sink: Sink,
    private readonly outside: Outside,
    private readonly meter: Meter,
  ) {
    this.rewriter = new Rewriter(meter, settings.bytes);
  }

  get lineNumber(): number {
    return this.feed.lineNumber;
  }

  isLast(): Task<boolean> {
    return this.feed.atEnd();
  }

  matches(pattern: Pattern): Task<boolean> {
    return this.use(pattern).test(this.patternSpace, this.meter);
  }

  *run(): Task<void> {
    const { program, meter } = this;
    for (const { selector } of program) selector?.reset();
    let sweeps = sweepsOf(program, this.settings);
    while (this.exitStatus === undefined) {
      if (sweeps && !(yield* this.sweep(sweeps))) sweeps = undefined;
      const reading = this.feed.next();
      const line = isReady(reading) ? reading.value : yield* reading;
      if (line === undefined) break;
      this.load(line);
      while (this.next < program.length) {
        if (meter.step()) yield PAUSE;
        const instruction = program[this.next++]!;
        const selecting = instruction.selector?.selects(this);
        const selected = !selecting || (isReady(selecting) ? selecting.value : yield* selecting);
        const work = selected === instruction.negated ? this.jump(instruction.otherwise) : this.execute(instruction);
        if (work !== DONE) yield* work;
      }
      const printing = this.deleted || this.settings.quiet ? DONE : this.print();
      if (printing !== DONE) yield* printing;
      if (this.appendices.length > 0) yield* this.writeAppendices();
    }
    meter.release(this.charged);
  }

  /** Edits the whole lines at hand together. False if it has to leave them. */
  private *sweep(sweeps: readonly Sweep[]): Task<boolean> {
    const lines = this.feed.takeLines();
    if (lines === "") return true;
    const edited = yield* sweepLines(lines, sweeps, this.meter);
    if (edited === undefined) this.feed.putBack(lines);
    else yield* this.sink.write(edited);
    return edited !== undefined;
  }

  private load(line: string): void {
    this.patternSpace = line;
    this.terminated = this.feed.terminated;
    this.next = 0;
    this.deleted = false;
    this.replaced = false;
  }

  /** The commands that decide what runs next. */
  private execute({ command, target, selector }: Instruction): Task<void> {
    switch (command.name) {
      case "s":
        return this.substitute(command);
      case "b":
        return this.jump(target);
      case "t":
      case "T": {
        const jumps = this.replaced === (command.name === "t");
        this.replaced = false;
        return jumps ? this.jump(target) : DONE;
      }
      case "d":
        return this.delete();
      case "D": {
        const end = this.firstLineEnd();
        if (end < 0) return this.delete();
        this.patternSpace = this.patternSpace.slice(end + 1);
        return this.jump(0);
      }
      case "c":
        this.delete();
        return selector?.isOpen ? DONE : this.insert(command.text);
      case "n":
      case "N":
        return this.readOn(command.name === "N");
      case "q":
        this.exitStatus = command.number ?? 0;
        this.appendices.push("");
        return this.jump(this.program.length);
      case "Q":
        this.exitStatus = command.number ?? 0;
        this.appendices = [];
        return this.delete();
      default:
        return this.edit(command);
    }
  }

  /** The commands that change a space or write something. */
  private edit(command: Command): Task<void> {
    const { patternSpace, holdSpace, sink, settings, outside } = this;
    switch (command.name) {
      case "p":
        return this.print();
      case "P":
        return sink.writeLine(...this.firstLine());
      case "=":
        return sink.writeLine(String(this.lineNumber));
      case "F":
        return sink.writeLine(this.feed.name);
      case "l":
        return this.rewriter.list(patternSpace, command.number ?? settings.lineLength, sink);
      case "i":
        return this.insert(command.text);
      case "a":
        return this.enqueue(command.text);
      case "r":
        return this.enqueue(command);
      case "R":
        return andThen(outside.nextLine(command.path), (line) => (line === "" ? DONE : this.enqueue(line)));
      case "0r":
        return outside.copy(command.path, sink);
      case "w":
        return outside.writeLine(command.path, patternSpace, this.terminated);
      case "W":
        return outside.writeLine(command.path, ...this.firstLine());
      case "e":
        return command.text === "" ? this.evaluate() : outside.run(command.text, (output) => pour(output, sink));
      case "y":
        return andThen(command.table.apply(patternSpace, this.meter), (text) => this.set(text));
      case "z":
        return this.set("");
      case "g":
      case "G":
        this.terminated = this.holdTerminated;
        return this.set(command.name === "g" ? holdSpace : this.joined(patternSpace, holdSpace));
      case "h":
      case "H":
        this.holdTerminated = this.terminated;
        return this.set(patternSpace, command.name === "h" ? patternSpace : this.joined(holdSpace, patternSpace));
      case "x":
        [this.terminated, this.holdTerminated] = [this.holdTerminated, this.terminated];
        return this.set(holdSpace, patternSpace);
      default:
        return DONE;
    }
  }

  private substitute(command: Substitution): Task<void> {
    const { patternSpace, rewriter } = this;
    const regex = this.use(command.pattern);
    const first = regex.exec(patternSpace, 0, this.meter);
    if (isReady(first)) {
      if (!first.value) return DONE;
      const isSimple = !command.global && command.occurrence === 1 && !command.changesCase;
      if (isSimple) return this.accept(rewriter.replace(patternSpace, command, first.value), command);
    }
    return this.acceptLater(rewriter.substitute(patternSpace, command, regex, first), command);
  }

  private *acceptLater(rewriting: Task<string | undefined>, command: Substitution): Task<void> {
    const text = yield* rewriting;
    if (text !== undefined) yield* this.accept(text, command);
  }

  private accept(text: string, { afterwards }: Substitution): Task<void> {
    this.set(text);
    this.replaced = true;
    return afterwards.length === 0 ? DONE : this.editAll(afterwards);
  }

  private *editAll(commands: readonly Command[]): Task<void> {
    for (const command of commands) yield* this.edit(command);
  }

  /** With no line left the script ends, and the pattern space is still printed, except by POSIX's `N`. */
  private *readOn(joins: boolean): Task<void> {
    const { feed, settings } = this;
    if (yield* feed.atEnd()) return yield* joins && settings.posix ? this.delete() : this.jump(this.program.length);
    if (!joins && !settings.quiet) yield* this.print();
    if (this.appendices.length > 0) yield* this.writeAppendices();
    const line = (yield* feed.next())!;
    this.terminated = feed.terminated;
    this.replaced = false;
    this.set(joins ? this.joined(this.patternSpace, line) : line);
  }

  private *evaluate(): Task<void> {
    const text = yield* this.outside.run(this.patternSpace, (output) => output.readAll());
    this.meter.release(text.length);
    this.set(text.endsWith(this.settings.separator) ? text.slice(0, -1) : text);
  }

  private *writeAppendices(): Task<void> {
    for (const appendix of this.appendices) {
      yield* typeof appendix === "string" ? this.sink.write(appendix) : this.outside.copy(appendix.path, this.sink);
      if (this.meter.step()) yield PAUSE;
    }
    this.appendices.length = 0;
  }

  private enqueue(appendix: Appendix): Task<void> {
    this.meter.admit(this.appendices.push(appendix) * ENTRY_BYTES);
    return DONE;
  }

  private use(pattern: Pattern): Regex {
    if (pattern.regex) this.lastRegex = pattern.regex;
    else if (!this.lastRegex) throw pattern.orElse;
    // A space that was built in pieces is copied before it is searched, however soon the search ends.
    this.meter.step(this.patternSpace.length >>> 10);
    return this.lastRegex;
  }

  private set(patternSpace: string, holdSpace = this.holdSpace): Task<void> {
    const size = patternSpace.length + holdSpace.length;
    if (size > this.charged) {
      this.meter.hold(size - this.charged);
      this.charged = size;
    }
    this.patternSpace = patternSpace;
    this.holdSpace = holdSpace;
    return DONE;
  }

  private joined(first: string, second: string): string {
    this.meter.admitText(first.length + second.length);
    const more = this.settings.separator + second;
    return more.length < LONG_PIECE ? append(first, more) : first + more;
  }

  private firstLineEnd(): number {
    this.meter.step(stepsFor(this.patternSpace.length));
    return this.patternSpace.indexOf(this.settings.separator);
  }

  private firstLine(): [line: string, terminated: boolean] {
    const end = this.firstLineEnd();
    return end < 0 ? [this.patternSpace, this.terminated] : [this.patternSpace.slice(0, end), true];
  }

  private print(): Task<void> {
    return this.sink.writeLine(this.patternSpace, this.terminated);
  }

  private insert(text: string): Task<void> {
    return text === "" ? DONE : this.sink.writeLine(text.slice(0, -1));
  }

  private delete(): Task<void> {
    this.deleted = true;
    return this.jump(this.program.length);
  }

  private jump(target: number): Task<void> {
    this.next = target;
    return DONE;
  }
}
