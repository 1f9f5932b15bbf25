import { Failure, PAUSE, quoteName, quoteNameIfNeeded, type Task } from "@sandshell/bashkit-base";
import { CHUNK_SIZE, type Context, Device, type Input, type OpenFile, RegularFile } from "@sandshell/bashkit-core";
import { asSystemError } from "@sandshell/bashkit-vfs";
import { skipBytes } from "../seek.ts";
import { Converter } from "./convert.ts";
import type { Plan } from "./operands.ts";
import { Records } from "./report.ts";

/** Moves blocks from one open file to another, and counts them. */
export class Copier {
  readonly read: Records;
  readonly written: Records;
  readonly converter: Converter;
  /** Less than a block, waiting for more. */
  private pending = "";
  private endsInHole = false;

  constructor(
    private readonly ctx: Context,
    private readonly plan: Plan,
    private readonly input: Input,
    private readonly output: OpenFile,
  ) {
    this.read = new Records(plan.input.blockSize);
    this.written = new Records(plan.output.blockSize);
    this.converter = new Converter(plan, ctx.meter);
  }

  *copy(): Task<void> {
    const { converter, output, plan } = this;
    yield* this.position();
    for (let block = yield* this.readBlock(); block; block = yield* this.readBlock()) {
      if (plan.keepsBlocks && !converter.changesData) yield* this.writeBlock(block);
      else
        for (let at = 0; at < block.length; at += CHUNK_SIZE)
          yield* this.reblock(converter.convert(block.slice(at, at + CHUNK_SIZE), false));
    }
    yield* this.reblock(converter.convert("", true));
    if (this.pending) yield* this.writeBlock(this.pending);
    if (this.endsInHole && output instanceof RegularFile && (yield* output.stat()).size < output.offset)
      yield* output.truncate(this.ctx.process, output.offset);
  }

  private *position(): Task<void> {
    const { ctx, output, plan } = this;
    const { start, path = "standard input" } = plan.input;
    if (start > 0 && (yield* skipBytes(this.input, start)) < start && plan.level !== "none")
      yield* ctx.warn(`${quoteNameIfNeeded(path)}: cannot skip to specified offset`);
    if (output instanceof RegularFile) output.offset += plan.output.start;
    else if (plan.output.start > 0 && !(output instanceof Device))
      throw new Failure(`${quoteNameIfNeeded(plan.output.path ?? "standard output")}: cannot seek: Illegal seek`);
  }

  /** "" at the end of the input or of the count. */
  private *readBlock(): Task<string> {
    const { ctx, input, plan, read } = this;
    const { blockSize, flags, path = "standard input" } = plan.input;
    const left = plan.limit.blocks - read.whole - read.partial;
    const size = left > 0 ? blockSize : left === 0 ? plan.limit.bytes : 0;
    if (size === 0) return "";
    let block: string;
    try {
      // Only a pipe gives less than was asked for.
      const fills = input.file instanceof RegularFile || input.file instanceof Device || flags.has("fullblock");
      block = yield* fills ? input.readExactly(size) : input.read(size);
    } catch (thrown) {
      throw new Failure(`error reading ${quoteName(path)}: ${asSystemError(thrown).message}`);
    }
    if (block === "") return "";
    read.count(block);
    if (!plan.conversions.has("sync")) return block;
    ctx.meter.admit(blockSize);
    return block.padEnd(blockSize, plan.conversions.has("block") || plan.conversions.has("unblock") ? " " : "\0");
  }

  private *reblock(data: string): Task<void> {
    const { blockSize } = this.plan.output;
    const text = this.pending + data;
    this.ctx.meter.admit(text.length);
    if (this.ctx.meter.step()) yield PAUSE;
    let at = 0;
    for (; at + blockSize <= text.length; at += blockSize) yield* this.writeBlock(text.slice(at, at + blockSize));
    this.pending = at === 0 ? text : text.slice(at);
  }

  private *writeBlock(block: string): Task<void> {
    const { ctx, output, plan } = this;
    this.endsInHole = plan.conversions.has("sparse") && output instanceof RegularFile && !/[^\0]/.test(block);
    try {
      if (this.endsInHole) (output as RegularFile).offset += block.length;
      else yield* ctx.process.write(output, block);
    } catch (thrown) {
      const what = plan.keepsBlocks || block.length < plan.output.blockSize ? "error writing" : "writing to";
      throw new Failure(
        `${what} ${quoteName(plan.output.path ?? "standard output")}: ${asSystemError(thrown).message}`,
      );
    }
    this.written.count(block);
    if (ctx.meter.step(4)) yield PAUSE;
  }
}
