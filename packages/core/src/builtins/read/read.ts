import { andThen, Failure, isReady, ready, type Task } from "@sandshell/bashkit-base";
import { asSystemError } from "@sandshell/bashkit-vfs";
import { Separators, separatorsOf } from "../../expand/separators.ts";
import { runSignalTraps } from "../../interpreter/traps.ts";
import type { Arguments, OptionValues } from "../../kit/options.ts";
import { assign, referenceIn } from "../../state/assign.ts";
import { FAILURE, SUCCESS } from "../../state/jumps.ts";
import type { Shell } from "../../state/shell.ts";
import { shellBuiltin } from "../define.ts";
import { assignAllFields, assignFields, Fields } from "./fields.ts";
import { countIn, delimiterOf, descriptorIn, Line, type LineRules } from "./line.ts";

/** As if ended by SIGALRM. */
const TIMED_OUT = 142;
const SECONDS = /^\+?[0-9]*\.?[0-9]*$/;

const OPTIONS = {
  array: { short: "a", value: "array", help: "put the fields in an indexed array" },
  delimiter: { short: "d", value: "delim", help: "end at this character, or at NUL if it is empty" },
  edit: { short: "e", help: "edit the line, on a terminal" },
  initial: { short: "i", value: "text", help: "start with this text, on a terminal" },
  atMost: { short: "n", value: "nchars", help: "end after this many characters" },
  exactly: { short: "N", value: "nchars", help: "read this many characters, whatever they are" },
  prompt: { short: "p", value: "prompt", help: "show a prompt, on a terminal" },
  raw: { short: "r", help: "treat a backslash as an ordinary character" },
  silent: { short: "s", help: "do not echo, on a terminal" },
  timeout: { short: "t", value: "timeout", help: "give up after this many seconds; 0 only tests for input" },
  descriptor: { short: "u", value: "fd", help: "read from this descriptor" },
} as const;

function rulesOf(shell: Shell, { delimiter, raw, atMost, exactly }: OptionValues<typeof OPTIONS>): LineRules {
  const count = exactly ?? atMost;
  return {
    delimiter: exactly === undefined ? delimiterOf(delimiter) : undefined,
    escapes: !raw,
    maxCharacters: count === undefined ? undefined : countIn(count, "number"),
    bytes: count !== undefined && shell.byteLocale,
    onSignal: shell.traps.size > 0 ? (): Task<void> => runSignalTraps(shell) : undefined,
  };
}

function timeoutOf(shell: Shell, option: string | undefined): number | undefined {
  if (option === undefined) {
    const seconds = shell.setting("TMOUT");
    return (seconds && SECONDS.test(seconds) && Number(seconds)) || undefined;
  }
  if (!SECONDS.test(option)) throw new Failure(`${option}: invalid timeout specification`);
  return Number(option) || 0;
}

function store(shell: Shell, { options, operands }: Arguments<typeof OPTIONS>, line: Line): Task<void> {
  if (options.array === undefined && operands.length === 0) return assign(shell, "REPLY", line.text);
  const fields = new Fields(line, options.exactly === undefined ? separatorsOf(shell) : new Separators(""));
  return options.array === undefined
    ? assignFields(shell, operands, fields)
    : assignAllFields(shell, options.array, fields);
}

const statusOf = (line: Line): Task<number> => (line.isWhole ? SUCCESS : FAILURE);

function readError(descriptor: number, thrown: unknown): never {
  throw new Failure(`read error: ${descriptor}: ${asSystemError(thrown).message}`);
}

/** Tells whether the reading ended in time. */
function* waitFor(shell: Shell, reading: Task<void>, descriptor: number, seconds?: number): Task<boolean> {
  const ended = andThen(reading, () => ready(true));
  yield* shell.catchUp();
  try {
    return (yield* seconds === undefined ? ended : shell.process.within(1000 * seconds, ended)) ?? false;
  } catch (thrown) {
    return readError(descriptor, thrown);
  }
}

export const read = shellBuiltin({
  name: "read",
  usage: "[-ers] [-a array] [-d delim] [-i text] [-n nchars] [-N nchars] [-p prompt] [-t timeout] [-u fd] [name ...]",
  summary: "Read a line, and give each name a field of it; the last gets the rest, and REPLY is the default.",
  options: OPTIONS,
  run(shell, args) {
    const { process } = shell;
    const rules = rulesOf(shell, args.options);
    const seconds = timeoutOf(shell, args.options.timeout);
    const descriptor = descriptorIn(shell, args.options.descriptor);
    if (seconds === 0) return process.descriptors.find(descriptor)?.hasInput ? SUCCESS : FAILURE;
    if (args.operands.length > 0) referenceIn(args.operands[0]!);
    const { prompt } = args.options;
    if (prompt && process.descriptors.find(descriptor)?.isTerminal) shell.printError(prompt);
    let line: Line;
    let reading: Task<void>;
    try {
      line = new Line(process, process.descriptors.get(descriptor), rules);
      reading = line.read();
    } catch (thrown) {
      return readError(descriptor, thrown);
    }
    const conclude = (inTime: boolean): Task<number> =>
      andThen(store(shell, args, line), () => (inTime ? statusOf(line) : ready(TIMED_OUT)));
    return isReady(reading) ? conclude(true) : andThen(waitFor(shell, reading, descriptor, seconds), conclude);
  },
});
