// The primaries that do something.
import { andThen, escapeInOctal, quoteInStyle, quoteValue, type Task } from "@sandshell/bashkit-base";
import type { Context, Output, WalkEntry } from "@sandshell/bashkit-core";
import { asSystemError } from "@sandshell/bashkit-vfs";
import { deviceNumbers, isRecent, modeText, ownerName } from "../../files/describe.ts";
import { showTime } from "../../files/time-style.ts";
import { readCommand } from "./exec.ts";
import { type Primary, YES } from "./expression.ts";
import { readFormat } from "./format.ts";
import type { Search } from "./search.ts";

/** With any of these in the expression, `-print` is not implied. */
export const isAction = (name: string): boolean => /^-(f?(print[0f]?|ls)|(exec|ok)(dir)?|delete)$/.test(name);

const succeed = (): Task<boolean> => YES;

export const printing =
  (output: Output, end: string): Primary =>
  ({ path }) =>
    andThen(output.write(path + end), succeed);

/** Undefined if `name` is not an action. */
export function* readAction(search: Search, name: string): Task<Primary | undefined> {
  const { ctx } = search;
  if (name === "-prune") return () => prune(search);
  if (!isAction(name)) return undefined;
  if (name === "-delete") return (file) => remove(search, file);
  if (/^-(exec|ok)/.test(name)) return readCommand(search, name);
  const output = name[1] === "f" ? yield* search.output(search.argument(name)) : ctx.stdout;
  if (name.endsWith("printf")) return yield* readFormat(search, search.argument(name), output);
  if (name.endsWith("ls")) return (file) => andThen(output.write(longLine(ctx, file)), succeed);
  return printing(output, name.endsWith("0") ? "\0" : "\n");
}

function prune(search: Search): Task<boolean> {
  search.isPruned = true;
  return YES;
}

function* remove({ ctx, ignoresVanished }: Search, { path, at, stat }: WalkEntry): Task<boolean> {
  if (path === ".") return true;
  try {
    // A symlink that was followed is still only a link.
    const isFolder = stat.kind === "directory" && (yield* ctx.fs.lstat(at)).kind === "directory";
    yield* isFolder ? ctx.fs.rmdir(at) : ctx.fs.unlink(at);
    return true;
  } catch (thrown) {
    const { code, message } = asSystemError(thrown);
    if (code === "ENOENT" && ignoresVanished) return true;
    yield* ctx.fail(`cannot delete ${quoteValue(path)}: ${message}`);
    return false;
  }
}

function longLine(ctx: Context, { path, stat }: WalkEntry): string {
  const right = (value: number, width: number): string => `${value}`.padStart(width);
  const escaped = (name: string): string => quoteInStyle(name, "escape", ' "').replace(/[\x80-\xff]/g, escapeInOctal);
  const owner = ownerName(ctx, stat.owner).padEnd(8);
  const size =
    stat.kind === "device"
      ? deviceNumbers(stat)
          .map((it) => right(it, 3))
          .join(", ")
      : right(stat.size, 8);
  const time = showTime(ctx, isRecent(stat.mtime, ctx.machine.clock.now()) ? "%b %e %H:%M" : "%b %e  %Y", stat.mtime);
  const name = escaped(path) + (stat.kind === "symlink" ? ` -> ${escaped(stat.target!)}` : "");
  const fields = [right(stat.inode, 9), right(stat.blocks / 2, 6), modeText(stat), right(stat.links, 3), owner, owner];
  return `${fields.join(" ")} ${size} ${time} ${name}\n`;
}
