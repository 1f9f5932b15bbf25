import { format, type InspectOptions, inspect } from "../library/inspect.ts";
import { stderr, stdout } from "../library/stdio.ts";
import { now } from "../loop.ts";
import { drawTable } from "./table.ts";

let indent = "";
const counts = new Map<string, number>();
const starts = new Map<string, number>();

/** Whether `format` would leave it as it is. Zero may be negative. */
const isPlain = (arg: unknown, at: number, args: unknown[]): boolean =>
  typeof arg === "string" ? at > 0 || args.length === 1 || !arg.includes("%") : typeof arg === "number" && arg !== 0;

function print(stream: typeof stdout, args: unknown[]): void {
  const text = args.every(isPlain) ? args.join(" ") : format(...args);
  stream.write(`${indent === "" ? text : indent + text.replaceAll("\n", `\n${indent}`)}\n`);
}

const log = (...args: unknown[]): void => print(stdout, args);
const error = (...args: unknown[]): void => print(stderr, args);

function group(...title: unknown[]): void {
  if (title.length > 0) log(...title);
  indent += "  ";
}

function timeLog(label = "default", ...rest: unknown[]): void {
  const start = starts.get(`${label}`);
  if (start === undefined) error(`Warning: No such label '${label}'`);
  else log("%s: %s", label, duration(now() - start), ...rest);
}

const duration = (milliseconds: number): string =>
  milliseconds < 1000 ? `${Number(milliseconds.toFixed(3))}ms` : `${(milliseconds / 1000).toFixed(3)}s`;

export const console = {
  log,
  info: log,
  debug: log,
  error,
  warn: error,
  group,
  groupCollapsed: group,
  groupEnd(): void {
    indent = indent.slice(2);
  },
  dir: (value: unknown, options?: InspectOptions): void => log(inspect(value, { customInspect: false, ...options })),
  table: (data: unknown, columns?: string[]): void =>
    log(typeof data === "object" && data !== null ? drawTable(data, columns) : data),
  trace(...args: unknown[]): void {
    error(new Error(format(...args)).stack!.replace("Error", "Trace"));
  },
  assert(holds: unknown, ...args: unknown[]): void {
    if (!holds) error(`Assertion failed${args.length > 0 ? `: ${format(...args)}` : ""}`);
  },
  count(label = "default"): void {
    counts.set(`${label}`, (counts.get(`${label}`) ?? 0) + 1);
    log(`${label}: ${counts.get(`${label}`)}`);
  },
  countReset: (label = "default"): void => void counts.delete(`${label}`),
  time: (label = "default"): void => void starts.set(`${label}`, now()),
  timeLog,
  timeEnd(label = "default"): void {
    timeLog(label);
    starts.delete(`${label}`);
  },
  clear(): void {
    if (stdout.isTTY) stdout.write("\x1b[1;1H\x1b[0J");
  },
};
