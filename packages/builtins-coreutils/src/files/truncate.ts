import { Failure, parseSize, quoteName, quoteValue, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, RegularFile, UsageError } from "@sandshell/bashkit-core";
import { asSystemError, SystemError } from "@sandshell/bashkit-vfs";
import { IO_BLOCK_SIZE } from "./describe.ts";

type Resize = (current: number) => number;

const OPERATORS: Readonly<Record<string, (current: number, amount: number) => number>> = {
  "": (_, amount) => amount,
  "+": (current, amount) => current + amount,
  "-": (current, amount) => Math.max(0, current - amount),
  "<": Math.min,
  ">": Math.max,
  "/": (current, amount) => Math.floor(current / amount) * amount,
  "%": (current, amount) => Math.ceil(current / amount) * amount,
};

export const truncate = builtin({
  name: "truncate",
  summary: "shorten or lengthen files",
  usage: "OPTION... FILE...",
  notes: "SIZE may start with + (grow), - (shrink), < (at most), > (at least), / (round down) or % (round up).",
  options: {
    noCreate: { short: "c", help: "make no files" },
    ioBlocks: { short: "o", help: "count SIZE in blocks, not bytes" },
    reference: { short: "r", value: "RFILE", help: "start from the size of RFILE" },
    size: { short: "s", value: "SIZE", help: "set or change the size" },
  },
  *run(ctx, { options: { noCreate, ioBlocks, reference, size }, operands }) {
    if (size === undefined && reference === undefined)
      throw new UsageError(`you must specify either ${quoteValue("--size")} or ${quoteValue("--reference")}`);
    const resize = readSize(size ?? "+0", ioBlocks ? IO_BLOCK_SIZE : 1, reference !== undefined);
    if (operands.length === 0) throw new UsageError("missing file operand");
    const base =
      reference === undefined
        ? undefined
        : (yield* ctx.require(ctx.fs.stat(reference), () => `cannot stat ${quoteName(reference)}`)).size;
    for (const path of operands) yield* resizeFile(ctx, path, (current) => resize(base ?? current), !noCreate);
  },
});

function readSize(text: string, unit: number, mustBeRelative: boolean): Resize {
  const [, operator = "", number = ""] = /^ *([-+<>/%]?) *(.*)$/s.exec(text)!;
  const amount = parseSize(number, "EgGkKmMPtTYZ");
  if (amount === undefined) throw new Failure(`Invalid number: ${quoteValue(text)}`);
  if (amount >= 2 ** 63)
    throw new Failure(`Invalid number: ${quoteValue(text)}: Value too large for defined data type`);
  if (amount === 0 && (operator === "/" || operator === "%")) throw new Failure("division by zero");
  if (mustBeRelative && operator === "")
    throw new UsageError(`you must specify a relative ${quoteValue("--size")} with ${quoteValue("--reference")}`);
  return (current) => OPERATORS[operator]!(current, amount * unit);
}

function* resizeFile(ctx: Context, path: string, resize: Resize, create: boolean): Task<void> {
  let size: number | undefined;
  try {
    // Opening a FIFO would wait for a reader.
    if ((yield* ctx.fs.find(path))?.kind === "fifo") throw new SystemError("ENXIO");
    const output = yield* ctx.openOutput(path, { write: true, create });
    size = resize((yield* output.file!.stat()).size);
    if (!(output.file instanceof RegularFile)) throw new SystemError("EINVAL");
    yield* output.file.truncate(ctx.process, size);
    yield* ctx.close(output);
  } catch (thrown) {
    const { code, message } = asSystemError(thrown);
    if (size !== undefined) yield* ctx.fail(`failed to truncate ${quoteName(path)} at ${size} bytes: ${message}`);
    else if (create || code !== "ENOENT") yield* ctx.fail(`cannot open ${quoteName(path)} for writing: ${message}`);
  }
}
