import { fromUnicode, type Task, toUnicode } from "@sandshell/bashkit-base";
import type { Files } from "@sandshell/bashkit-vfs";
import type { ScriptAnalysis } from "../analysis/result.ts";
import { Walker } from "../analysis/walker.ts";
import { INTERPRETER } from "../builtins/index.ts";
import { type BuiltinCallback, bufferedCommand } from "../host/buffered-command.ts";
import { bytesIn, isContents } from "../host/contents.ts";
import { Broker, type Execution, hostCall } from "../host/execution.ts";
import { FileAccess } from "../host/file-access.ts";
import { FileView } from "../host/file-system.ts";
import { type CommandHandler, liveCommand } from "../host/live-command.ts";
import type { Builtin, Extension } from "../kit/builtin.ts";
import type { AppliedChanges } from "../mounts/apply.ts";
import type { FileChange } from "../mounts/changes.ts";
import { type MountInfo, type MountOptions, type MountSource, mountOptionsOf } from "../mounts/mount.ts";
import { type ApplyOptions, applyChangesOf, type ChangesOptions, changesOf } from "../mounts/overlays.ts";
import { diffSessions, type SessionDiff } from "../snapshot/diff.ts";
import { checkout, commit, type PackedCommit, restoreSnapshot, takeSnapshot } from "../snapshot/index.ts";
import type { StoredObjects } from "../snapshot/objects.ts";
import { type CommitOptions, KEY, type SnapshotOptions } from "../snapshot/options.ts";
import { importVariable } from "../state/special-variables.ts";
import type { Console } from "./interactive.ts";
import type { BashOptions, ExecuteOptions } from "./options.ts";
import { overviewOf, type SessionOverview } from "./overview.ts";
import { type ExecResult, orThrow } from "./result.ts";
import { Runner } from "./runner.ts";
import { Session } from "./session.ts";
import { type ShellState, shellStateOf } from "./shell-state.ts";
import {
  BASH_RULES,
  EXECUTE_RULES,
  expect,
  FUNCTION,
  NAME,
  type Rule,
  type Rules,
  TEXT,
  validate,
} from "./validate.ts";
import { validateNetwork } from "./validate-network.ts";

const NO_OPTIONS = {};

/** Hands a session to the constructor, for `fork`, whatever a subclass's constructor takes. */
let adopted: Session | undefined;

/**
 * A sandboxed shell. Its variables, functions, folder and files last from one call to the next.
 *
 * ```ts
 * const bash = new Bash({ files: { "names.txt": "Zoë\n" } });
 * const { stdout } = await bash.execute('read -r name < names.txt; echo "hello $name"');
 * ```
 */
export class Bash extends FileAccess {
  /** The commands that every instance of this class has, before its own `extensions`. */
  protected static readonly extensions: readonly Extension[] = [];
  /** How each option is checked. A subclass that takes more options adds theirs. */
  static readonly optionRules: Rules<BashOptions> = BASH_RULES;

  readonly #runner: Runner;

  /** Throws a TypeError, naming it, for an option that is unknown or invalid. */
  constructor(options: BashOptions = NO_OPTIONS) {
    super();
    if (adopted) {
      this.#runner = new Runner(adopted);
      adopted = undefined;
    } else {
      validate(options, new.target.optionRules);
      if (options.network) validateNetwork(options.network);
      this.#runner = new Runner(new Session(options, new.target.extensions, new Map()));
      for (const [name, callback] of Object.entries(options.customBuiltins ?? NO_OPTIONS))
        this.addBuiltin(name, callback as BuiltinCallback);
      for (const [name, handler] of Object.entries(options.commands ?? NO_OPTIONS))
        this.addCommand(name, handler as CommandHandler);
      for (const name of options.hostCalls ?? []) this.#add(hostCall(name));
    }
  }

  /** Runs a script, after any earlier calls. Nothing that a script does makes it reject, or holds up the event loop. */
  async execute(script: string | Uint8Array, options: ExecuteOptions = NO_OPTIONS): Promise<ExecResult> {
    return this.#runner.run(script, checked(script, options));
  }

  /** Runs a script, blocking until it ends. The call is stopped, with an error, if it meets a promise of the host's. */
  executeSync(script: string | Uint8Array, options: ExecuteOptions = NO_OPTIONS): ExecResult {
    return this.#runner.runSync(script, checked(script, options));
  }

  /** Like `execute`, but rejects with a `BashError` unless the status is 0. */
  async executeOrThrow(script: string | Uint8Array, options?: ExecuteOptions): Promise<ExecResult> {
    return orThrow(await this.execute(script, options));
  }

  /** Like `executeSync`, but throws a `BashError` unless the status is 0. */
  executeSyncOrThrow(script: string | Uint8Array, options?: ExecuteOptions): ExecResult {
    return orThrow(this.executeSync(script, options));
  }

  /** Prepares a call whose `hostCalls` commands arrive as events, for the host to answer. */
  startExecution(script: string | Uint8Array, options: ExecuteOptions = NO_OPTIONS): Execution {
    checked(script, options);
    return new Broker(async (broker) => this.#runner.run(script, options, broker));
  }

  /** Runs an interactive shell until it exits, and gives its status. For one that takes keys, see the `terminal` package. */
  interact(console: Console): Promise<number> {
    return this.#runner.converse(console);
  }

  /** Sends SIGINT to the running script and its foreground commands, as Ctrl-C does. Unlike `cancel`, it can be trapped. */
  interrupt(): void {
    this.#runner.interrupt();
  }

  /** Stops the running call, and every later one until `clearCancel()`, with status 130. */
  cancel(): void {
    this.#runner.cancel();
  }

  /** Lets calls run again after `cancel()`. */
  clearCancel(): void {
    this.#runner.cancelled = false;
  }

  /** Goes back to the files, variables and mounts that the options gave. Host commands stay. */
  reset(): void {
    const { options, defaults, hostCommands } = this.#idleSession("reset");
    this.#runner.session = new Session(options, defaults, hostCommands);
    this.clearCancel();
  }

  /** A copy of this session, in constant time. Neither sees the other's later changes, but for those to a shared mount. */
  fork(): this {
    const origin = this.#runner.running?.isResting ? this.#runner.session : this.#idleSession("fork");
    adopted = new Session(origin.options, origin.defaults, new Map(origin.hostCommands), origin);
    return new (this.constructor as new (options: BashOptions) => this)(origin.options);
  }

  /** What `other` has added, changed and removed. Between forks, it takes time only for what either has changed. */
  diff(other: Bash): SessionDiff {
    expect(other, ["a Bash", (value) => value instanceof Bash], "what to compare with");
    return diffSessions(this.#idleSession("diff"), other.#idleSession("diff"));
  }

  /** The shell and its files as bytes, which every later release can restore. Options and mounts are not in them. */
  snapshot(options: SnapshotOptions = NO_OPTIONS): Uint8Array {
    return takeSnapshot(this.#idleSession("snapshot"), options);
  }

  /** A snapshot with an HMAC, which only a holder of the key can make. It is not encrypted. */
  snapshotKeyed(key: Uint8Array, options: SnapshotOptions = NO_OPTIONS): Uint8Array {
    expect(key, KEY, "the key");
    return takeSnapshot(this.#idleSession("snapshotKeyed"), options, key);
  }

  /** Replaces the shell and its files with a snapshot's, or throws a `SnapshotError` and changes nothing. */
  restoreSnapshot(data: Uint8Array): void {
    restoreSnapshot(this.#idleSession("restoreSnapshot"), data);
  }

  /** Like `restoreSnapshot`, but takes only what `snapshotKeyed` made with this key. */
  restoreSnapshotKeyed(data: Uint8Array, key: Uint8Array): void {
    expect(key, KEY, "the key");
    restoreSnapshot(this.#idleSession("restoreSnapshotKeyed"), data, key);
  }

  /** A new session of this class with these options, and then the snapshot restored. */
  static fromSnapshot<T extends Bash, Options>(
    this: new (
      options?: Options,
    ) => T,
    data: Uint8Array,
    options?: NoInfer<Options>,
  ): T {
    const bash = new this(options);
    bash.restoreSnapshot(data);
    return bash;
  }

  /** Like `fromSnapshot`, but takes only what `snapshotKeyed` made with this key. */
  static fromSnapshotKeyed<T extends Bash, Options>(
    this: new (
      options?: Options,
    ) => T,
    data: Uint8Array,
    key: Uint8Array,
    options?: NoInfer<Options>,
  ): T {
    const bash = new this(options);
    bash.restoreSnapshotKeyed(data, key);
    return bash;
  }

  /** What a snapshot holds, as objects named by their hashes. With `have`, it costs about what has changed. */
  commit(options: CommitOptions = NO_OPTIONS): PackedCommit {
    return commit(this.#idleSession("commit"), options);
  }

  /** Like `restoreSnapshot`, for a commit. `snapshotPlanCheckout` tells which objects it needs. */
  checkout(id: string, objects: StoredObjects): void {
    checkout(this.#idleSession("checkout"), id, objects);
  }

  /** Adds or replaces a host command that reads and writes while it runs. */
  addCommand(name: string, handler: CommandHandler): void {
    expect(name, NAME, "a command's name");
    expect(handler, FUNCTION, "a command");
    this.#add(liveCommand(name, handler));
  }

  /** Adds or replaces a host command that returns its whole output, or one that `builtin` has defined. */
  addBuiltin(name: string, callback: BuiltinCallback): void;
  addBuiltin(builtin: Builtin): void;
  addBuiltin(name: string | Builtin, callback?: BuiltinCallback): void {
    expect(typeof name === "object" ? name.name : name, NAME, "a command's name");
    expect(typeof name === "object" ? name.main : callback, FUNCTION, "a command");
    this.#add(typeof name === "object" ? name : bufferedCommand(name, callback!));
  }

  /** Removes a host command, which uncovers any program of that name. Returns whether there was one. */
  removeBuiltin(name: string): boolean {
    return this.#runner.session.hostCommands.delete(fromUnicode(name));
  }

  /** Every builtin, program and host command, sorted. */
  builtinNames(): string[] {
    const { programs, host } = this.#runner.session.commands;
    return [...new Set([...INTERPRETER.builtins.keys(), ...programs.byName.keys(), ...host.keys()])]
      .sort()
      .map(toUnicode);
  }

  /** Sets and exports a variable. */
  setEnv(name: string, value: string): void {
    validate({ env: { [name]: value } }, BASH_RULES);
    importVariable(this.#runner.session.state.variables, fromUnicode(name), fromUnicode(value));
  }

  /** A copy of the variables, functions, aliases and folder. */
  shellState(): ShellState {
    return shellStateOf(this.#runner.session);
  }

  /** Adds a mount, as the option `mounts` does. It lasts until `unmount()` or `reset()`. */
  mount(options: MountOptions): void;
  /** Mounts a `FileSystem` or another store. It is writable unless it, or `readOnly`, says otherwise. */
  mount(path: string, source: Exclude<MountSource, string>, readOnly?: boolean): void;
  /** Mounts a real folder, read-only unless `writable`. */
  mount(hostPath: string, path: string, writable?: boolean): void;
  mount(first: MountOptions | string, second?: MountSource, flag?: boolean): void {
    this.#idleSession("mount").storage.mount(typeof first === "string" ? mountOptionsOf(first, second!, flag) : first);
  }

  /** Removes a mount, and with an overlay the changes that were not applied. */
  unmount(path: string): void {
    expect(path, TEXT, "a mount's path");
    this.#idleSession("unmount").storage.unmount(path);
  }

  /** What is mounted, with no host path. */
  mounts(): MountInfo[] {
    return this.#runner.session.storage.attached.map((mount) => mount.info);
  }

  /** What has been changed in overlay mounts: a list sorted by path, or a patch that `git apply` accepts. */
  changes(options?: ChangesOptions & { readonly format?: "list" }): FileChange[];
  changes(options: ChangesOptions & { readonly format: "patch" }): string;
  changes(options: ChangesOptions = NO_OPTIONS): FileChange[] | string {
    return changesOf(this.#runner.session.storage, options);
  }

  /** Writes the overlays' changes out, each file atomically. Look at `refused`: those stay in the overlay. */
  applyChanges(options: ApplyOptions = NO_OPTIONS): AppliedChanges {
    return applyChangesOf(this.#idleSession("applyChanges").storage, options);
  }

  /** The commands, mounts, network and limits that scripts have. */
  overview(): SessionOverview {
    return overviewOf(this.#runner.session);
  }

  /** What a script could run in this session as it is now, without running any of it. Check `isOpaque` first. */
  analyze(script: string | Uint8Array): ScriptAnalysis {
    expect(script, SCRIPT, "the script");
    return new Walker(this.#runner.session).analyze(bytesIn(script).replaceAll("\0", ""));
  }

  /** This session's file methods by themselves, to hand to code that should not run scripts. */
  fs(): FileAccess {
    return new FileView(() => this.view());
  }

  protected view(): Task<Files> {
    return this.#runner.session.view();
  }

  #add(command: Builtin): void {
    this.#runner.session.hostCommands.set(command.name, command);
  }

  #idleSession(method: string): Session {
    this.#runner.requireIdle(method);
    return this.#runner.session;
  }
}

function checked(script: unknown, options: ExecuteOptions): ExecuteOptions {
  expect(script, SCRIPT, "the script");
  if (options === NO_OPTIONS) return options;
  validate(options, EXECUTE_RULES);
  if (options.onOutput && (options.stdout || options.stderr || options.capture !== undefined)) {
    throw new TypeError('option "onOutput" cannot be combined with "stdout", "stderr" or "capture"');
  }
  return options;
}

const SCRIPT: Rule = ["a string or a Uint8Array", isContents];
