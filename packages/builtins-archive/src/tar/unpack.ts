import { detach, quoteValue, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { type Attributes, asSystemError, isSameFile, type Stat, SystemError } from "@sandshell/bashkit-vfs";
import type { Destination } from "../destination.ts";
import type { Member } from "./header.ts";
import type { TarOptions } from "./options.ts";
import type { TarReader } from "./reader.ts";
import { shown } from "./trouble.ts";

/** Turns members into files. */
export class Unpacker {
  constructor(
    private readonly ctx: Context,
    private readonly options: TarOptions,
    private readonly destination: Destination,
  ) {}

  *unpack(member: Member, reader: TarReader): Task<void> {
    try {
      const path = detach(yield* this.destination.locate(member.name));
      const old = yield* this.ctx.fs.find(path, false);
      if (member.kind === "directory" && old?.kind === "directory") {
        if (!this.options.noOverwriteDir && !this.options.skipOldFiles && !this.options.keepOldFiles)
          yield* this.destination.settleLater(path, this.attributesOf(member));
      } else if (!old || (yield* this.makeRoom(member, path, old))) yield* this.create(member, path, reader);
    } catch (thrown) {
      yield* this.ctx.fail(
        `${shown(member.name.replace(/\/$/, ""))}: Cannot ${attemptAt(member)}: ${asSystemError(thrown).message}`,
      );
    }
  }

  finish(): Task<void> {
    return this.destination.settle();
  }

  /** False if what is there is to stay. */
  private *makeRoom(member: Member, path: string, old: Stat): Task<boolean> {
    const { ctx, options, destination } = this;
    if (options.skipOldFiles) return false;
    if (options.keepOldFiles) throw new SystemError("EEXIST");
    if (options.keepNewerFiles && old.mtime >= member.mtime * 1000) {
      yield* ctx.warn(`Current ${quoteValue(member.name)} is newer or same age`);
      return false;
    }
    if (
      member.kind === "hardlink" &&
      isSameFile(old, yield* ctx.fs.lstat(yield* destination.locate(member.target, false)))
    )
      return false;
    yield* destination.vacate(path, old);
    return true;
  }

  private *create(member: Member, path: string, reader: TarReader): Task<void> {
    const { ctx, destination } = this;
    const attributes = this.attributesOf(member);
    switch (member.kind) {
      case "directory":
        yield* ctx.fs.mkdir(path);
        return yield* destination.settleLater(path, attributes);
      case "hardlink":
        return yield* ctx.fs.link(yield* destination.locate(member.target, false), path);
      case "symlink":
        yield* ctx.fs.symlink(detach(member.target), path);
        return yield* ctx.fs.update(path, { mtime: attributes.mtime }, false);
      case "fifo":
        yield* ctx.fs.mkfifo(path);
        return yield* ctx.fs.update(path, attributes);
      case "file":
        yield* destination.writeFile(path, attributes, (sink) => reader.copyContents(sink));
        return;
      default:
        throw new SystemError("EPERM");
    }
  }

  private attributesOf(member: Member): Attributes {
    const mode = this.options.preservePermissions ? member.mode : member.mode & 0o777 & ~this.ctx.fs.umask;
    return this.options.touch ? { mode } : { mode, mtime: member.mtime * 1000 };
  }
}

function attemptAt({ kind, target }: Member): string {
  if (kind === "symlink") return `create symlink to ${quoteValue(target)}`;
  if (kind === "hardlink") return `hard link to ${quoteValue(target)}`;
  return { file: "open", directory: "mkdir", fifo: "mkfifo", character: "mknod", block: "mknod" }[kind];
}
