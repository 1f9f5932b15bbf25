import { andThen, DONE, Failure, PAUSE, ready, type Task } from "@sandshell/bashkit-base";
import { FileReplacement, type Input } from "@sandshell/bashkit-core";
import { asSystemError, SystemError } from "@sandshell/bashkit-vfs";
import type { Cell } from "../runtime/array.ts";
import { invoke } from "../runtime/execute.ts";
import { isSimple } from "../runtime/fields.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { isTrue } from "../runtime/values.ts";
import { Slot } from "../runtime/variables.ts";
import { assignFromCommandLine } from "./assignments.ts";
import { RecordReader } from "./reader.ts";

/** The files that ARGV names, read one after another, with the rules and counters that go with them. */
export class MainInput {
  private reader: RecordReader | undefined = undefined;
  private argument = 0;
  private hasSeenFile = false;
  private isSkipped = false;
  private edit: { readonly replacement: FileReplacement; readonly path: string } | undefined = undefined;

  constructor(private readonly awk: Runtime) {}

  /** Makes the next record current, if neither reading nor splitting it can take long. */
  advance(): boolean {
    const { record, settings } = this.awk;
    const text = isSimple(settings.splitter) ? this.reader?.take() : undefined;
    if (text === undefined) return false;
    this.count();
    record.load(text);
    return true;
  }

  /** The next record; undefined after the last file. */
  read(): Task<string | undefined> {
    if (!this.reader) return this.readFromNextFile();
    return andThen(this.reader.read(), (text) => {
      if (text === undefined) return this.readFromNextFile();
      this.count();
      return ready(text);
    });
  }

  skipFile(): void {
    this.isSkipped = true;
    this.reader?.abandon();
  }

  /** Puts the file being edited in place, and gives standard output back. */
  *finishEdit(): Task<void> {
    const { awk, edit } = this;
    if (!edit) return;
    const suffix = awk.text(awk.variable("inplace::suffix").read()) || awk.text(awk.variable("INPLACE_SUFFIX").read());
    const backup = suffix === "" ? undefined : edit.path + suffix;
    yield* awk.ctx.require(edit.replacement.commit(backup), () => `fatal: cannot edit \`${edit.path}' in place`);
    this.edit = undefined;
    awk.output = awk.ctx.stdout;
  }

  /** After an error, the file being edited stays as it was. */
  abandonEdit(): Task<void> {
    return this.edit?.replacement.abandon() ?? DONE;
  }

  private count(): void {
    const { awk } = this;
    countUp(awk, awk.globals[Slot.NR]!);
    countUp(awk, awk.globals[Slot.FNR]!);
  }

  private *readFromNextFile(): Task<string | undefined> {
    for (;;) {
      if (this.reader) yield* this.closeFile(this.reader);
      const name = yield* this.nextName();
      if (name === undefined) return undefined;
      const text = yield* (yield* this.openFile(name))?.read() ?? ready(undefined);
      if (text === undefined) continue;
      this.count();
      return text;
    }
  }

  /** Carries out the assignments on the way. With no file among the operands, standard input is read. */
  private *nextName(): Task<string | undefined> {
    const { awk } = this;
    const argv = awk.builtInArray("ARGV");
    while (this.argument + 1 < awk.number(awk.globals[Slot.ARGC]!.read())) {
      if (awk.meter.step()) yield PAUSE;
      const index = ++this.argument;
      const word = awk.text((argv ? argv.find(index)?.read() : awk.operands[index - 1]) ?? "");
      if (word === "") continue;
      awk.set(Slot.ARGIND, index);
      if (assignFromCommandLine(awk, word)) continue;
      this.hasSeenFile = true;
      return word;
    }
    if (this.hasSeenFile) return undefined;
    this.hasSeenFile = true;
    return "-";
  }

  private *openFile(name: string): Task<RecordReader | undefined> {
    const { awk } = this;
    const { beginFile, editsInPlace } = awk.program;
    let opened: Input | SystemError;
    try {
      opened = yield* awk.streams.openInput(name);
    } catch (thrown) {
      opened = asSystemError(thrown);
    }
    awk.set(Slot.FILENAME, name);
    awk.set(Slot.FNR, 0);
    awk.set(Slot.ERRNO, opened instanceof SystemError ? opened.message : "");
    this.isSkipped = false;
    if (editsInPlace) yield* this.startEdit(name, opened);
    if (beginFile) {
      awk.record.load("");
      yield* invoke(awk, beginFile, "BEGINFILE");
    }
    if (opened instanceof SystemError) {
      if (!this.isSkipped) yield* this.complain(name, opened);
      return undefined;
    }
    this.reader = new RecordReader(awk, opened);
    if (this.isSkipped) this.reader.abandon();
    return this.reader;
  }

  private complain(name: string, { code, message }: SystemError): Task<void> {
    const { awk } = this;
    const hasRun = awk.program.begin !== undefined || isTrue(awk.globals[Slot.NR]!.read());
    const where = hasRun ? awk.location() : "";
    if (code === "EISDIR")
      return awk.ctx.warn(`${where}warning: command line argument \`${name}' is a directory: skipped`);
    throw new Failure(`${where}fatal: cannot open file \`${name}' for reading: ${message}`);
  }

  private *closeFile(reader: RecordReader): Task<void> {
    const { awk } = this;
    this.reader = undefined;
    reader.abandon();
    yield* awk.ctx.close(reader.input);
    if (awk.program.endFile) yield* invoke(awk, awk.program.endFile, "ENDFILE");
  }

  private *startEdit(path: string, opened: Input | SystemError): Task<void> {
    const { awk } = this;
    yield* this.finishEdit();
    if (opened instanceof SystemError || !isTrue(awk.variable("inplace::enable").read())) return;
    if (path === "-" || (yield* opened.stat()).kind !== "file")
      return yield* awk.ctx.warn(`warning: inplace::begin: disabling in-place editing for invalid FILENAME \`${path}'`);
    const replacement = yield* awk.ctx.require(
      FileReplacement.start(awk.ctx, path),
      () => `fatal: cannot edit \`${path}' in place`,
    );
    this.edit = { replacement, path };
    awk.output = replacement.output;
  }
}

function countUp(awk: Runtime, counter: Cell): void {
  if (typeof counter.value === "number") counter.value++;
  else counter.write(awk.number(counter.read()) + 1, awk.meter);
}
