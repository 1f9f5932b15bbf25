import type { Task } from "@sandshell/bashkit-base";
import type { MountTree } from "@sandshell/bashkit-vfs";
import type { CommandTable } from "../kit/command-table.ts";
import type { HeaderList, NetworkOptions } from "../kit/network.ts";
import type { Clock } from "./clock.ts";
import type { Limits } from "./limits.ts";
import type { Process } from "./process.ts";
import type { Random } from "./random.ts";

/** The status of a command that the host would not let run. */
export const REFUSED = 126;

/** The host's hooks around each command. */
export interface Watcher {
  /** The reason, if the command may not run. */
  before(process: Process, name: string, args: readonly string[]): Task<string | undefined>;
  after(process: Process, name: string, args: readonly string[], status: number): Task<unknown>;
}

/** What lasts from call to call, as the kernel sees it. */
export interface Machine {
  readonly username: string;
  readonly hostname: string;
  readonly mounts: MountTree;
  readonly commands: CommandTable;
  readonly limits: Limits;
  readonly clock: Clock;
  readonly random: Random;
  readonly watcher: Watcher | undefined;
  readonly network: NetworkOptions | undefined;
  /** Asks the host's `beforeHttp` hook. The reason, if the request may not go. */
  vetRequest(process: Process, method: string, url: string, headers: HeaderList): Task<string | undefined>;
  /** Tells the host of an error that scripts must not see: a fault of ours, or of the host's own code. */
  report(error: unknown): void;
}
