// The operations that only read an archive: -t, -x and -d.
import type { Task } from "@sandshell/bashkit-base";
import { type Context, UsageError } from "@sandshell/bashkit-core";
import { baseName, componentsOf, joinPath } from "@sandshell/bashkit-vfs";
import { Destination } from "../destination.ts";
import { readArchive } from "./archive-file.ts";
import { compare } from "./compare.ts";
import type { Member } from "./header.ts";
import { Listing } from "./listing.ts";
import { Naming } from "./naming.ts";
import { FATAL, type TarOptions } from "./options.ts";
import { TarReader } from "./reader.ts";
import type { Selection } from "./selection.ts";
import { mustOpen, shown } from "./trouble.ts";
import { Unpacker } from "./unpack.ts";

export class Reading {
  private readonly naming: Naming;
  private readonly listing: Listing;
  private readonly topLevel: string | undefined;
  private readonly unpackers = new Map<string, Unpacker>();

  constructor(
    private readonly ctx: Context,
    private readonly options: TarOptions,
    private readonly selection: Selection,
  ) {
    this.naming = new Naming(ctx, options, true);
    this.listing = new Listing(ctx, options, Boolean(options.toStdout && options.extract));
    this.topLevel = options.oneTopLevel === true ? stemOf(options.file ?? "-") : options.oneTopLevel;
  }

  *run(): Task<void> {
    const { ctx, options } = this;
    yield* readArchive(ctx, options, (input) => this.readAll(new TarReader(ctx, input, options.ignoreZeros)));
    yield* this.selection.reportMissing();
  }

  private *readAll(reader: TarReader): Task<void> {
    for (let member = yield* reader.next(); member; member = yield* reader.next()) {
      const folder = yield* this.selection.folderFor(member.name);
      if (folder !== undefined) yield* this.visit(member, folder, reader);
    }
    for (const unpacker of this.unpackers.values()) yield* unpacker.finish();
  }

  private *visit(original: Member, folder: string, reader: TarReader): Task<void> {
    const { ctx, options } = this;
    const member = this.underTopLevel(yield* this.naming.rename(original));
    if (options.list) return yield* this.listing.show(original, member);
    if (options.extract && !options.absoluteNames && original.name.split("/").includes(".."))
      return yield* ctx.fail(`${shown(original.name)}: Member name contains '..'`);
    if (member.name === "") return;
    const unpacker = options.extract && (this.unpackers.get(folder) ?? (yield* this.enter(folder)));
    yield* this.listing.show(original, member);
    if (!unpacker) yield* compare(ctx, member, folder, reader);
    else if (options.toStdout) yield* reader.copyContents(ctx.stdout);
    else yield* unpacker.unpack(member, reader);
  }

  private *enter(folder: string): Task<Unpacker> {
    const { ctx, options } = this;
    const root = yield* mustOpen(folder, ctx.fs.realPath(joinPath(folder, ".")));
    const unpacker = new Unpacker(ctx, options, new Destination(ctx, root, !options.absoluteNames));
    this.unpackers.set(folder, unpacker);
    return unpacker;
  }

  private underTopLevel(member: Member): Member {
    const { topLevel } = this;
    if (topLevel === undefined) return member;
    const move = (name: string): string =>
      name === "" || componentsOf(name)[0] === topLevel ? name : joinPath(topLevel, name);
    return {
      ...member,
      name: move(member.name),
      target: member.kind === "hardlink" ? move(member.target) : member.target,
    };
  }
}

function stemOf(archive: string): string {
  const stem = /^(.+?)\.(?:tar(?:\.\w+)?|t[gx]z|tbz2?|tzst)$/s.exec(baseName(archive))?.[1];
  if (!stem)
    throw new UsageError(
      "Cannot deduce top-level directory name; please set it explicitly with --one-top-level=DIR",
      FATAL,
    );
  return stem;
}
