// The limits are remembered and reported. What holds a script back is the sandbox's own budget.
import { Failure } from "@sandshell/bashkit-base";
import { type Int, parseDecimal } from "../arithmetic/int64.ts";
import { MAX_DESCRIPTORS } from "../kernel/devices.ts";
import { UsageError } from "../kit/usage-error.ts";
import { Memo, type Shell } from "../state/shell.ts";
import { OWN_GRAMMAR, shellBuiltin } from "./define.ts";

const UNLIMITED = Number.POSITIVE_INFINITY;

interface Limit {
  readonly soft: Int;
  readonly hard: Int;
}

interface Resource {
  readonly name: string;
  readonly unit?: string;
  readonly soft?: number;
  readonly hard?: number;
}

const RESOURCES: ReadonlyMap<string, Resource> = new Map([
  ["R", { name: "real-time non-blocking time", unit: "microseconds" }],
  ["c", { name: "core file size", unit: "blocks", soft: 0 }],
  ["d", { name: "data seg size", unit: "kbytes" }],
  ["e", { name: "scheduling priority", hard: 0 }],
  ["f", { name: "file size", unit: "blocks" }],
  ["i", { name: "pending signals" }],
  ["l", { name: "max locked memory", unit: "kbytes", hard: 8192 }],
  ["m", { name: "max memory size", unit: "kbytes" }],
  ["n", { name: "open files", soft: MAX_DESCRIPTORS, hard: 1_048_576 }],
  ["p", { name: "pipe size", unit: "512 bytes", hard: 8 }],
  ["q", { name: "POSIX message queues", unit: "bytes", hard: 819_200 }],
  ["r", { name: "real-time priority", hard: 0 }],
  ["s", { name: "stack size", unit: "kbytes", soft: 8192 }],
  ["t", { name: "cpu time", unit: "seconds" }],
  ["u", { name: "max user processes" }],
  ["v", { name: "virtual memory", unit: "kbytes" }],
  ["x", { name: "file locks" }],
]);

const CHANGED = new Memo<ReadonlyMap<string, Limit>>(new Map());

function limitOf(shell: Shell, letter: string): Limit {
  const most = letter === "u" ? shell.process.budget.limits.maxProcesses : UNLIMITED;
  const { hard = most, soft = hard } = RESOURCES.get(letter)!;
  return CHANGED.get(shell).get(letter) ?? { soft, hard };
}

interface Request {
  readonly letter: string;
  value?: string;
}

/** Each resource may be followed by a value of its own: `ulimit -c 0 -n100`. `modes` gathers S, H and a. */
function parse(words: readonly string[]): { readonly modes: string; readonly requests: readonly Request[] } {
  const requests: Request[] = [];
  let modes = "";
  let optionsEnded = false;
  for (const word of words) {
    if (word === "--" && !optionsEnded) optionsEnded = true;
    else if (optionsEnded || !/^-./s.test(word)) {
      if (requests.length === 0) requests.push({ letter: "f" });
      requests.at(-1)!.value ??= word;
    } else {
      const [, flags, letter, value] = /^-([SHa]*)(.?)(.*)/s.exec(word)!;
      if (letter && !RESOURCES.has(letter)) throw new UsageError(`-${letter}: invalid option`);
      if (letter) requests.push({ letter, value: value || undefined });
      modes += flags;
    }
  }
  if (modes.includes("a")) return { modes, requests: Array.from(RESOURCES.keys(), (letter) => ({ letter })) };
  return { modes, requests: requests.length > 0 ? requests : [{ letter: "f" }] };
}

function describe(shell: Shell, letter: string, modes: string, labelled: boolean): string {
  const { name, unit } = RESOURCES.get(letter)!;
  const value = limitOf(shell, letter)[modes.includes("H") && !modes.includes("S") ? "hard" : "soft"];
  const label = `${name.padEnd(20)} ${`(${unit ? `${unit}, ` : ""}-${letter}) `.padStart(20)}`;
  return `${labelled ? label : ""}${value === UNLIMITED ? "unlimited" : value}\n`;
}

function valueFrom(text: string, old: Limit): Int {
  if (text === "soft" || text === "hard") return old[text];
  const value = text === "unlimited" ? UNLIMITED : /^[0-9]+$/.test(text) ? parseDecimal(text) : undefined;
  if (value === undefined) throw new Failure(`${text}: invalid number`);
  return value;
}

function change(shell: Shell, letter: string, modes: string, text: string): void {
  const old = limitOf(shell, letter);
  const value = valueFrom(text, old);
  const soft = modes.includes("S") || !modes.includes("H") ? value : old.soft;
  const hard = modes.includes("H") || !modes.includes("S") ? value : old.hard;
  const reason = soft > hard || letter === "p" ? "Invalid argument" : hard > old.hard && "Operation not permitted";
  if (reason) throw new Failure(`${RESOURCES.get(letter)!.name}: cannot modify limit: ${reason}`);
  CHANGED.set(shell, new Map(CHANGED.get(shell)).set(letter, { soft, hard }));
}

export const ulimit = shellBuiltin({
  name: "ulimit",
  usage: "[-SHabcdefiklmnpqrstuvxPRT] [limit]",
  summary: "Set or show soft (-S) and hard (-H) limits on resources; -a shows all. They are recorded, not enforced.",
  ...OWN_GRAMMAR,
  *run(shell, { operands }) {
    const { modes, requests } = parse(operands);
    for (const { letter, value } of requests) {
      if (value === undefined) yield* shell.print(describe(shell, letter, modes, requests.length > 1));
      else change(shell, letter, modes, value);
    }
    return 0;
  },
});
