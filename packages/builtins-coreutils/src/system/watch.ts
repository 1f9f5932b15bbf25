import { Failure, instantOf, strftime, type Task, timeZone } from "@sandshell/bashkit-base";
import { builtin, type Context, openPipe } from "@sandshell/bashkit-core";
import { launch } from "./launch.ts";

const MIN_INTERVAL = 0.1;
const SCREEN_WIDTH = 80;
const COMMAND_FAILED = 8;

export const watch = builtin({
  name: "watch",
  summary: "run a command again and again, and print its output each time",
  usage: "[OPTION]... COMMAND",
  matches: "procps-ng 4.0.2",
  options: {
    beep: { short: "b", help: "ring the bell when the command fails" },
    color: { short: "c", help: "ignored: colours always pass through" },
    differences: { short: "d", value: "permanent", optional: true, unsupported: true, help: "highlight changes" },
    errexit: { short: "e", help: "stop when the command fails" },
    chgexit: { short: "g", help: "stop when the output changes" },
    equexit: { short: "q", value: "N", help: "stop when the output has stayed the same N times" },
    interval: { short: "n", value: "SECONDS", help: "wait this long between runs (2)" },
    precise: { short: "p", help: "count the interval from the start of each run" },
    noTitle: { short: "t", help: "print no heading" },
    noWrap: { short: "w", help: "ignored: lines are never wrapped" },
    exec: { short: "x", help: "run the words as they are, not through sh -c" },
    help: { short: "h", help: "show this help and exit" },
    version: { short: "v", help: "show the version and exit" },
  },
  optionsFirst: true,
  operands: [1],
  runs: ({ options, operands }) => [{ argv: options.exec ? operands : ["sh", "-c", operands.join(" ")] }],
  *run(ctx, { options, operands }) {
    const { clock } = ctx.machine;
    const seconds = Math.max(readNumber(options.interval ?? ctx.env.get("WATCH_INTERVAL") ?? "2"), MIN_INTERVAL);
    const patience = options.equexit === undefined ? Number.POSITIVE_INFINITY : readNumber(options.equexit);
    const command = operands.join(" ");
    for (let previous: string | undefined, unchanged = 0; ;) {
      const started = clock.now();
      const { output, status } = yield* capture(ctx, options.exec ? operands : ["sh", "-c", command]);
      if (!options.noTitle) yield* ctx.write(heading(ctx, `Every ${seconds.toFixed(1)}s: ${command}`));
      yield* ctx.write(status !== 0 && options.beep ? `${output}\x07` : output);
      yield* ctx.stdout.flush();
      if (status !== 0 && options.errexit) return COMMAND_FAILED;
      unchanged = output === previous ? unchanged + 1 : 0;
      if (previous !== undefined && (unchanged === 0 ? options.chgexit : unchanged >= patience)) return 0;
      ctx.meter.release(previous?.length ?? 0);
      previous = output;
      yield* ctx.process.sleep(Math.max(0, seconds * 1000 - (options.precise ? clock.now() - started : 0)));
    }
  },
});

function readNumber(text: string): number {
  if (!/^(?:\d+(?:[.,]\d*)?|[.,]\d+)$/.test(text))
    throw new Failure(`failed to parse argument: '${text}': Invalid argument`);
  return Number(text.replace(",", "."));
}

function heading({ machine, env }: Context, title: string): string {
  const stamp = `${machine.hostname}: ${strftime("%c", instantOf(machine.clock.now()), timeZone(env.get("TZ")))}`;
  return `${`${title} `.padEnd(SCREEN_WIDTH - stamp.length)}${stamp}\n\n`;
}

function* capture(ctx: Context, argv: readonly string[]): Task<{ output: string; status: number }> {
  const [reader, writer] = openPipe();
  const input = ctx.inputFrom(reader, "-");
  const ownEnd = ctx.outputTo(writer);
  const child = yield* launch(ctx.spawn(argv, { stdout: writer, stderr: writer }), `unable to execute '${argv[0]}'`);
  yield* ctx.close(ownEnd);
  const output = yield* input.readAll();
  yield* ctx.close(input);
  return { output, status: yield* ctx.process.waitFor(child) };
}
