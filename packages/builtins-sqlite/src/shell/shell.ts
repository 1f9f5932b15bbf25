import { Failure } from "@sandshell/bashkit-base";
import { attempt } from "../engine/attempt.ts";
import { Connection } from "../engine/connection.ts";
import type { Engine, SqliteGuest } from "../engine/engine.ts";
import { asSqlError } from "../engine/sql-error.ts";
import { Vfs } from "../engine/vfs.ts";
import { Format } from "../format/format.ts";
import { Sink, Source } from "./streams.ts";

/** Ends the program from any depth. */
export class Exit {
  constructor(readonly status: number) {}
}

/** The state of one run of the sqlite3 program. */
export class Shell {
  readonly system: SqliteGuest["system"];
  readonly format = new Format();
  readonly switches = { bail: false, changes: false, echo: false, eqp: false, timer: false };
  readonly stdout: Sink;
  output: Sink;
  /** After `.once`: how many dot-commands may end before the output goes back to stdout. */
  onceLeft = 0;
  /** How many scripts are being read, one inside another. */
  depth = 0;
  filename = ":memory:";
  readOnly = false;
  private readonly vfs: Vfs;
  private opened: Connection | undefined;

  /** `runScript` is the way back up, for `.read`. It gives whether all went well. */
  constructor(
    readonly engine: Engine,
    readonly runScript: (source: Source) => boolean,
  ) {
    this.system = engine.guest.system;
    this.vfs = new Vfs(engine);
    this.output = this.stdout = this.sink(1, "stdout");
  }

  /** The file is not opened, and so not made, until it is needed. */
  get database(): Connection {
    if (this.opened || this.open(this.filename, this.readOnly)) return this.opened!;
    throw new Exit(1);
  }

  /** Says why if it cannot. */
  open(filename: string, readOnly: boolean): boolean {
    try {
      this.opened = this.connect(filename, readOnly);
      this.filename = filename;
    } catch (thrown) {
      this.warn(`Error: unable to open database "${filename}": ${asSqlError(thrown).message}`);
    }
    return this.opened !== undefined;
  }

  close(): void {
    this.opened?.close();
    this.opened = undefined;
    this.filename = ":memory:";
    this.readOnly = false;
  }

  connect(filename: string, readOnly: boolean): Connection {
    return new Connection(this.engine, this.vfs, filename, { readOnly, breathe: () => this.breathe() });
  }

  print(line: string): void {
    this.output.write(`${line}\n`);
  }

  warn(line: string): void {
    if (this.system.isTerminal(1)) this.stdout.mark();
    this.output.flushMarked();
    this.stdout.flushMarked();
    this.sink(2, "stderr").write(`${line}\n`);
  }

  sink(descriptor: number, name: string): Sink {
    return new Sink(this.system, descriptor, name, () => this.vfs.settle());
  }

  redirect(output: Sink): void {
    const old = this.output;
    this.output = output;
    if (old === this.stdout) old.flush();
    else old.close();
  }

  source(descriptor: number): Source {
    return new Source(this.system, descriptor, this.engine.guest.input.longestText, () => this.breathe());
  }

  withSource<T>(path: string, use: (source: Source) => T): T {
    const descriptor = attempt(() => this.system.open(path, { read: true }));
    if (descriptor === undefined) throw new Failure(`Error: cannot open "${path}"`);
    try {
      if (this.system.fstat(descriptor).kind === "directory") throw new Failure(`Error: cannot open "${path}"`);
      return use(this.source(descriptor));
    } finally {
      this.system.close(descriptor);
    }
  }

  /** Lets others have the output so far, and the locks that are not in use. */
  private breathe(): void {
    this.vfs.settle();
    this.output.flush();
    this.stdout.flush();
  }
}
