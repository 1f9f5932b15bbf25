import { type Builtin, type Extension, homeOf, Signal } from "@sandshell/bashkit-core";
import { checkExternalFunctions, type ExternalFunctions, runGuest } from "@sandshell/bashkit-guest";
import { hostCalls, type Launch } from "./host-calls.ts";
import { RecordLocks } from "./record-locks.ts";
import { Alarm } from "./signals.ts";

export type { ExternalFunction, ExternalFunctions } from "@sandshell/bashkit-guest";

/** After a signal's handler has run, Python makes such a call again. */
const INTERRUPTIBLE = ["open", "read", "sleep", "poll", "wait", "flock", "lockRecord"];

export interface PythonOptions {
  /** Scripts call these as plain functions, with no import and no `await`. */
  readonly externalFunctions?: ExternalFunctions;
}

/**
 * `python3` and `python`: CPython 3.14 with its standard library, on the sandbox's files and within its limits.
 *
 * ```ts
 * const bash = new Bash({ extensions: [python({ externalFunctions: { double: (n) => 2 * n } })] });
 * await bash.execute("python3 -c 'print(double(21))'");
 * ```
 */
export function python({ externalFunctions, ...unknown }: PythonOptions = {}): Extension {
  const [stray] = Object.keys(unknown);
  if (stray !== undefined) throw new TypeError(`python: unknown option "${stray}"`);
  checkExternalFunctions(externalFunctions);
  const functions = { ...externalFunctions };
  return { name: "python", builtins: ["python3", "python"].map((name) => command(name, functions)) };
}

/** CPython reads the command line itself, so there is no option table. */
function command(name: string, externalFunctions: ExternalFunctions): Builtin {
  return {
    name,
    summary: "run a Python program",
    usage: "[OPTION]... [-c COMMAND | -m MODULE | FILE | -] [ARG]...",
    matches: "CPython 3.14.2",
    // A program can start any command, through `subprocess`.
    runs: () => undefined,
    *main(ctx) {
      const { process, machine } = ctx;
      // Python raises BrokenPipeError instead.
      process.dispose(Signal.PIPE, "ignore");
      const input: Launch = {
        argv: [name, ...ctx.args],
        pid: process.pid,
        parent: process.parent?.pid ?? 1,
        hostname: machine.hostname,
        username: machine.username,
        home: homeOf(machine.username),
        external: Object.keys(externalFunctions),
      };
      const entry = new URL("./worker.js", import.meta.url);
      const locks = new RecordLocks(process);
      const alarm = new Alarm(process);
      const calls = hostCalls(ctx, locks, alarm);
      try {
        return yield* runGuest(ctx, { entry, input, externalFunctions, calls, interruptible: INTERRUPTIBLE });
      } finally {
        locks.dropAll();
        alarm.set(0, 0);
      }
    },
  };
}
