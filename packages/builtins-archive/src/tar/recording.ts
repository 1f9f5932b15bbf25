import {
  applyMode,
  Failure,
  instantOf,
  type ModeChange,
  parseDate,
  parseMode,
  quoteValue,
  type Task,
  timeZone,
} from "@sandshell/bashkit-base";
import { type Context, UsageError } from "@sandshell/bashkit-core";
import { type Stat, USER_ID } from "@sandshell/bashkit-vfs";
import type { Member, MemberKind } from "./header.ts";
import { FATAL, type TarOptions } from "./options.ts";

interface Owner {
  readonly name: string;
  readonly id: number;
}

/** What a header is to say of a file: the truth, but for `--owner`, `--group`, `--mode` and `--mtime`. */
export class Recording {
  private readonly user: Owner | undefined;
  private readonly group: Owner | undefined;
  private readonly modeChanges: readonly ModeChange[] | undefined;

  constructor(
    private readonly ctx: Context,
    private readonly options: TarOptions,
    private readonly mtime: number | undefined,
  ) {
    this.user = this.parseOwner(options.owner);
    this.group = this.parseOwner(options.group);
    this.modeChanges = options.mode === undefined ? [] : parseMode(options.mode);
    if (!this.modeChanges) throw new UsageError("Invalid mode given on option", FATAL);
  }

  describe(kind: MemberKind, name: string, target: string, stat: Stat): Member {
    const { numericOwner, clampMtime } = this.options;
    const user = this.user ?? this.ownerOf(stat.owner);
    const group = this.group ?? this.ownerOf(stat.owner);
    const mtime = stat.mtime / 1000;
    return {
      kind,
      name,
      target,
      mode: applyMode(this.modeChanges!, stat.mode, { isDirectory: kind === "directory", umask: this.ctx.fs.umask }),
      size: kind === "file" ? stat.size : 0,
      mtime: Math.min(this.mtime ?? mtime, clampMtime ? mtime : Number.POSITIVE_INFINITY),
      uid: user.id,
      gid: group.id,
      user: numericOwner ? "" : user.name,
      group: numericOwner ? "" : group.name,
    };
  }

  private ownerOf(id: number): Owner {
    return { id, name: id === 0 ? "root" : id === USER_ID ? this.ctx.machine.username : "" };
  }

  private parseOwner(text: string | undefined): Owner | undefined {
    if (text === undefined) return undefined;
    if (/^\+?[0-9]{1,10}$/.test(text)) return this.ownerOf(Number(text));
    const [, name, id] = /^([^:]*)(?::([0-9]{1,10}))?$/.exec(text) ?? [];
    if (name === undefined) throw new Failure(`${text}: Invalid owner or group ID`, FATAL);
    return { name, id: Number(id ?? (name === "root" ? 0 : USER_ID)) };
  }
}

/** A date in seconds. One that starts with a slash or a dot is the time of that file. */
export function* dateOption(ctx: Context, text: string | undefined): Task<number | undefined> {
  if (text === undefined) return undefined;
  if (/^[./]/.test(text)) return (yield* ctx.require(ctx.fs.stat(text), () => `${text}: Cannot stat`)).mtime / 1000;
  const date = parseDate(text, instantOf(ctx.machine.clock.now()), timeZone(ctx.env.get("TZ")));
  if (!date) throw new UsageError(`Unknown date format ${quoteValue(text)}`, FATAL);
  return date.seconds;
}
