import type { MountTree } from "@sandshell/bashkit-vfs";
import type { CommandTable } from "../kit/command-table.ts";
import type { Clock } from "./clock.ts";
import type { Limits } from "./limits.ts";
import type { Random } from "./random.ts";

/** What lasts from call to call, as the kernel sees it. */
export interface Machine {
  readonly username: string;
  readonly hostname: string;
  readonly mounts: MountTree;
  readonly commands: CommandTable;
  readonly limits: Limits;
  readonly clock: Clock;
  readonly random: Random;
  /** Tells the host of an error that scripts must not see: a fault of ours, or of the host's own code. */
  report(error: unknown): void;
}
