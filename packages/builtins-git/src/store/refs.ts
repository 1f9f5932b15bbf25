import { compareBytes, ENTRY_BYTES, PAUSE, sortMetered, type Task, trimEnd } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { dirName } from "@sandshell/bashkit-vfs";
import { fatal, LONGEST_PATH } from "../errors.ts";
import { linesOf } from "../text.ts";
import {
  appendTo,
  listIfPresent,
  pruneFolders,
  readSmallFile,
  removeIfPresent,
  withLock,
  writeLocked,
} from "./disk.ts";
import { formatSignature, isId, NO_ID, parseSignature, type Signature } from "./objects.ts";

export interface Ref {
  readonly name: string;
  readonly id: string;
  /** The ref that a symbolic one leads to. */
  readonly target?: string | undefined;
}

export interface LogEntry {
  readonly before: string;
  readonly after: string;
  readonly who: Signature;
  readonly message: string;
}

export const HEADS = "refs/heads/";
export const TAGS = "refs/tags/";
export const REMOTES = "refs/remotes/";
const SYMBOLIC = "ref: ";
const MOST_LINKS = 5;

export const isValidRefName = (name: string): boolean =>
  name.length <= LONGEST_PATH && !/^$|^@$|[\0- ~^:?*[\\\x7f]|\.\.|@\{|(?:^|\/)[./]|\.lock(?:\/|$)|[./]$/.test(name);

export const shortName = (name: string): string => name.replace(/^refs\/(?:heads\/|tags\/|remotes\/)?/, "");

/** The whole names that a short one may stand for, the likeliest first. */
export function meaningsOf(name: string): string[] {
  const literal = /^(?:refs\/|[A-Z_]+$)/.test(name) ? [name] : [];
  return [...literal, `refs/${name}`, TAGS + name, HEADS + name, REMOTES + name, `${REMOTES}${name}/HEAD`];
}

/** Branches, tags, HEAD and their kin, with their logs. */
export class Refs {
  private packed: Map<string, string> | undefined;

  constructor(
    private readonly ctx: Context,
    private readonly pathOf: (name: string) => string,
    /** Who makes a change. Undefined where no logs are kept. */
    private readonly logger: () => Signature | undefined,
  ) {}

  /** Follows symbolic refs. The id is undefined if the last does not exist. */
  *follow(start: string): Task<{ name: string; id: string | undefined }> {
    let name = start;
    for (let links = 0; links < MOST_LINKS && isValidRefName(name); links++) {
      const text = yield* readSmallFile(this.ctx, this.pathOf(name));
      if (text === undefined) return { name, id: (this.packed ?? (yield* this.readPacked())).get(name) };
      if (!text.startsWith(SYMBOLIC)) return { name, id: isId(text.slice(0, 40)) ? text.slice(0, 40) : undefined };
      name = trimEnd(text.slice(SYMBOLIC.length));
    }
    return { name: start, id: undefined };
  }

  *get(name: string): Task<string | undefined> {
    return (yield* this.follow(name)).id;
  }

  /** The prefix ends with a slash. */
  *list(prefix = "refs/"): Task<Ref[]> {
    const { ctx } = this;
    const found = new Map<string, Ref>();
    for (const [name, id] of this.packed ?? (yield* this.readPacked())) {
      if (name.startsWith(prefix)) found.set(name, { name, id });
      if (ctx.meter.step()) yield PAUSE;
    }
    const pending = [prefix.slice(0, -1)];
    for (const name of pending) {
      if (ctx.meter.step(10)) yield PAUSE;
      const kind = (yield* ctx.fs.find(this.pathOf(name), false))?.kind;
      if (kind === "directory")
        for (const child of yield* ctx.fs.list(this.pathOf(name))) pending.push(`${name}/${child}`);
      else if (kind && name.startsWith(prefix)) {
        const { name: target, id } = yield* this.follow(name);
        ctx.meter.admit(found.size * 3 * ENTRY_BYTES);
        if (id) found.set(name, { name, id, target: target === name ? undefined : target });
      }
    }
    return yield* sortMetered([...found.values()], ctx.meter, (a, b) => compareBytes(a.name, b.name));
  }

  /** Moves what a name leads to. With `expected`, it fails if another process has moved it meanwhile. */
  *set(start: string, id: string, reason: string, expected?: string): Task<void> {
    const { name, id: before } = yield* this.follow(start);
    if (expected !== undefined && expected !== (before ?? NO_ID))
      throw fatal(`cannot lock ref '${start}': is at ${before} but expected ${expected}`);
    if (before === undefined) yield* this.checkVacancy(name);
    if (before !== id) {
      yield* writeLocked(this.ctx, this.pathOf(name), `${id}\n`);
      yield* this.log(name, before, id, reason);
    }
    if (name !== "HEAD" && (yield* this.follow("HEAD")).name === name) yield* this.log("HEAD", before, id, reason);
  }

  /** Makes a name stand for another, or directly for an id. */
  *point(name: string, target: string, reason?: string): Task<void> {
    const before = yield* this.get(name);
    yield* writeLocked(this.ctx, this.pathOf(name), `${isId(target) ? "" : SYMBOLIC}${target}\n`);
    const after = yield* this.get(name);
    if (after && reason !== undefined) yield* this.log(name, before, after, reason);
  }

  *delete(name: string): Task<void> {
    const { ctx } = this;
    if (!isValidRefName(name)) return;
    const packed = this.packed ?? (yield* this.readPacked());
    if (packed.delete(name)) {
      const path = this.pathOf("packed-refs");
      const records = ((yield* readSmallFile(ctx, path)) ?? "").split(/(?<=\n)(?!\^)/);
      yield* writeLocked(ctx, path, records.filter((record) => !record.startsWith(` ${name}\n`, 40)).join(""));
    }
    for (const top of ["", "logs/"]) {
      yield* removeIfPresent(ctx, this.pathOf(top + name));
      yield* pruneFolders(ctx, dirName(this.pathOf(top + name)), this.pathOf(top + name.split("/", 2).join("/")));
    }
  }

  /** For a new repository: writes them all in one file. */
  *fill(refs: readonly Ref[]): Task<void> {
    const sorted = yield* sortMetered([...refs], this.ctx.meter, (a, b) => compareBytes(a.name, b.name));
    this.packed = new Map(sorted.map(({ name, id }) => [name, id]));
    yield* writeLocked(
      this.ctx,
      this.pathOf("packed-refs"),
      [...this.packed].map(([name, id]) => `${id} ${name}\n`).join(""),
    );
  }

  /** Its log goes with it. */
  *rename(from: string, to: string, reason: string): Task<void> {
    const id = (yield* this.get(from))!;
    const entries = yield* this.readLog(from);
    yield* this.delete(from);
    yield* writeLocked(this.ctx, this.pathOf(to), `${id}\n`);
    yield* this.writeLog(to, entries);
    yield* this.log(to, id, id, reason);
  }

  /** Oldest first. */
  *readLog(name: string): Task<LogEntry[]> {
    const entries: LogEntry[] = [];
    for (const line of linesOf((yield* readSmallFile(this.ctx, this.pathOf(`logs/${name}`))) ?? "")) {
      const [head = "", message = ""] = line.split("\t", 2);
      const [before, after] = [head.slice(0, 40), head.slice(41, 81)];
      if (isId(after)) entries.push({ before, after, who: parseSignature(head.slice(82)), message });
      if (this.ctx.meter.step(10)) yield PAUSE;
    }
    return entries;
  }

  writeLog(name: string, entries: readonly LogEntry[]): Task<void> {
    return writeLocked(this.ctx, this.pathOf(`logs/${name}`), entries.map(formatLogEntry).join(""));
  }

  *log(name: string, before: string | undefined, after: string, reason: string): Task<void> {
    const who = /^(?:HEAD$|refs\/(?:heads\/|remotes\/|stash$))/.test(name) ? this.logger() : undefined;
    if (!who) return;
    const entry = { before: before ?? NO_ID, after, who, message: trimEnd(reason.replace(/[ \t\r\n]+/g, " ")) };
    yield* appendTo(this.ctx, this.pathOf(`logs/${name}`), formatLogEntry(entry));
  }

  /** A ref is a file, so `a` and `a/b` cannot both exist. `leaving` is about to be deleted. */
  *checkVacancy(name: string, leaving?: string): Task<void> {
    if (!isValidRefName(name)) throw fatal(`refusing to update ref with bad name '${name}'`);
    const rivals = (yield* this.list(`${name}/`)).map((ref) => ref.name);
    for (let above = dirName(name); above.includes("/"); above = dirName(above))
      if (yield* this.get(above)) rivals.push(above);
    const rival = rivals.find((other) => other !== leaving);
    if (rival) throw fatal(`cannot lock ref '${name}': '${rival}' exists; cannot create '${name}'`);
    const path = this.pathOf(name);
    if ((yield* listIfPresent(this.ctx, path)).length === 0) yield* pruneFolders(this.ctx, path, dirName(path));
    if (!leaving) yield* withLock(this.ctx, path, "", (lock) => this.ctx.fs.unlink(lock));
  }

  private *readPacked(): Task<Map<string, string>> {
    const packed = new Map<string, string>();
    for (const line of linesOf((yield* readSmallFile(this.ctx, this.pathOf("packed-refs"))) ?? "")) {
      this.ctx.meter.hold(line.length + ENTRY_BYTES);
      if (isId(line.slice(0, 40))) packed.set(line.slice(41), line.slice(0, 40));
      if (this.ctx.meter.step(3)) yield PAUSE;
    }
    this.packed = packed;
    return packed;
  }
}

const formatLogEntry = ({ before, after, who, message }: LogEntry): string =>
  `${before} ${after} ${formatSignature(who)}${message && `\t${message}`}\n`;
