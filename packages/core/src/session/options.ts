import type { BuiltinCallback } from "../host/buffered-command.ts";
import type { FileContents } from "../host/contents.ts";
import type { Hooks } from "../host/hooks.ts";
import type { CommandHandler } from "../host/live-command.ts";
import type { Sink } from "../host/streams.ts";
import type { ExecutionProfile, Limits } from "../kernel/limits.ts";
import type { CommandResolver, Extension } from "../kit/builtin.ts";
import type { NetworkOptions } from "../kit/network.ts";
import type { FileLoader } from "../mounts/lazy-files.ts";
import type { MountOptions, MountSource } from "../mounts/mount.ts";
import type { Options } from "../state/options.ts";

export interface BashOptions extends Partial<Limits> {
  /** The default is "user". */
  readonly username?: string;
  /** The default is "bashkit". */
  readonly hostname?: string;
  /** Where scripts start; it is made if need be. The default is the home folder. */
  readonly cwd?: string;
  /** Exported variables. Nothing comes from the host's own environment. */
  readonly env?: Readonly<Record<string, string>>;
  /** Files to start with. A relative path is below `cwd`, and parent folders are made. A function is called when its file is first needed. */
  readonly files?: Readonly<Record<string, FileContents | FileLoader>>;
  /** The store for `/`, in place of the default one in memory. */
  readonly fs?: Exclude<MountSource, string>;
  /** Real folders and other stores to show in the sandbox. */
  readonly mounts?: readonly MountOptions[];
  /** If given, every real folder that is mounted must lie in one of these, and may then be a sensitive one. */
  readonly allowedMountPaths?: readonly string[];
  /** Refuses every change to any file, once `files` are in place. */
  readonly readonlyFilesystem?: boolean;
  /** The limits to start from. Any limit given by itself wins. */
  readonly profile?: ExecutionProfile;
  /** More commands. Later ones win. */
  readonly extensions?: readonly Extension[];
  /** Asked last, just before "command not found". */
  readonly commandResolver?: CommandResolver;
  /** Host commands that read and write while they run. They win over programs of the same name. */
  readonly commands?: Readonly<Record<string, CommandHandler>>;
  /** Host commands that take all their input and return all their output. */
  readonly customBuiltins?: Readonly<Record<string, BuiltinCallback>>;
  /** Names of commands that the host answers through `startExecution`. */
  readonly hostCalls?: readonly string[];
  readonly hooks?: Hooks;
  /** What curl, wget and http may reach. Without it, nothing. */
  readonly network?: NetworkOptions;
  /**
   * The time that scripts see. A date starts a virtual clock, which moves only when a script waits, so `sleep` is
   * free. `{ fixed }` never moves.
   */
  readonly clock?: Date | number | { readonly fixed: Date | number };
  /** Makes `$RANDOM`, `mktemp`, `shuf` and /dev/urandom repeat from run to run. */
  readonly seed?: number;
  /** Receives the errors that scripts must not see: faults of the host's callbacks, or of Bashkit. */
  readonly onError?: (error: unknown) => void;
}

export interface ExecuteOptions {
  /** An iterable is read only when a command asks for input. */
  readonly stdin?: FileContents | AsyncIterable<FileContents>;
  /** `$0` */
  readonly arg0?: string;
  /** `$1` and on. */
  readonly args?: readonly string[];
  /**
   * "file" runs the script as `bash FILE` would run the file `arg0`: it shows in BASH_SOURCE.
   * "stdin" goes on to read commands from standard input, as `bash` with no operand does.
   */
  readonly origin?: "command" | "file" | "stdin";
  /** Options of `set -o` to start with, such as "errexit" and "pipefail". */
  readonly shellOptions?: readonly (keyof Options)[];
  /** Exported variables for this call only. */
  readonly env?: Readonly<Record<string, string>>;
  /** The working folder for this call only. */
  readonly cwd?: string;
  readonly timeoutMs?: number;
  /** Stops the call, with status 130. */
  readonly signal?: AbortSignal;
  readonly stdout?: Sink;
  readonly stderr?: Sink;
  /** How many bytes of each stream the result keeps. The default is `maxOutputBytes`, or none if there is a sink. */
  readonly capture?: number;
  /** Watches the output as text while it is also captured. It is not waited for, and excludes sinks and `capture`. */
  readonly onOutput?: (chunk: { readonly stdout: string; readonly stderr: string }) => void;
  /** Any value, which host commands and hooks see until the call ends. */
  readonly context?: unknown;
}
