// From a command's name to the builtin that runs it: $PATH, permissions and shebangs, as execvp(3) has them.
import { PAUSE, type Task } from "@sandshell/bashkit-base";
import { answer, EXECUTE, joinPath, permits, READ, SystemError } from "@sandshell/bashkit-vfs";
import type { Process } from "../kernel/process.ts";
import type { Builtin } from "./builtin.ts";
import { PROGRAM_MARK } from "./command-table.ts";

export const DEFAULT_PATH = "/usr/local/bin:/usr/bin:/bin";

const MAX_INTERPRETERS = 4;
const SHEBANG_LENGTH = 256;
/** Linux's limit. It spares every command's parsers and messages the huge ones. */
const LONGEST_ARGUMENT = 131_071;

/** A builtin, and the command line to start it with. */
export interface Program {
  readonly builtin: Builtin;
  readonly argv: readonly string[];
}

/** The file exists, but the interpreter on its first line does not. */
export class MissingInterpreter extends SystemError {
  constructor() {
    super("ENOENT");
  }
}

/** The first executable file of that name; failing that, the first file, which will be refused when it is run. */
export function* searchPath(process: Process, name: string, path: string): Task<string | undefined> {
  const { known, programs } = process.kernel.machine.commands;
  const layout = known.currentLayout();
  let notExecutable: string | undefined;
  for (const [, folder] of `:${path}`.matchAll(/:([^:]*)/g)) {
    if (process.step()) yield PAUSE;
    const candidate = joinPath(folder || ".", name);
    const stat = yield* process.files.find(candidate);
    if (!stat || stat.kind === "directory") continue;
    const builtin = stat.kind === "file" && stat.target && programs.byName.get(stat.target);
    if (builtin) known.add(path, name, { path: candidate, builtin }, layout);
    if (stat.mode & 0o100) return candidate;
    notExecutable ??= candidate;
  }
  return notExecutable;
}

/** What running the file at `path` comes to. */
export function* loadProgram(process: Process, path: string, argv: readonly string[], depth = 0): Task<Program> {
  if (depth > MAX_INTERPRETERS) throw new SystemError("ELOOP");
  const { byName } = process.kernel.machine.commands.programs;
  const place = yield* process.files.prepare(path, {});
  const { node, volume } = place;
  if (node.kind !== "file" || !permits(place, EXECUTE)) throw new SystemError("EACCES");
  if (argv.some((word) => word.length > LONGEST_ARGUMENT)) throw new SystemError("E2BIG");
  if (node.target) return { builtin: byName.get(node.target)!, argv };
  if (!permits(place, READ)) throw new SystemError("EACCES");

  const [firstLine = ""] = (yield* answer(volume.backend.read(node.id, 0, SHEBANG_LENGTH))).split("\n", 1);
  const copied = firstLine.startsWith(PROGRAM_MARK) && byName.get(firstLine.slice(PROGRAM_MARK.length));
  if (copied) return { builtin: copied, argv };
  if (firstLine.includes("\0")) throw new SystemError("ENOEXEC");
  const [, interpreter, argument = ""] = /^#![ \t]*([^ \t]+)[ \t]*([^\n]*?)[ \t]*$/.exec(firstLine) ?? [];
  if (interpreter === undefined) return { builtin: byName.get("bash")!, argv: ["bash", "--", path, ...argv.slice(1)] };
  if (!(yield* process.files.find(interpreter))) throw new MissingInterpreter();
  const interpreterArgv = [interpreter, ...(argument ? [argument] : []), path, ...argv.slice(1)];
  return yield* loadProgram(process, interpreter, interpreterArgv, depth + 1);
}

/** For commands that run other commands: the host's first, then a path or $PATH, then the resolver. */
export function* findProgram(process: Process, argv: readonly string[], path = DEFAULT_PATH): Task<Program> {
  const { host, known, resolver } = process.kernel.machine.commands;
  const name = argv[0]!;
  const hosted = host.get(name) ?? known.get(path, name)?.builtin;
  if (hosted) return { builtin: hosted, argv };
  const file = name.includes("/") ? name : yield* searchPath(process, name, path);
  if (file !== undefined) return yield* loadProgram(process, file, argv);
  const resolved = resolver?.resolve(name);
  if (!resolved) throw new SystemError("ENOENT");
  return { builtin: resolved, argv };
}
