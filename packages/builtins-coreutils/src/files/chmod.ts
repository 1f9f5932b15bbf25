import {
  applyMode,
  formatPermissions,
  type ModeChange,
  parseMode,
  quoteName,
  quoteNameIfNeeded,
  quoteValue,
  type Task,
} from "@sandshell/bashkit-base";
import { type Arguments, builtin, type Context, UsageError, type WalkEntry } from "@sandshell/bashkit-core";
import { asSystemError } from "@sandshell/bashkit-vfs";
import { CHANGE_OPTIONS, Changer, filesAmong, statReference } from "./change-each.ts";
import { describeMode } from "./describe.ts";

const looksLikeMode = (word: string): boolean => /^-[rwxXstugoa,+=0-7]/.test(word);

export const chmod = builtin({
  name: "chmod",
  summary: "change the permissions of files",
  usage: "[OPTION]... MODE[,MODE]... FILE...",
  notes: "A MODE is an octal number, or like u+x or go=rX.",
  options: CHANGE_OPTIONS,
  isOperand: looksLikeMode,
  *run(ctx, args) {
    const { reference } = args.options;
    const end = ctx.args.indexOf("--");
    const dashed = ctx.args.slice(0, end < 0 ? undefined : end).filter(looksLikeMode);
    if (reference !== undefined && dashed.length > 0)
      throw new UsageError("cannot combine mode and --reference options");
    const operands = args.operands.filter((word) => !dashed.includes(word));
    const files = filesAmong(operands, reference === undefined && dashed.length === 0);
    const mode =
      reference === undefined
        ? dashed.join(",") || operands[0]!
        : `=${(yield* statReference(ctx, reference)).mode.toString(8)}`;
    const changes = parseMode(mode);
    if (!changes) throw new UsageError(`invalid mode: ${quoteValue(mode)}`);
    yield* new ModeChanger(ctx, args, changes, dashed.length > 0).changeAll(files);
  },
});

class ModeChanger extends Changer {
  readonly follow = "start";

  constructor(
    ctx: Context,
    args: Arguments<typeof CHANGE_OPTIONS>,
    private readonly changes: readonly ModeChange[],
    /** `chmod -w` leaves the bits of the umask alone, which may surprise. */
    private readonly pointsOutUmask: boolean,
  ) {
    super(ctx, args);
  }

  protected *change(entry: WalkEntry): Task<void> {
    const { ctx, reports } = this;
    const { path, at, stat } = entry;
    if (stat.kind === "symlink") return yield* this.passOver(entry);
    const isDirectory = stat.kind === "directory";
    const mode = applyMode(this.changes, stat.mode, { isDirectory, umask: ctx.fs.umask });
    try {
      yield* ctx.fs.update(at, { mode });
    } catch (thrown) {
      yield* this.fail(`changing permissions of ${quoteName(path)}: ${asSystemError(thrown).message}`);
      if (reports === "verbose")
        yield* ctx.write(
          `failed to change mode of ${quoteName(path)} from ${describeMode(stat.mode)} to ${describeMode(mode)}\n`,
        );
      return;
    }
    if (reports && mode !== stat.mode)
      yield* ctx.write(`mode of ${quoteName(path)} changed from ${describeMode(stat.mode)} to ${describeMode(mode)}\n`);
    else if (reports === "verbose") yield* ctx.write(`mode of ${quoteName(path)} retained as ${describeMode(mode)}\n`);

    const expected = this.pointsOutUmask ? applyMode(this.changes, stat.mode, { isDirectory, umask: 0 }) : mode;
    if (mode & ~expected) {
      const surprise = `new permissions are ${formatPermissions(mode)}, not ${formatPermissions(expected)}`;
      yield* ctx.fail(`${quoteNameIfNeeded(path)}: ${surprise}`);
    }
  }

  protected describeUnreachable(name: string): string {
    return `${name} could not be accessed`;
  }

  private *passOver({ path, depth }: WalkEntry): Task<void> {
    const name = quoteName(path);
    if (depth === 0) yield* this.fail(`cannot operate on dangling symlink ${name}`);
    if (this.reports !== "verbose") return;
    const report =
      depth === 0 ? this.describeUnreachable(name) : `neither symbolic link ${name} nor referent has been changed`;
    yield* this.ctx.write(`${report}\n`);
  }
}
