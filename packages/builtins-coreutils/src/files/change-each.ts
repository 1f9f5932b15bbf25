// What chmod, chown and chgrp share: their options, and the way over their operands.
import { quoteName, quoteValue, type Task } from "@sandshell/bashkit-base";
import {
  type Arguments,
  type Context,
  lastGiven,
  UsageError,
  type Visitor,
  type WalkEntry,
  walk,
} from "@sandshell/bashkit-core";
import type { Stat, SystemError } from "@sandshell/bashkit-vfs";
import { refusesRoot } from "./preserve-root.ts";

export const CHANGE_OPTIONS = {
  changes: { short: "c", help: "report each file that changes" },
  silent: { short: "f", long: ["silent", "quiet"], help: "leave out most error messages" },
  verbose: { short: "v", help: "report every file" },
  noPreserveRoot: { help: "allow -R on / (the default)" },
  preserveRoot: { help: "refuse -R on /" },
  reference: { value: "RFILE", help: "make them the same as RFILE" },
  recursive: { short: "R", help: "change all that a folder holds too" },
} as const;

export abstract class Changer implements Visitor {
  abstract readonly follow: NonNullable<Visitor["follow"]>;
  protected readonly reports: "verbose" | "changes" | undefined;

  constructor(
    protected readonly ctx: Context,
    private readonly args: Arguments<typeof CHANGE_OPTIONS>,
  ) {
    this.reports = lastGiven(args, "verbose", "changes");
  }

  *changeAll(paths: readonly string[]): Task<void> {
    const { ctx, args } = this;
    const guardsRoot = args.options.recursive && lastGiven(args, "preserveRoot", "noPreserveRoot") === "preserveRoot";
    for (const path of paths) if (!guardsRoot || !(yield* refusesRoot(ctx, path))) yield* walk(ctx.fs, path, this);
  }

  *enter(entry: WalkEntry): Task<"skip" | undefined> {
    yield* this.change(entry);
    return this.args.options.recursive ? undefined : "skip";
  }

  *error(path: string, { message }: SystemError, stage: "stat" | "list"): Task<void> {
    yield* this.fail(`cannot ${stage === "stat" ? "access" : "read directory"} ${quoteName(path)}: ${message}`);
    if (this.reports === "verbose") yield* this.ctx.write(`${this.describeUnreachable(quoteName(path))}\n`);
  }

  protected abstract change(entry: WalkEntry): Task<void>;
  protected abstract describeUnreachable(name: string): string;

  protected *fail(message: string): Task<void> {
    if (this.args.options.silent) this.ctx.status = 1;
    else yield* this.ctx.fail(message);
  }
}

/** The operands that are files: all of them, or all but the first, which says what to change. */
export function filesAmong(operands: readonly string[], skipsFirst: boolean): readonly string[] {
  if (operands.length > (skipsFirst ? 1 : 0)) return skipsFirst ? operands.slice(1) : operands;
  throw new UsageError(`missing operand${operands.length > 0 ? ` after ${quoteValue(operands[0]!)}` : ""}`);
}

export const statReference = (ctx: Context, path: string): Task<Stat> =>
  ctx.require(ctx.fs.stat(path), () => `failed to get attributes of ${quoteName(path)}`);
