import { DONE, Failure, type Task } from "@sandshell/bashkit-base";
import { parseDecimal } from "../../arithmetic/int64.ts";
import type { Process } from "../../kernel/process.ts";
import { MAX_SIGNAL, parseSignal, Signal, signalName } from "../../kernel/signals.ts";
import { builtin } from "../../kit/builtin.ts";
import { UsageError } from "../../kit/usage-error.ts";
import type { ShellBuiltin } from "../../state/interpreter.ts";
import type { Shell } from "../../state/shell.ts";
import { OWN_GRAMMAR, printed, shellBuiltin } from "../define.ts";
import { eachOperand, showUsage } from "../report.ts";
import { findJob } from "./table.ts";

const STANDARD_SIGNALS = 31;

interface Request {
  /** As written. */
  readonly signal: string | undefined;
  readonly listing: "-l" | "-L" | undefined;
  readonly operands: readonly string[];
}

/** Once a signal is named, `-5` is a process group. */
function parse(words: readonly string[]): Request {
  let signal: string | undefined;
  let listing: Request["listing"];
  let at = 0;
  for (; words[at]?.startsWith("-") && words[at] !== "--"; at++) {
    const word = words[at]!;
    if (word === "-l" || word === "-L") listing = word;
    else if (word === "-s" || word === "-n") {
      signal = words[++at];
      if (signal === undefined) throw new Failure(`${word}: option requires an argument`);
    } else if (signal !== undefined) break;
    else signal = word.slice(/^-(s[A-Z]|n[0-9])/.test(word) ? 2 : 1);
  }
  return { signal, listing, operands: words.slice(words[at] === "--" ? at + 1 : at) };
}

/** As kill(2) reads the number: 0 is the sender's group, -1 is everybody else, and -N is group N. */
function processesAt(sender: Process, pid: number): Process[] {
  const { processes } = sender.kernel;
  sender.step(processes.length >>> 2);
  if (pid === -1) return processes.filter((process) => process !== sender);
  return processes.filter((process) => (pid > 0 ? process.pid === pid : process.group === (-pid || sender.group)));
}

/** The sender goes last, since it may not survive. Signal 0 only asks whether they exist. */
function send(sender: Process, targets: readonly Process[], signal: number): void {
  if (signal === 0) return;
  for (const target of targets) if (target !== sender) target.signal(signal);
  if (targets.includes(sender)) sender.signal(signal);
}

/** A number to its name, or a name to its number. A status such as 130 stands for its signal. */
function translate(text: string): string | undefined {
  const number = parseDecimal(text);
  if (number === undefined) return parseSignal(text)?.toString();
  return signalName(Number(number) - (number > 128 ? 128 : 0));
}

function table(last: number, columns: number, cell: (signal: number, endsRow: boolean) => string): string {
  const signals = Array.from({ length: last }, (_, index) => index + 1).filter((signal) => signalName(signal));
  const text = signals.map((signal, index) => cell(signal, (index + 1) % columns === 0)).join("");
  return text.endsWith("\n") ? text : `${text}\n`;
}

const numbered = (signal: number): string => `${signal}`.padStart(2);

function invalidSignal(text: string | undefined): never {
  throw new Failure(`${text}: invalid signal specification`);
}

function list(shell: Shell, specs: readonly string[]): Task<number> {
  if (specs.length > 0)
    return eachOperand(shell, "kill", specs, (spec) => shell.print(`${translate(spec) ?? invalidSignal(spec)}\n`));
  const cell = (signal: number, endsRow: boolean): string =>
    `${numbered(signal)}) SIG${signalName(signal)}${endsRow ? "\n" : "\t"}`;
  return printed(shell, table(MAX_SIGNAL, 5, cell));
}

function targetsOf(shell: Shell, spec: string): readonly Process[] {
  if (spec === "") throw new Failure("`': not a pid or valid job spec");
  if (spec[0] === "%") return findJob(shell, spec).processes;
  const pid = parseDecimal(spec);
  if (pid === undefined) throw new Failure(`${spec}: arguments must be process or job IDs`);
  const targets = processesAt(shell.process, Number(pid));
  if (targets.length === 0) throw new Failure(`(${pid}) - No such process`);
  return targets;
}

export const kill: ShellBuiltin = shellBuiltin({
  name: "kill",
  usage: "[-s sigspec | -n signum | -sigspec] pid | jobspec ... or kill -l [sigspec]",
  summary: "Send a signal, TERM by default, to processes or jobs. With -l, list signals or translate them.",
  ...OWN_GRAMMAR,
  *run(shell, args) {
    const { signal: name, listing, operands } = parse(args.operands);
    if (listing) return yield* list(shell, operands);
    const signal = name === undefined ? Signal.TERM : (parseSignal(name) ?? invalidSignal(name));
    if (operands.length === 0) return yield* showUsage(shell, kill);
    // One success is enough.
    let status = 1;
    yield* eachOperand(shell, "kill", operands, (spec) => {
      send(shell.process, targetsOf(shell, spec), signal);
      status = 0;
      return DONE;
    });
    return status;
  },
});

function procpsTable(listing: "-l" | "-L"): string {
  const nameOf = (signal: number): string => signalName(signal)!.replace(/^IO$/, "POLL");
  if (listing === "-l")
    return table(
      STANDARD_SIGNALS,
      16,
      (signal, endsRow) => nameOf(signal) + (endsRow || signal === STANDARD_SIGNALS ? "\n" : " "),
    );
  return table(
    STANDARD_SIGNALS,
    7,
    (signal, endsRow) => `${numbered(signal)} ${endsRow ? `${nameOf(signal)}\n` : nameOf(signal).padEnd(8)}`,
  );
}

const LONG_OPTIONS = new Map([
  ["--signal", "-s"],
  ["--list", "-l"],
  ["--table", "-L"],
]);

export const killProgram = builtin({
  name: "kill",
  summary: "send a signal to processes",
  usage: "[-SIGNAL | -s SIGNAL] PID... | -l [SIGNAL] | -L",
  matches: "procps-ng 4.0.2",
  rewrite: (args) =>
    args
      .flatMap((word) => (word.startsWith("--") ? word.split("=") : word))
      .map((word) => LONG_OPTIONS.get(word) ?? word),
  *run(ctx, args) {
    const { signal: name = "TERM", listing, operands } = parse(args.operands);
    const [first] = operands;
    if (listing && first === undefined) return yield* ctx.write(procpsTable(listing));
    if (listing)
      return yield* translate(first!) ? ctx.write(`${translate(first!)}\n`) : ctx.warn(`unknown signal name ${first}`);
    const signal = parseSignal(name);
    if (signal === undefined) throw new UsageError(`invalid argument ${name}`);
    if (first === undefined) throw new UsageError("missing operand");
    for (const spec of operands) {
      const pid = parseDecimal(spec);
      if (pid === undefined) throw new Failure(`failed to parse argument: '${spec}'`);
      const targets = processesAt(ctx.process, Number(pid));
      if (targets.length === 0) yield* ctx.fail(`(${pid}): No such process`);
      send(ctx.process, targets, signal);
    }
  },
});
