import { beforeNul, Failure, PAUSE, type Task, timeZone } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import {
  type Attributes,
  asSystemError,
  baseName,
  componentsOf,
  joinPath,
  type Stat,
  SystemError,
} from "@sandshell/bashkit-vfs";
import { Destination } from "../destination.ts";
import { CorruptData, NOWHERE, type Sink, TextSink } from "../streams.ts";
import { DosAttribute, type Entry, isSymlink, Method, mtimeOf, UNIX, unixModeOf } from "./entry.ts";
import { hex, shown } from "./listing.ts";
import { type OpenArchive, Status } from "./opening.ts";
import { obstacleTo } from "./reader.ts";
import type { UnzipOptions } from "./unzip-options.ts";

const NAME_WIDTH = 22;
const LONGEST_TARGET = 4095;

/** Expands an archive's chosen entries: to files, to standard output, or only to check them. */
export class Extraction {
  private destination: Destination | undefined;
  private policy: "ask" | "replace" | "keep";
  private readonly links: { readonly name: string; readonly target: string }[] = [];

  constructor(
    private readonly ctx: Context,
    private readonly options: UnzipOptions,
    private readonly archive: OpenArchive,
  ) {
    this.policy = options.never ? "keep" : options.overwrite ? "replace" : "ask";
  }

  *run(): Task<void> {
    const { test, pipe, show } = this.options;
    if (!test && !pipe && !show) this.destination = yield* this.openDestination();
    for (const entry of this.archive.chosen) {
      if (this.ctx.meter.step(20)) yield PAUSE;
      const obstacle = obstacleTo(entry);
      if (obstacle) yield* this.complain(Status.UNSUPPORTED, `   skipping: ${padded(entry.name)}  ${obstacle}`);
      else if (this.destination) yield* this.extract(entry, this.destination);
      else yield* test ? this.test(entry) : this.print(entry);
    }
    if (this.links.length > 0) yield* this.say("finishing deferred symbolic links:\n");
    for (const { name, target } of this.links) yield* this.say(`  ${padded(name)} -> ${shown(target)}\n`);
    if (this.destination) yield* this.destination.settle();
  }

  private *openDestination(): Task<Destination> {
    const { ctx } = this;
    const { folder = "." } = this.options;
    try {
      if (!(yield* ctx.fs.find(folder))) yield* ctx.fs.mkdir(folder);
      return new Destination(ctx, yield* ctx.fs.realPath(joinPath(folder, ".")));
    } catch (thrown) {
      throw new Failure(
        `cannot create extraction directory: ${folder}: ${asSystemError(thrown).message}`,
        Status.CORRUPT,
      );
    }
  }

  private *test(entry: Entry): Task<void> {
    const fault = yield* this.expand(entry, NOWHERE);
    if (!fault) return yield* this.say(`    testing: ${padded(entry.name)}   OK\n`);
    this.ctx.status = Status.CORRUPT;
    yield* this.ctx.write(
      `${this.options.quiet ? padded(entry.name) : `    testing: ${padded(entry.name)} `}  ${fault}\n`,
    );
  }

  private *print(entry: Entry): Task<void> {
    yield* this.say(`${verbFor(entry)}: ${padded(entry.name)}  \n`);
    yield* this.conclude(entry.name, yield* this.expand(entry, this.ctx.stdout));
  }

  private *extract(entry: Entry, destination: Destination): Task<void> {
    const { ctx, options } = this;
    const isFolder = pathOf(entry).endsWith("/");
    if (isFolder && options.junkPaths) return;
    const name = yield* this.safeName(entry);
    const label = options.folder === undefined ? name : joinPath(options.folder, name);
    try {
      const path = yield* destination.locate(name, !options.freshen);
      const old = yield* ctx.fs.find(path, false);
      if (old ? isFolder || !(yield* this.mayReplace(entry, old, label)) : options.freshen) return;
      if (old) yield* destination.vacate(path, old);
      if (isFolder) {
        yield* ctx.fs.mkdir(path);
        yield* destination.settleLater(path, this.attributesOf(entry, true));
        yield* this.say(`   creating: ${shown(label)}/\n`);
      } else if (isSymlink(entry)) yield* this.makeLink(entry, path, label);
      else {
        yield* this.say(`${verbFor(entry)}: ${padded(label)}  `);
        const fault = yield* destination.writeFile(path, this.attributesOf(entry, false), (sink) =>
          this.expand(entry, sink),
        );
        yield* this.conclude(label, fault);
      }
    } catch (thrown) {
      yield* this.complain(
        Status.CANNOT_CREATE,
        `error:  cannot create ${shown(label)}\n        ${asSystemError(thrown).message}`,
      );
    }
  }

  private *makeLink(entry: Entry, path: string, name: string): Task<void> {
    if (entry.size > LONGEST_TARGET) throw new SystemError("ENAMETOOLONG");
    const contents = new TextSink();
    const fault = yield* this.expand(entry, contents);
    const target = beforeNul(contents.text);
    if (!fault) {
      yield* this.ctx.fs.symlink(target, path);
      this.ctx.meter.hold(name.length + target.length);
      this.links.push({ name, target });
    }
    yield* this.say(`    linking: ${padded(name)}  -> ${shown(target)} `);
    yield* this.conclude(name, fault);
  }

  /** Without the parts that would lead out of the destination. */
  private *safeName(entry: Entry): Task<string> {
    const path = pathOf(entry);
    if (this.options.junkPaths) return baseName(path);
    const names = componentsOf(path);
    if (path.startsWith("/"))
      yield* this.complain(Status.WARNING, `warning:  stripped absolute path spec from ${shown(path)}`);
    if (names.includes("..")) {
      this.ctx.status ||= Status.WARNING;
      yield* this.say(`warning:  skipped "../" path component(s) in ${shown(path)}\n`);
    }
    return names.filter((name) => name !== "..").join("/");
  }

  private *mayReplace(entry: Entry, old: Stat, label: string): Task<boolean> {
    const { ctx, options } = this;
    if ((options.update || options.freshen) && old.mtime >= this.mtimeOf(entry)) return false;
    while (this.policy === "ask") {
      yield* ctx.writeError(`replace ${shown(label)}? [y]es, [n]o, [A]ll, [N]one, [r]ename: `);
      const answer = yield* ctx.stdin.readLine();
      if (answer === undefined)
        yield* this.complain(Status.WARNING, ' NULL\n(EOF or read error, treating as "[N]one" ...)');
      if (answer === undefined || answer[0] === "N") this.policy = "keep";
      else if (answer[0] === "A") this.policy = "replace";
      else if (/^[yYn]/.test(answer)) return answer[0] !== "n";
      else if (/^[rR]/.test(answer)) throw new Failure("renaming is not supported in this sandbox");
      else yield* ctx.writeError(`error:  invalid response [${answer || "{ENTER}"}]\n`);
    }
    return this.policy === "replace";
  }

  /** Gives what is wrong with the entry, if anything. */
  private *expand(entry: Entry, sink: Sink): Task<string | undefined> {
    try {
      const crc = yield* this.archive.reader.expand(entry, sink);
      return crc === entry.crc ? undefined : `bad CRC ${hex(crc)}  (should be ${hex(entry.crc)})`;
    } catch (thrown) {
      if (!(thrown instanceof CorruptData)) throw thrown;
      return `error:  ${thrown.message}`;
    }
  }

  private attributesOf(entry: Entry, isFolder: boolean): Attributes {
    const { keepSetId, noTimes = 0 } = this.options;
    const usual = isFolder ? 0o777 : entry.attributes & DosAttribute.READ_ONLY ? 0o444 : 0o666;
    const mode = (unixModeOf(entry) ?? usual & ~this.ctx.fs.umask) & (keepSetId ? 0o7777 : 0o777);
    return noTimes >= (isFolder ? 1 : 2) ? { mode } : { mode, mtime: this.mtimeOf(entry), atime: this.mtimeOf(entry) };
  }

  private mtimeOf(entry: Entry): number {
    return 1000 * mtimeOf(entry, timeZone(this.ctx.env.get("TZ")));
  }

  private get isQuiet(): boolean {
    return Boolean(this.options.quiet || this.options.pipe);
  }

  private conclude(name: string, fault: string | undefined): Task<void> {
    return fault ? this.complain(Status.CORRUPT, `${this.isQuiet ? `${padded(name)} ` : ""} ${fault}`) : this.say("\n");
  }

  private *say(text: string): Task<void> {
    if (!this.isQuiet) yield* this.ctx.write(text);
  }

  private complain(status: number, message: string): Task<void> {
    this.ctx.status = Math.max(this.ctx.status, status);
    return this.ctx.writeError(`${message}\n`);
  }
}

const padded = (name: string): string => shown(name).padEnd(NAME_WIDTH);

const verbFor = ({ method }: Entry): string =>
  method === Method.STORED ? " extracting" : method === Method.BZIP2 ? " bunzipping" : "  inflating";

/** Some Windows programs separate names with backslashes. */
function pathOf({ name, madeBy }: Entry): string {
  return beforeNul(madeBy >>> 8 === UNIX || name.includes("/") ? name : name.replaceAll("\\", "/"));
}
