import { finish, fromUnicode, Quota, Stop, type Task, UNMETERED } from "@sandshell/bashkit-base";
import {
  answer,
  dirName,
  Files,
  type MountTree,
  NO_MOUNTS,
  normalizePath,
  SystemError,
  withMount,
} from "@sandshell/bashkit-vfs";
import { UTILITY_PROGRAMS } from "../builtins/programs.ts";
import { homeOf } from "../expand/tilde.ts";
import { type Clock, REAL_CLOCK } from "../kernel/clock.ts";
import { deviceVolume } from "../kernel/devices.ts";
import { type Limits, PROFILES } from "../kernel/limits.ts";
import type { Machine } from "../kernel/machine.ts";
import { Random } from "../kernel/random.ts";
import type { Extension } from "../kit/builtin.ts";
import { type CommandTable, Programs } from "../kit/command-table.ts";
import { DEFAULT_PATH } from "../kit/programs.ts";
import { bash, sh } from "../programs/bash.ts";
import { DEFAULT_SHOPT } from "../state/options.ts";
import { SharedMap } from "../state/shared-map.ts";
import type { LastingState } from "../state/shell.ts";
import { importVariable, startingVariables } from "../state/special-variables.ts";
import { freshBackend, layOut, rootVolume } from "./image.ts";
import type { BashOptions } from "./options.ts";
import { bytesIn } from "./streams.ts";

const SHELL_PROGRAMS = new Programs().with({ name: "shell", builtins: [bash, sh, ...UTILITY_PROGRAMS] });

/** Everything that lasts from call to call. */
export class Session implements Machine {
  readonly username: string;
  readonly hostname: string;
  readonly limits: Limits;
  readonly clock: Clock = REAL_CLOCK;
  readonly random = new Random();
  readonly commands: CommandTable;
  readonly mounts: MountTree;
  state: LastingState;
  umask = 0o022;
  /** Setting up that has to wait for the first call, since the host's backend may answer with promises. */
  setUp: Task<void> | undefined = undefined;

  constructor(
    readonly options: BashOptions,
    defaults: readonly Extension[],
  ) {
    this.username = fromUnicode(options.username ?? "user");
    this.hostname = fromUnicode(options.hostname ?? "bashkit");
    this.limits = limitsOf(options);
    const programs = [...defaults, ...(options.extensions ?? [])].reduce(
      (all, extension) => all.with(extension),
      SHELL_PROGRAMS,
    );
    this.commands = { programs, host: new Map(), resolver: options.commandResolver };

    const quota = new Quota(this.limits.maxMemory, "the files and variables");
    const home = homeOf(this.username);
    const folder = normalizePath(fromUnicode(options.cwd ?? ""), home);
    try {
      this.mounts = {
        volume: rootVolume(options.fs ?? freshBackend(quota, home)),
        below: systemMounts(programs).below,
      };
      this.state = this.startingState(quota, home, folder);
      if (options.fs) this.setUp = this.populate(home, folder);
      else if (options.files || folder !== home) finish(this.populate(home, folder));
    } catch (thrown) {
      throw thrown instanceof Stop ? new RangeError(thrown.message) : thrown;
    }
  }

  report(error: unknown): void {
    this.options.onError?.(error);
  }

  private startingState(quota: Quota, home: string, folder: string): LastingState {
    const variables = startingVariables(quota);
    importVariable(variables, "HOSTNAME", this.hostname, 0);
    importVariable(variables, "HOME", home);
    importVariable(variables, "USER", this.username);
    importVariable(variables, "PATH", DEFAULT_PATH);
    importVariable(variables, "SHLVL", "1");
    for (const [name, value] of Object.entries(this.options.env ?? {}))
      importVariable(variables, fromUnicode(name), fromUnicode(value));
    importVariable(variables, "PWD", folder);
    const startedAt = this.clock.now();
    return {
      variables,
      functions: new SharedMap(),
      aliases: new SharedMap(),
      shopt: DEFAULT_SHOPT,
      folder,
      folderStack: [],
      startedAt,
    };
  }

  private *populate(home: string, folder: string): Task<void> {
    const stamp = (): number => this.clock.now();
    const files = new Files({ mounts: this.mounts, stamp }, UNMETERED);
    if (this.options.fs)
      yield* layOut(new Files({ mounts: { ...NO_MOUNTS, volume: this.mounts.volume }, stamp }, UNMETERED), home);
    let subject = `option "cwd": ${this.options.cwd}`;
    try {
      yield* files.mkdirAll(folder);
      for (const [name, contents] of Object.entries(this.options.files ?? {})) {
        subject = `option "files": ${name}`;
        const path = normalizePath(fromUnicode(name), folder);
        yield* files.mkdirAll(dirName(path));
        const { volume, node } = yield* files.prepare(path, { write: true, create: true, truncate: true });
        yield* answer(volume.backend.write(node.id, 0, bytesIn(contents), stamp()));
      }
    } catch (thrown) {
      throw thrown instanceof SystemError ? new TypeError(`${subject}: ${thrown.message}`) : thrown;
    }
  }
}

function limitsOf(options: BashOptions): Limits {
  const profile = PROFILES[options.profile ?? "standard"];
  const given = (Object.keys(profile) as (keyof Limits)[]).filter((name) => options[name] !== undefined);
  return given.reduce((limits, name) => Object.assign(limits, { [name]: options[name] }), { ...profile });
}

const mountsByPrograms = new WeakMap<Programs, MountTree>();

/** /dev and /usr/bin, which sessions with the same commands share. */
function systemMounts(programs: Programs): MountTree {
  const mounts =
    mountsByPrograms.get(programs) ??
    withMount(withMount(NO_MOUNTS, "/dev", deviceVolume()), "/usr/bin", programs.volume);
  mountsByPrograms.set(programs, mounts);
  return mounts;
}
