// How cp, mv, ln and install read their operands.
import { Failure, quoteName, type Task } from "@sandshell/bashkit-base";
import { type Context, type OptionValues, UsageError } from "@sandshell/bashkit-core";
import { asSystemError, baseName, joinPath, SystemError } from "@sandshell/bashkit-vfs";

export const TARGET_OPTIONS = {
  targetDirectory: { short: "t", value: "DIRECTORY", repeats: true, help: "put every SOURCE in DIRECTORY" },
  noTargetDirectory: { short: "T", help: "take DEST as the new name, even if it is a folder" },
} as const;

export const TARGET_USAGE = "[OPTION]... SOURCE DEST | SOURCE... DIRECTORY | -t DIRECTORY SOURCE...";

export type Targets =
  | { readonly kind: "folder"; readonly sources: readonly string[]; readonly path: string }
  | { readonly kind: "name"; readonly sources: readonly [string]; readonly path: string };

export function* readTargets(
  ctx: Context,
  operands: readonly string[],
  { targetDirectory = [], noTargetDirectory }: OptionValues<typeof TARGET_OPTIONS>,
  followsTarget = true,
): Task<Targets> {
  const [folder] = targetDirectory;
  const first = operands[0];
  if (targetDirectory.length > 1) throw new Failure("multiple target directories specified");
  if (first === undefined) throw new UsageError("missing file operand");
  if (folder !== undefined) {
    if (noTargetDirectory) throw new Failure("cannot combine --target-directory (-t) and --no-target-directory (-T)");
    const problem = yield* whyNoFolder(ctx, folder, true);
    if (problem) throw new Failure(`target directory ${quoteName(folder)}: ${problem.message}`);
    return { kind: "folder", sources: operands, path: folder };
  }
  if (operands.length === 1) throw new UsageError(`missing destination file operand after ${quoteName(first)}`);
  if (noTargetDirectory && operands.length > 2) throw new UsageError(`extra operand ${quoteName(operands[2]!)}`);
  const path = operands.at(-1)!;
  if (!noTargetDirectory) {
    const problem = yield* whyNoFolder(ctx, path, followsTarget);
    if (!problem) return { kind: "folder", sources: operands.slice(0, -1), path };
    if (operands.length > 2) throw new Failure(`target ${quoteName(path)}: ${problem.message}`);
  }
  return { kind: "name", sources: [first], path };
}

export function targetFor(source: string, { kind, path }: Targets): string {
  if (kind === "name") return path;
  const name = baseName(source);
  return joinPath(path, name === ".." || name === "/" ? "." : name);
}

function* whyNoFolder({ fs }: Context, path: string, follow: boolean): Task<SystemError | undefined> {
  try {
    return (yield* fs.stat(path, follow)).kind === "directory" ? undefined : new SystemError("ENOTDIR");
  } catch (thrown) {
    return asSystemError(thrown);
  }
}
