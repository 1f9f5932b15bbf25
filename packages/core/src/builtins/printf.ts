import {
  andThen,
  append,
  BashPrintf,
  type BashPrintfHost,
  beforeNul,
  DONE,
  Failure,
  finish,
  GnuPrintf,
  type Meter,
  PAUSE,
  ready,
  type Task,
  timeZone,
} from "@sandshell/bashkit-base";
import { builtin } from "../kit/builtin.ts";
import { UsageError } from "../kit/usage-error.ts";
import { assign, assignReference } from "../state/assign.ts";
import { Attribute } from "../state/cell.ts";
import type { ShellBuiltin } from "../state/interpreter.ts";
import type { Reference } from "../state/namerefs.ts";
import { readVariable } from "../state/read.ts";
import type { Shell } from "../state/shell.ts";
import { parseReference } from "../syntax/index.ts";
import { shellBuiltin } from "./define.ts";
import { showUsage } from "./report.ts";

/** Gathers what a stretch of formatting makes, since writing it may have to wait. */
class Transcript {
  /** The output since the last warning. */
  text = "";
  readonly warnings: { readonly after: string; readonly message: string }[] = [];

  constructor(readonly meter: Meter) {}

  write(text: string): void {
    this.meter.admitText(this.text.length + text.length);
    this.text = append(this.text, text);
  }

  warn(message: string): void {
    this.meter.admit(this.warnings.length * message.length);
    this.warnings.push({ after: this.take(), message });
  }

  take(): string {
    const { text } = this;
    this.text = "";
    return text;
  }

  *send(print: (text: string) => Task<void>, warn: (message: string) => Task<void>): Task<void> {
    for (const { after, message } of this.warnings.splice(0)) {
      yield* print(after);
      yield* warn(message);
    }
    yield* print(this.take());
  }
}

class ShellTranscript extends Transcript implements BashPrintfHost {
  constructor(private readonly shell: Shell) {
    super(shell.process);
  }

  clock(): ReturnType<BashPrintfHost["clock"]> {
    const { shell } = this;
    const now = shell.process.kernel.machine.clock.now() / 1000;
    const isExported = shell.variables.find("TZ")?.has(Attribute.Exported);
    const started = now - (Number(readVariable(shell, "SECONDS")) || 0);
    return { now, started, zone: timeZone(isExported ? shell.setting("TZ") : undefined) };
  }

  assign(name: string, value: string): void {
    finish(assign(this.shell, name, value));
  }
}

function deliver(shell: Shell, target: Reference | undefined, text: string): Task<void> {
  if (!target) return text === "" ? DONE : shell.print(text);
  return assignReference(shell, target, beforeNul(text));
}

/** For a run that is long or has warnings. `more` is what its first `advance` gave. */
function* carryOn(
  shell: Shell,
  run: BashPrintf,
  transcript: Transcript,
  more: boolean,
  target?: Reference,
): Task<number> {
  const kept = new Transcript(shell.process);
  const print = (text: string): Task<void> => (target ? ready(kept.write(text)) : deliver(shell, undefined, text));
  const warn = (message: string): Task<void> => ready(shell.warn(`printf: ${message}`));
  for (let going = more; ; going = run.advance()) {
    yield* transcript.send(print, warn);
    if (!going) break;
    if (shell.process.step()) yield PAUSE;
  }
  yield* deliver(shell, target, kept.text);
  return run.status;
}

export const printf: ShellBuiltin = shellBuiltin({
  name: "printf",
  usage: "[-v var] format [arguments]",
  summary: "Print the arguments as the format says, using it again until none is left.",
  options: { variable: { short: "v", value: "var", help: "assign the output to var" } },
  run(shell, { options: { variable }, operands }) {
    const target = variable === undefined ? undefined : parseReference(variable);
    if (variable !== undefined && !target) throw new Failure(`\`${variable}': not a valid identifier`, 2);
    if (operands.length === 0) return showUsage(shell, printf);
    const transcript = new ShellTranscript(shell);
    const run = new BashPrintf(operands[0]!, operands.slice(1), transcript);
    const more = run.advance();
    if (more || transcript.warnings.length > 0) return carryOn(shell, run, transcript, more, target);
    return andThen(deliver(shell, target, transcript.text), () => ready(run.status));
  },
});

export const printfProgram = builtin({
  name: "printf",
  summary: "print the arguments as a format says",
  usage: "FORMAT [ARGUMENT]...",
  *run(ctx, { operands }) {
    const [format, ...args] = operands[0] === "--" ? operands.slice(1) : operands;
    if (format === undefined) throw new UsageError("missing operand");
    const transcript = new Transcript(ctx.meter);
    const run = new GnuPrintf(format, args, transcript);
    for (let more = true; more;) {
      more = run.advance();
      yield* transcript.send(
        (text) => ctx.write(text),
        (message) => ctx.warn(message),
      );
      if (ctx.meter.step()) yield PAUSE;
    }
    return run.status;
  },
});
