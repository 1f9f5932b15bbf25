import { fromUnicode, Quota, SharedMap, Stop, type Task, toUnicode, UNMETERED } from "@sandshell/bashkit-base";
import { Files, type MountTree, normalizePath } from "@sandshell/bashkit-vfs";
import { UTILITY_PROGRAMS } from "../builtins/programs.ts";
import { homeOf } from "../expand/tilde.ts";
import { ask, watcherOf } from "../host/hooks.ts";
import { CEILING } from "../kernel/ceiling.ts";
import { type Clock, REAL_CLOCK, VirtualClock } from "../kernel/clock.ts";
import { type Limits, PROFILES } from "../kernel/limits.ts";
import type { Machine, Watcher } from "../kernel/machine.ts";
import type { Process } from "../kernel/process.ts";
import { Random } from "../kernel/random.ts";
import type { Builtin, CommandResolver, Extension } from "../kit/builtin.ts";
import { type CommandTable, Programs } from "../kit/command-table.ts";
import { KnownPrograms } from "../kit/known-programs.ts";
import { type HeaderList, type NetworkOptions, placeholderText } from "../kit/network.ts";
import { DEFAULT_PATH } from "../kit/programs.ts";
import { bash, sh } from "../programs/bash.ts";
import { DEFAULT_SHOPT } from "../state/options.ts";
import type { LastingState } from "../state/shell.ts";
import { importVariable, startingVariables } from "../state/special-variables.ts";
import { Variables } from "../state/variables.ts";
import type { BashOptions } from "./options.ts";
import { Storage } from "./storage.ts";

const SHELL_PROGRAMS = new Programs().with({ name: "shell", builtins: [bash, sh, ...UTILITY_PROGRAMS] });

/** Everything that lasts from call to call. */
export class Session implements Machine {
  readonly username: string;
  readonly hostname: string;
  readonly limits: Limits;
  readonly clock: Clock;
  readonly random: Random;
  readonly watcher: Watcher | undefined;
  readonly commands: CommandTable;
  /** What the files, variables and functions are charged to. */
  readonly quota: Quota;
  readonly storage: Storage;
  state: LastingState;
  umask = 0o022;
  lastExitCode = 0;

  /** A new session, or a fork of `origin` with the same options. */
  constructor(
    readonly options: BashOptions,
    readonly defaults: readonly Extension[],
    readonly hostCommands: Map<string, Builtin>,
    origin?: Session,
  ) {
    this.username = fromUnicode(options.username ?? "user");
    this.hostname = fromUnicode(options.hostname ?? "bashkit");
    this.limits = limitsOf(options);
    this.clock = clockOf(origin?.clock instanceof VirtualClock ? origin.clock.now() : options.clock);
    this.random = origin?.random.fork() ?? new Random(options.seed);
    this.watcher = options.hooks && watcherOf(options.hooks);
    const programs = defaults
      .concat(options.extensions ?? [])
      .reduce((all, extension) => all.with(extension), SHELL_PROGRAMS);
    this.commands = {
      programs,
      host: hostCommands,
      known: new KnownPrograms(() => this.storage.layout),
      resolver: options.commandResolver && this.guarded(options.commandResolver),
    };
    this.quota = new Quota(this.limits.maxMemory, "the files and variables", CEILING);

    const home = homeOf(this.username);
    const folder = options.cwd === undefined ? home : normalizePath(fromUnicode(options.cwd), home);
    try {
      this.storage = new Storage(this, home, folder, origin?.storage);
      this.state = origin ? forkState(origin.state, this.quota) : this.startingState(home, folder);
    } catch (thrown) {
      throw thrown instanceof Stop ? new RangeError(thrown.message) : thrown;
    }
    this.umask = origin?.umask ?? this.umask;
  }

  get mounts(): MountTree {
    return this.storage.mounts;
  }

  get network(): NetworkOptions | undefined {
    return this.options.network;
  }

  vetRequest({ kernel }: Process, method: string, url: string, headers: HeaderList): Task<string | undefined> {
    return ask(kernel, () => this.options.hooks?.beforeHttp?.({ method, url, headers, context: kernel.hostContext }));
  }

  /** The files as the host sees them between calls. */
  *view(): Task<Files> {
    yield* this.storage.prepare();
    const files = new Files({ mounts: this.mounts, stamp: () => this.clock.now() }, UNMETERED);
    files.umask = this.umask;
    if (yield* files.allows(`${this.state.folder}/.`, 0)) yield* files.changeFolder(this.state.folder);
    return files;
  }

  report(error: unknown): void {
    try {
      this.options.onError?.(error);
    } catch {
      // There is nobody left to tell.
    }
  }

  /** A resolver that throws has resolved nothing. */
  private guarded(resolver: CommandResolver): CommandResolver {
    return {
      resolve: (name) => {
        try {
          return resolver.resolve(toUnicode(name));
        } catch (error) {
          this.report(error);
          return undefined;
        }
      },
    };
  }

  private startingState(home: string, folder: string): LastingState {
    const variables = new Variables(
      this.quota,
      templateFor([this.hostname, this.username, home, folder], this.options.env),
    );
    for (const placeholder of this.network?.credentialPlaceholders ?? [])
      importVariable(variables, placeholder.env, placeholderText(placeholder));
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
}

let template: { readonly key: string; readonly variables: Variables } | undefined;

/** A host makes most of its sessions alike, and those share their starting variables until they change one. */
function templateFor(identity: readonly [string, string, string, string], env: BashOptions["env"] = {}): Variables {
  const key = JSON.stringify([identity, env]);
  if (template?.key === key) return template.variables;
  const [hostname, username, home, folder] = identity;
  const variables = startingVariables(new Quota(Number.POSITIVE_INFINITY, "the environment"));
  importVariable(variables, "HOSTNAME", hostname, 0);
  const exported = { HOME: home, USER: username, PATH: DEFAULT_PATH, SHLVL: "1" };
  for (const [name, value] of Object.entries(exported)) importVariable(variables, name, value);
  for (const [name, value] of Object.entries(env)) importVariable(variables, fromUnicode(name), fromUnicode(value));
  importVariable(variables, "PWD", folder);
  template = { key, variables };
  return variables;
}

function forkState(state: LastingState, quota: Quota): LastingState {
  return {
    ...state,
    variables: state.variables.branch(quota),
    functions: state.functions.fork(),
    aliases: state.aliases.fork(),
  };
}

function limitsOf(options: BashOptions): Limits {
  let limits = PROFILES[options.profile ?? "standard"];
  for (const name of Object.keys(options) as (keyof Limits)[]) {
    if (name in limits && options[name] !== undefined) limits = { ...limits, [name]: options[name] };
  }
  return limits;
}

function clockOf(option: BashOptions["clock"]): Clock {
  if (option === undefined) return REAL_CLOCK;
  if (typeof option === "number" || option instanceof Date) return new VirtualClock(Number(option));
  const time = Number(option.fixed);
  return { now: () => time };
}
