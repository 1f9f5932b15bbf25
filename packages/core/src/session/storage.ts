// A session's files: the store at the root, and what is mounted on it.
import { DONE, finish, type Quota, type Task, UNMETERED } from "@sandshell/bashkit-base";
import {
  type Backend,
  Files,
  MemoryBackend,
  type MountTree,
  NO_MOUNTS,
  SystemError,
  withMount,
} from "@sandshell/bashkit-vfs";
import { FILE_OPERATIONS } from "../host/file-operations.ts";
import type { Clock } from "../kernel/clock.ts";
import { deviceVolume } from "../kernel/devices.ts";
import type { CommandTable, Programs } from "../kit/command-table.ts";
import { freshBackend, layOut, rootVolume } from "./image.ts";
import type { BashOptions } from "./options.ts";

interface Owner {
  readonly options: BashOptions;
  readonly clock: Clock;
  readonly quota: Quota;
  readonly commands: CommandTable;
}

export class Storage {
  readonly root: Backend;
  mounts: MountTree;
  /** The host's own backend may answer with promises, so it is set up at first use. */
  private isPrepared = false;

  /** New, or a fork of `origin`. */
  constructor(
    private readonly owner: Owner,
    private readonly home: string,
    private readonly folder: string,
    origin?: Storage,
  ) {
    const { options, quota, commands } = owner;
    if (origin && options.fs) throw new Error('a session on the host\'s own "fs" backend cannot be forked');
    this.root =
      options.fs ??
      (origin ? new MemoryBackend(quota, origin.root as MemoryBackend) : freshBackend(quota, home, owner.clock));
    this.mounts = { volume: rootVolume(this.root), below: (origin?.mounts ?? systemMounts(commands.programs)).below };
    this.isPrepared =
      origin !== undefined || (!options.fs && Object.keys(options.files ?? {}).length === 0 && folder === home);
    if (!options.fs) finish(this.prepare());
  }

  prepare(): Task<void> {
    return this.isPrepared ? DONE : this.populate();
  }

  private *populate(): Task<void> {
    const { options, clock } = this.owner;
    const stamp = (): number => clock.now();
    if (options.fs)
      yield* layOut(new Files({ mounts: { ...NO_MOUNTS, volume: this.mounts.volume }, stamp }, UNMETERED), this.home);
    const files = new Files({ mounts: this.mounts, stamp }, UNMETERED);
    let subject = `option "cwd": ${options.cwd}`;
    try {
      yield* files.mkdirAll(this.folder);
      yield* files.changeFolder(this.folder);
      for (const [path, contents] of Object.entries(options.files ?? {})) {
        subject = `option "files": ${path}`;
        yield* FILE_OPERATIONS.writeFile(files, path, contents);
      }
    } catch (thrown) {
      throw thrown instanceof SystemError ? new TypeError(`${subject}: ${thrown.message}`) : thrown;
    }
    this.isPrepared = true;
  }
}

const mountsByPrograms = new WeakMap<Programs, MountTree>();

/** /dev and /usr/bin, which sessions with the same commands share. */
function systemMounts(programs: Programs): MountTree {
  let mounts = mountsByPrograms.get(programs);
  if (!mounts) {
    mounts = withMount(withMount(NO_MOUNTS, "/dev", deviceVolume()), "/usr/bin", programs.volume);
    mountsByPrograms.set(programs, mounts);
  }
  return mounts;
}
