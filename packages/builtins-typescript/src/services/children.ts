import { fromBytes } from "@sandshell/bashkit-base";
import type { Child } from "@sandshell/bashkit-guest";
import { POLL } from "@sandshell/bashkit-guest/worker";
import { type System, word } from "./system.ts";

export type Watch = readonly [descriptor: number, wants: "read" | "write"];

const PIPE_CAPACITY = 65_536;
const MAX_STDIO = 64;

export function childServices(system: System) {
  return {
    pipe: (): [reader: number, writer: number] => system.pipe(),
    /** Starts one of the sandbox's commands, with these descriptors of ours as its first. Gives its pid. */
    spawn: (
      argv: readonly string[],
      env: Child["env"],
      cwd: string | undefined,
      stdio: readonly number[],
      leadsGroup: boolean,
    ): number => {
      if (argv.length === 0 || stdio.length > MAX_STDIO)
        throw new RangeError("A child needs a name, and few descriptors");
      return system.spawn({
        argv: argv.map(word),
        env: env.map(([name, value]) => [word(name), word(value)]),
        cwd: cwd ? word(cwd) : undefined,
        descriptors: stdio.map((ours, its) => [its, Number(ours)]),
        umask: undefined,
        leadsGroup: leadsGroup === true,
      });
    },
    offer: (bytes: Uint8Array, descriptor: number): number =>
      system.offer(Number(descriptor), fromBytes(bytes.subarray(0, PIPE_CAPACITY))),
    /** Waits until a descriptor is ready, a child has ended or the time is up. Gives which descriptors are. */
    poll(watches: readonly Watch[], pids: readonly number[], milliseconds = -1): boolean[] {
      const wanted = watches.map(
        ([descriptor, wants]) => [Number(descriptor), wants === "read" ? POLL.IN : POLL.OUT] as const,
      );
      return system.poll(wanted, Number(milliseconds), pids.map(Number)).map(Boolean);
    },
    /** The status of wait(2), if the child has ended. */
    reap(pid: number): number | undefined {
      const [ended, status] = system.wait(Number(pid), false) ?? [];
      return ended ? status : undefined;
    },
    kill: (pid: number, signal: number): void => system.kill(pid | 0, signal | 0),
  };
}
