// The operations that make or change an archive: -c, -r, -u, -A and --delete.
import { detach, ENTRY_BYTES, type Task } from "@sandshell/bashkit-base";
import { type Context, type Input, RegularFile, replaceFile, UsageError } from "@sandshell/bashkit-core";
import { isSameFile, type Stat } from "@sandshell/bashkit-vfs";
import { CountingSink, type Sink } from "../streams.ts";
import { compressorOf, detectCompression, writeArchive } from "./archive-file.ts";
import { BLOCK } from "./header.ts";
import { countOption, FATAL, type TarOptions } from "./options.ts";
import { Packer } from "./pack.ts";
import { TarReader } from "./reader.ts";
import type { Selection } from "./selection.ts";
import { Fatal, mustOpen, shown } from "./trouble.ts";

const USUAL_BLOCKING = 20;
const LARGEST_BLOCKING = 4096;
const COMPRESSED = "Cannot update compressed archives";

export class Writing {
  private readonly recordSize: number;

  constructor(
    private readonly ctx: Context,
    private readonly options: TarOptions,
    private readonly selection: Selection,
  ) {
    this.recordSize =
      BLOCK * countOption(options.blockingFactor, USUAL_BLOCKING, "Invalid blocking factor", LARGEST_BLOCKING);
    if (this.recordSize === 0) throw new UsageError("0: Invalid blocking factor", FATAL);
    if (!options.create && compressorOf(options)) throw new UsageError(COMPRESSED, FATAL);
  }

  *create(): Task<void> {
    const { ctx, options, selection } = this;
    if (selection.operands.length === 0 && options.filesFrom === undefined)
      throw new UsageError("Cowardly refusing to create an empty archive", FATAL);
    const packer = yield* Packer.prepare(ctx, options, selection);
    yield* writeArchive(ctx, options, (output, stat) => this.fill(output, (sink) => packer.pack(sink, stat)));
    yield* this.conclude(packer);
  }

  *append(): Task<void> {
    const { ctx, options, selection } = this;
    const { file: name = "-" } = options;
    if (name === "-") throw new UsageError("Options '-Aru' are incompatible with '-f -'", FATAL);
    const packer = yield* Packer.prepare(ctx, options, selection);
    const file = yield* mustOpen(name, ctx.fs.open(name, { read: true, write: true, create: true }));
    const input = ctx.inputFrom(file, name);
    if (!(file instanceof RegularFile)) throw new Fatal(`${shown(name)}: Cannot seek: Illegal seek`);
    file.offset = yield* this.findEnd(input, packer.archived);
    const stat = yield* file.stat();
    const output = ctx.outputTo(file.retain());
    const add = (sink: Sink): Task<void> =>
      options.concatenate ? this.copyArchives(sink, stat) : packer.pack(sink, stat);
    yield* this.fill(output, add, file.offset);
    yield* ctx.close(output);
    yield* this.conclude(packer);
  }

  *delete(): Task<void> {
    const { ctx, options, selection } = this;
    const { file: name = "-" } = options;
    const reader = yield* this.readerOf(yield* mustOpen(name, ctx.openInput(name)));
    const rewrite = (output: Sink): Task<void> => this.fill(output, (sink) => this.copyUnselected(reader, sink));
    yield* name === "-" ? rewrite(ctx.stdout) : replaceFile(ctx, yield* ctx.fs.realPath(name), rewrite);
    yield* selection.reportMissing();
  }

  /** The members that `add` writes, two blocks of zeros, and more up to the end of a record. */
  private *fill(output: Sink, add: (sink: Sink) => Task<void>, start = 0): Task<void> {
    const sink = new CountingSink(output);
    yield* add(sink);
    const end = start + sink.count;
    yield* output.write("\0".repeat(Math.ceil((end + 2 * BLOCK) / this.recordSize) * this.recordSize - end));
  }

  private *readerOf(input: Input): Task<TarReader> {
    if (yield* detectCompression(input)) throw new Fatal(COMPRESSED);
    return new TarReader(this.ctx, input, this.options.ignoreZeros);
  }

  private *findEnd(input: Input, times: Map<string, number>): Task<number> {
    const reader = yield* this.readerOf(input);
    for (let member = yield* reader.next(); member; member = yield* reader.next()) {
      if (!this.options.update) continue;
      this.ctx.meter.hold(member.name.length + ENTRY_BYTES);
      times.set(detach(member.name), member.mtime);
    }
    this.refuseDamage();
    return reader.end;
  }

  private *copyArchives(sink: Sink, archive: Stat): Task<void> {
    const { ctx } = this;
    for (const { name } of this.selection.operands) {
      const input = yield* ctx.attempt(ctx.openInput(name), () => `${shown(name)}: Cannot open`);
      if (!input) continue;
      const reader = yield* this.readerOf(input);
      if (isSameFile(yield* input.stat(), archive)) yield* ctx.fail(`${shown(name)}: file is the archive; not dumped`);
      else while (yield* reader.next()) yield* reader.copyRaw(sink);
      yield* ctx.close(input);
    }
  }

  private *copyUnselected(reader: TarReader, sink: Sink): Task<void> {
    const { selection } = this;
    for (let member = yield* reader.next(); member; member = yield* reader.next())
      if (selection.operands.length === 0 || (yield* selection.folderFor(member.name)) === undefined)
        yield* reader.copyRaw(sink);
    this.refuseDamage();
  }

  /** Writing would destroy what could not be read. */
  private refuseDamage(): void {
    if (this.ctx.status === FATAL) throw new Fatal("Cannot update a damaged archive");
  }

  private *conclude(packer: Packer): Task<void> {
    const { ctx, selection } = this;
    yield* packer.removePacked();
    if (selection.trailing.length === 0 || selection.operands.length === 0) return;
    yield* ctx.fail(
      "The following options were used after any non-optional arguments in archive create or update mode.  " +
        "These options are positional and affect only arguments that follow them.  Please, rearrange them properly.",
    );
    for (const option of selection.trailing) yield* ctx.warn(`${option} has no effect`);
  }
}
