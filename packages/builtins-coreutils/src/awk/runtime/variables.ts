// The built-in variables, and the values that they start with.
import type { Context } from "@sandshell/bashkit-core";
import { USER_ID } from "@sandshell/bashkit-vfs";
import { AwkArray, Cell, keyOf } from "./array.ts";
import type { Program } from "./instruction.ts";
import { fromInput, type Scalar } from "./values.ts";

export const DEFAULT_NUMBER_FORMAT = "%.6g";
export const DEFAULT_TIME_FORMAT = "%a %b %e %H:%M:%S %Z %Y";

/** These come first among the globals, in this order. */
const SCALARS = {
  ARGC: 0,
  ARGIND: 0,
  BINMODE: 0,
  CONVFMT: DEFAULT_NUMBER_FORMAT,
  ERRNO: "",
  FIELDWIDTHS: "",
  FILENAME: "",
  FNR: 0,
  FPAT: "[^[:space:]]+",
  FS: " ",
  IGNORECASE: 0,
  LINT: 0,
  NF: 0,
  NR: 0,
  OFMT: DEFAULT_NUMBER_FORMAT,
  OFS: " ",
  ORS: "\n",
  PREC: 53,
  RLENGTH: 0,
  ROUNDMODE: "N",
  RS: "\n",
  RSTART: 0,
  RT: "",
  SUBSEP: "\x1c",
  TEXTDOMAIN: "messages",
};

const INITIAL_VALUES: readonly Scalar[] = Object.values(SCALARS);

export const Slot = Object.fromEntries(Object.keys(SCALARS).map((name, slot) => [name, slot])) as Readonly<
  Record<keyof typeof SCALARS, number>
>;

/** These exist only in a program that mentions them. */
export const BUILT_IN_ARRAYS: readonly string[] = ["ARGV", "ENVIRON", "PROCINFO", "FUNCTAB", "SYMTAB"];

export const isBuiltInVariable = (name: string): boolean => Object.hasOwn(Slot, name) || BUILT_IN_ARRAYS.includes(name);

export function createGlobals(ctx: Context, program: Program, operands: readonly string[]): Cell[] {
  const globals = INITIAL_VALUES.map((value) => new Cell(value, undefined));
  while (globals.length < program.globals.size) globals.push(new Cell(undefined, undefined));
  globals[Slot.ARGC]!.value = operands.length + 1;
  for (const name of BUILT_IN_ARRAYS) {
    const slot = program.globals.get(name);
    if (slot === undefined) continue;
    const array = new AwkArray(name, ctx.meter);
    globals[slot]!.value = array;
    for (const [key, value] of contentsOf(name, ctx, program, operands)) array.set(keyOf(key), value);
    if (name === "SYMTAB") for (const [key, at] of program.globals) if (isListed(key)) array.add(key, globals[at]!);
  }
  return globals;
}

const isListed = (name: string): boolean => name !== "SYMTAB" && name !== "FUNCTAB" && /^\w/.test(name);

function contentsOf(name: string, ctx: Context, program: Program, operands: readonly string[]): [string, Scalar][] {
  switch (name) {
    case "ARGV":
      return [ctx.name, ...operands].map((word, index) => [`${index}`, fromInput(word)]);
    case "ENVIRON":
      return Array.from(ctx.env, ([key, value]) => [key, fromInput(value)]);
    case "PROCINFO":
      return Object.entries(processFacts(ctx));
    case "FUNCTAB":
      return Array.from(program.functions.keys(), (key) => [key, key]);
    default:
      return [];
  }
}

function processFacts({ process }: Context): Record<string, Scalar> {
  return {
    version: "5.2.1",
    platform: "posix",
    strftime: DEFAULT_TIME_FORMAT,
    FS: "FS",
    pid: process.pid,
    ppid: process.parent?.pid ?? 0,
    pgrpid: process.group,
    uid: USER_ID,
    euid: USER_ID,
    gid: USER_ID,
    egid: USER_ID,
  };
}
