import { parseDuration, quoteValue, type Task } from "@sandshell/bashkit-base";
import {
  builtin,
  type Context,
  type Process,
  parseSignal,
  SEVERAL,
  Signal,
  signalName,
  UsageError,
} from "@sandshell/bashkit-core";
import { LAUNCHER_TROUBLE, launch } from "./launch.ts";

const TIMED_OUT = 124;
const PASSED_ON = [Signal.HUP, Signal.INT, Signal.QUIT, Signal.TERM];

export const timeout = builtin({
  name: "timeout",
  summary: "run a command, and signal it if it takes too long",
  usage: "[OPTION]... DURATION COMMAND [ARG]...",
  notes: "A DURATION is a number, with s, m, h or d; 0 is no limit. The status is 124 if the time ran out.",
  options: {
    preserveStatus: { help: "give the command's status, even if the time ran out" },
    foreground: { help: "signal only the command, not what it has started" },
    killAfter: { short: "k", value: "DURATION", help: "send KILL this long after the first signal" },
    signal: { short: "s", value: "SIGNAL", help: "send this signal, not TERM" },
    verbose: { short: "v", help: "name each signal sent" },
  },
  optionsFirst: true,
  troubleStatus: LAUNCHER_TROUBLE,
  runs: ({ operands: [duration, ...argv] }) => (duration?.endsWith(SEVERAL) ? undefined : [{ argv }]),
  *run(ctx, { options, operands: [duration, ...argv] }) {
    const signal = parseSignal(options.signal ?? "TERM");
    if (signal === undefined) throw new UsageError(`${quoteValue(options.signal!)}: invalid signal`);
    const grace = millisecondsIn(options.killAfter ?? "0");
    if (duration === undefined || argv.length === 0) {
      yield* ctx.writeError("Try 'timeout --help' for more information.\n");
      return LAUNCHER_TROUBLE;
    }
    const limit = millisecondsIn(duration);
    const { process } = ctx;
    if (!options.foreground) process.group = process.pid;
    for (const passed of PASSED_ON) process.dispose(passed, "catch");
    const child = yield* launch(ctx.spawn(argv), `failed to run command ${quoteValue(argv[0]!)}`);
    const send = (sent: number): Task<void> => signalAll(ctx, child, sent, options.verbose ? argv[0] : undefined);

    if (yield* endsWithin(ctx, child, limit, send)) return child.status;
    yield* send(signal);
    if (!(yield* endsWithin(ctx, child, grace, send))) yield* send(Signal.KILL);
    const status = yield* process.waitFor(child);
    // KILL goes to the whole group, so the shell sees timeout itself die of it.
    if (child.killedBy === Signal.KILL && !options.foreground) process.signal(Signal.KILL);
    return options.preserveStatus || child.killedBy === Signal.KILL ? status : TIMED_OUT;
  },
});

type Send = (signal: number) => Task<void>;

function millisecondsIn(duration: string): number {
  const seconds = parseDuration(duration);
  if (seconds === undefined) throw new UsageError(`invalid time interval ${quoteValue(duration)}`);
  return seconds * 1000;
}

/** Zero is no limit. */
function* endsWithin({ process }: Context, child: Process, milliseconds: number, send: Send): Task<boolean> {
  const watching = passSignalsOn(process, child, send);
  yield* milliseconds > 0 ? process.within(milliseconds, watching) : watching;
  return child.status !== undefined;
}

function* passSignalsOn(process: Process, child: Process, send: Send): Task<void> {
  while (child.status === undefined) {
    const signal = process.pendingSignals.shift();
    if (signal === undefined) yield child.ended.join(process);
    else yield* send(signal);
  }
}

function* signalAll(ctx: Context, child: Process, signal: number, announcedName: string | undefined): Task<void> {
  const { process } = ctx;
  if (announcedName !== undefined)
    yield* ctx.warn(`sending signal ${signalName(signal)} to command ${quoteValue(announcedName)}`);
  for (const member of process.kernel.processes.filter(
    (it) => it === child || (it.group === process.pid && it !== process),
  )) {
    member.signal(signal);
    if (member.stopped && signal !== Signal.STOP) member.signal(Signal.CONT);
  }
}
