import { Failure, hasUnprintable, PAUSE, quoteAnsiC, stepsFor, type Task } from "@sandshell/bashkit-base";
import { asSystemError, componentsOf, joinPath, type SystemError } from "@sandshell/bashkit-vfs";
import { lastGiven } from "../../kit/options.ts";
import { assign, editable } from "../../state/assign.ts";
import { readVariable } from "../../state/read.ts";
import type { Shell } from "../../state/shell.ts";
import { isName } from "../../syntax/index.ts";
import { shellBuiltin } from "../define.ts";

const PATH_MAX = 4096;

/** The absolute path in which each `..` undoes the name before it. Undefined if such a name is not a folder's. */
function* logicalPath(shell: Shell, path: string): Task<string | undefined> {
  if (path.length >= PATH_MAX) return undefined;
  const absolute = path.startsWith("/") ? path : joinPath(shell.folder, path);
  // POSIX lets exactly two slashes mean something else, so they are kept.
  const root = /^\/\/(?!\/)/.test(absolute) ? "//" : "/";
  const names: string[] = [];
  for (const name of componentsOf(absolute)) {
    if (name !== "..") names.push(name);
    else if ((yield* shell.process.files.find(root + names.join("/")))?.kind === "directory") names.pop();
    else return undefined;
  }
  return root + names.join("/");
}

const refusal = (path: string, { message }: SystemError): Failure =>
  new Failure(`${hasUnprintable(path) ? quoteAnsiC(path) : path}: ${message}`);

function* attempt(shell: Shell, path: string): Task<SystemError | undefined> {
  try {
    yield* shell.process.files.changeFolder(path);
    return undefined;
  } catch (thrown) {
    return asSystemError(thrown);
  }
}

/** Gives the reason if it cannot. Where the logical way fails, the physical one is tried. */
function* moveTo(shell: Shell, path: string, physical: boolean): Task<SystemError | undefined> {
  const logical = physical ? undefined : yield* logicalPath(shell, path);
  const trouble = yield* attempt(shell, logical ?? (path || "."));
  if (trouble && (logical === undefined || shell.options.posix || (yield* attempt(shell, path)))) return trouble;
  shell.folder = (!trouble && logical) || shell.process.files.workingFolder;
  return undefined;
}

/** Gives what to print: `cd` says where it went whenever that is not plain from its operand. */
function* moveBySearch(shell: Shell, path: string, physical: boolean): Task<string> {
  const searched = /^(\/|\.\.?(\/|$))/.test(path) ? undefined : readVariable(shell, "CDPATH");
  for (const base of searched?.split(":") ?? []) {
    if (shell.process.step(stepsFor(base.length))) yield PAUSE;
    if (!(yield* moveTo(shell, joinPath(base || ".", path), physical))) return base && `${shell.folder}\n`;
  }
  const trouble = yield* moveTo(shell, path, physical);
  if (!trouble) return "";
  const named = shell.shopt.cdable_vars && isName(path) && readVariable(shell, path);
  if (named && !(yield* moveTo(shell, named, physical))) return `${named}\n`;
  throw refusal(path, trouble);
}

function* moveToValueOf(shell: Shell, variable: "HOME" | "OLDPWD", physical: boolean): Task<string> {
  const path = readVariable(shell, variable);
  if (path === undefined) throw new Failure(`${variable} not set`);
  const trouble = yield* moveTo(shell, path, physical);
  if (trouble) throw refusal(path, trouble);
  return variable === "OLDPWD" ? `${path}\n` : "";
}

/** All that `cd` does with its operand, for `pushd` and `popd` too. */
export function* changeFolder(shell: Shell, path: string | undefined, physical = shell.options.physical): Task<void> {
  const announcement = yield* path === undefined || path === "-"
    ? moveToValueOf(shell, path ? "OLDPWD" : "HOME", physical)
    : moveBySearch(shell, path, physical);
  const old = readVariable(shell, "PWD");
  yield* assign(shell, "PWD", shell.folder);
  if (old === undefined) shell.variables.setText(editable(shell, "OLDPWD"), undefined);
  else yield* assign(shell, "OLDPWD", old);
  if (announcement) yield* shell.print(announcement);
}

export const cd = shellBuiltin({
  name: "cd",
  usage: "[-L|[-P [-e]] [-@]] [dir]",
  summary: "Change the working directory: to dir, found through CDPATH; to HOME without one; to OLDPWD for -.",
  options: {
    logical: { short: "L", help: "let .. undo a symbolic link" },
    physical: { short: "P", help: "resolve symbolic links first" },
    check: { short: "e", help: "with -P, fail if the new directory has no path" },
  },
  *run(shell, args) {
    if (args.operands.length > 1) throw new Failure("too many arguments");
    const way = lastGiven(args, "logical", "physical");
    yield* changeFolder(shell, args.operands[0], way && way === "physical");
    return 0;
  },
});
