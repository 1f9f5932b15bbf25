import { Failure, quoteName, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, FOR_READING, type OpenFile, RegularFile } from "@sandshell/bashkit-core";
import { type OpenOptions, SystemError } from "@sandshell/bashkit-vfs";
import { Copier } from "./copier.ts";
import { type Plan, readPlan, type Side } from "./operands.ts";
import { describeRecords, describeTransfer } from "./report.ts";

export const dd = builtin({
  name: "dd",
  summary: "copy a file in blocks, and convert it",
  usage: "[NAME=VALUE]...",
  options: {},
  notes: `  if=FILE, of=FILE       where to read and write, in place of the standard streams
  bs=N, ibs=N, obs=N     the size of a block: both ways, in, or out (512)
  count=N                copy only so many blocks
  skip=N, seek=N         pass over so many blocks of input, or of output
  cbs=N                  the size of a record, for conv=block and conv=unblock
  conv=LIST              ascii, ebcdic, ibm, block, unblock, lcase, ucase, swab, sync, sparse, excl, nocreat, notrunc
  iflag=LIST, oflag=LIST append, directory, fullblock, nofollow, count_bytes, skip_bytes, seek_bytes
  status=LEVEL           none, noxfer or progress

N may have a unit (c, w, b, K, KB, M, MB and so on) or be a product (2x512). One that ends in B counts bytes.`,
  *run(ctx, { operands }) {
    const plan = readPlan(operands);
    const { path } = plan.input;
    const input = path === undefined ? ctx.stdin : ctx.inputFrom(yield* open(ctx, plan.input, FOR_READING), path);
    const copier = new Copier(ctx, plan, input, yield* openTarget(ctx, plan));
    const started = ctx.machine.clock.now();
    try {
      yield* copier.copy();
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      yield* ctx.fail(thrown.message);
    }
    if (plan.level === "none") return;
    const { read, written, converter } = copier;
    yield* ctx.writeError(describeRecords(read, written, converter.truncated));
    if (plan.level !== "noxfer")
      yield* ctx.writeError(describeTransfer(written.bytes, ctx.machine.clock.now() - started));
  },
});

function* openTarget(ctx: Context, { output, conversions }: Plan): Task<OpenFile> {
  const { path, start, flags } = output;
  if (path === undefined) return ctx.process.descriptors.get(1);
  const truncates = !conversions.has("notrunc");
  const file = yield* open(ctx, output, {
    write: true,
    create: !conversions.has("nocreat"),
    exclusive: conversions.has("excl"),
    truncate: truncates && start === 0,
    append: flags.has("append"),
  });
  // The context closes it when the command ends.
  ctx.outputTo(file);
  if (truncates && start > 0 && file instanceof RegularFile) {
    const problem = `failed to truncate to ${start} bytes in output file ${quoteName(path)}`;
    yield* ctx.require(resize(ctx, file, start), () => problem);
  }
  return file;
}

/** `truncate` may throw before it returns a task, and so outside `require`. */
function* resize(ctx: Context, file: RegularFile, size: number): Task<void> {
  yield* file.truncate(ctx.process, size);
}

function open(ctx: Context, { path = "", flags }: Side, options: OpenOptions): Task<OpenFile> {
  return ctx.require(openWithFlags(ctx, path, flags, options), () => `failed to open ${quoteName(path)}`);
}

function* openWithFlags({ fs }: Context, path: string, flags: Side["flags"], options: OpenOptions): Task<OpenFile> {
  if (flags.has("nofollow") && (yield* fs.find(path, false))?.kind === "symlink") throw new SystemError("ELOOP");
  if (flags.has("directory") && (yield* fs.stat(path)).kind !== "directory") throw new SystemError("ENOTDIR");
  return yield* fs.open(path, options);
}
