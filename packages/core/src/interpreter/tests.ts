// The operators that `test` and `[[ ]]` share.
import { ready, type Task } from "@sandshell/bashkit-base";
import { EXECUTE, type Files, isSameFile, READ, type Stat, USER_ID, WRITE } from "@sandshell/bashkit-vfs";
import type { Int } from "../arithmetic/int64.ts";
import { Attribute } from "../state/cell.ts";
import { isOption } from "../state/options.ts";
import { readSpecial } from "../state/read.ts";
import { isSet } from "../state/references.ts";
import type { Shell } from "../state/shell.ts";
import { parseReference } from "../syntax/index.ts";

const ACCESS = new Map([
  ["-r", READ],
  ["-w", WRITE],
  ["-x", EXECUTE],
]);

const FILE_TESTS = new Map<string, (stat: Stat) => boolean>([
  ["-a", () => true],
  ["-e", () => true],
  ["-b", () => false],
  ["-S", () => false],
  ["-c", ({ kind }) => kind === "device"],
  ["-d", ({ kind }) => kind === "directory"],
  ["-f", ({ kind }) => kind === "file"],
  ["-h", ({ kind }) => kind === "symlink"],
  ["-L", ({ kind }) => kind === "symlink"],
  ["-p", ({ kind }) => kind === "fifo"],
  ["-s", ({ size }) => size > 0],
  ["-u", ({ mode }) => (mode & 0o4000) !== 0],
  ["-g", ({ mode }) => (mode & 0o2000) !== 0],
  ["-k", ({ mode }) => (mode & 0o1000) !== 0],
  ["-O", ({ owner }) => owner === USER_ID],
  ["-G", ({ owner }) => owner === USER_ID],
  ["-N", ({ mtime, atime }) => mtime > atime],
]);

/** Undefined if `operator` is none of those that need no shell. */
export function testOperand(fs: Files, operator: string, operand: string): Task<boolean> | undefined {
  if (operator === "-n") return ready(operand !== "");
  if (operator === "-z") return ready(operand === "");
  // No descriptor is a terminal.
  if (operator === "-t") return ready(false);
  const access = ACCESS.get(operator);
  if (access) return fs.allows(operand, access);
  const holds = FILE_TESTS.get(operator);
  return holds && testFile(fs, operand, holds, operator !== "-h" && operator !== "-L");
}

function* testFile(fs: Files, path: string, holds: (stat: Stat) => boolean, follow: boolean): Task<boolean> {
  const stat = yield* fs.find(path, follow);
  return stat !== undefined && holds(stat);
}

/** Undefined if `operator` is not a unary one. */
export function testInShell(shell: Shell, operator: string, operand: string): Task<boolean> | undefined {
  if (operator === "-o") return ready(isOption(operand) && shell.options[operand]);
  if (operator === "-R") return ready(shell.variables.find(operand)?.has(Attribute.Nameref) === true);
  if (operator !== "-v") return testOperand(shell.process.files, operator, operand);
  const reference = parseReference(operand);
  return reference
    ? isSet(shell, reference)
    : ready(/^[0-9]+$/.test(operand) && readSpecial(shell, operand) !== undefined);
}

export const INTEGER_TESTS: ReadonlyMap<string, (a: Int, b: Int) => boolean> = new Map([
  ["-eq", (a: Int, b: Int) => a === b],
  ["-ne", (a: Int, b: Int) => a !== b],
  ["-lt", (a: Int, b: Int) => a < b],
  ["-le", (a: Int, b: Int) => a <= b],
  ["-gt", (a: Int, b: Int) => a > b],
  ["-ge", (a: Int, b: Int) => a >= b],
]);

/** `-nt`, `-ot` and `-ef` */
export function* compareFiles(fs: Files, left: string, operator: string, right: string): Task<boolean> {
  const a = yield* fs.find(left);
  const b = yield* fs.find(right);
  if (operator === "-ef") return a !== undefined && b !== undefined && isSameFile(a, b);
  const [newer, older] = operator === "-nt" ? [a, b] : [b, a];
  return newer !== undefined && (older === undefined || newer.mtime > older.mtime);
}
