import type { Task } from "@sandshell/bashkit-base";
import { type Context, FOR_READING, type Input } from "@sandshell/bashkit-core";
import { asSystemError, isSameFile, joinPath } from "@sandshell/bashkit-vfs";
import type { Member } from "./header.ts";
import type { TarReader } from "./reader.ts";
import { shown } from "./trouble.ts";

const DIFFERS = 1;

/** `tar -d`: says how a member differs from the file of its name in `folder`. */
export function* compare(ctx: Context, member: Member, folder: string, reader: TarReader): Task<void> {
  const name = shown(member.name.replace(/\/$/, ""));
  try {
    for (const difference of yield* differencesOf(ctx, member, folder, reader)) {
      ctx.status ||= DIFFERS;
      yield* ctx.write(`${name}: ${difference}\n`);
    }
  } catch (thrown) {
    ctx.status ||= DIFFERS;
    yield* ctx.warn(`${name}: Warning: Cannot stat: ${asSystemError(thrown).message}`);
  }
}

function* differencesOf(ctx: Context, member: Member, folder: string, reader: TarReader): Task<string[]> {
  const { kind, name, target } = member;
  const path = name.startsWith("/") ? name : joinPath(folder, name);
  const stat = yield* ctx.fs.lstat(path);
  if (kind === "hardlink")
    return isSameFile(stat, yield* ctx.fs.lstat(joinPath(folder, target))) ? [] : [`Not linked to ${shown(target)}`];
  if (kind !== stat.kind) return ["File type differs"];
  if (kind === "symlink") return stat.target === target ? [] : ["Symlink differs"];
  const differences = stat.mode === member.mode ? [] : ["Mode differs"];
  if (kind !== "file") return differences;
  if (stat.owner !== member.uid) differences.push("Uid differs");
  if (stat.owner !== member.gid) differences.push("Gid differs");
  if (Math.floor(stat.mtime / 1000) !== Math.floor(member.mtime)) differences.push("Mod time differs");
  if (stat.size !== member.size) return [...differences, "Size differs"];
  const input = ctx.inputFrom(yield* ctx.fs.open(path, FOR_READING), name);
  const comparison = new Comparison(input);
  yield* reader.copyContents(comparison);
  yield* ctx.close(input);
  return comparison.isSame ? differences : [...differences, "Contents differ"];
}

class Comparison {
  isSame = true;

  constructor(private readonly input: Input) {}

  *write(text: string): Task<void> {
    this.isSame &&= text === (yield* this.input.readExactly(text.length));
  }
}
