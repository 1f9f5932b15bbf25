import { quoteName, type Task } from "@sandshell/bashkit-base";
import { type Context, choose, type OptionValues } from "@sandshell/bashkit-core";
import { baseName, dirName, stripTrailingSlashes } from "@sandshell/bashkit-vfs";

export const BACKUP_OPTIONS = {
  backup: {
    short: "b",
    value: "CONTROL",
    optional: "long",
    help: "keep each file that is replaced (none, simple, existing, numbered)",
  },
  suffix: { short: "S", value: "SUFFIX", help: "end the names of simple backups with SUFFIX, not ~" },
} as const;

const CONTROLS = [
  ["none", "off"],
  ["simple", "never"],
  ["existing", "nil"],
  ["numbered", "t"],
] as const;

export interface Backups {
  /** "existing" numbers the backups of a file that has numbered ones already. */
  readonly control: "simple" | "existing" | "numbered";
  readonly suffix: string;
}

export function readBackups({ env }: Context, options: OptionValues<typeof BACKUP_OPTIONS>): Backups | undefined {
  if (options.backup === undefined && options.suffix === undefined) return undefined;
  const given = typeof options.backup === "string" && options.backup;
  const text = given || env.get("VERSION_CONTROL") || "existing";
  const control = choose(text, CONTROLS, given ? "backup type" : "$VERSION_CONTROL");
  const suffix = options.suffix ?? env.get("SIMPLE_BACKUP_SUFFIX");
  return control === "none" ? undefined : { control, suffix: suffix && !suffix.includes("/") ? suffix : "~" };
}

/** Renames a file to its backup, and gives the new path; undefined once a failure has been reported. */
export function backUp(ctx: Context, path: string, backups: Backups): Task<string | undefined> {
  return ctx.attempt(renameAside(ctx, stripTrailingSlashes(path), backups), () => `cannot backup ${quoteName(path)}`);
}

function* renameAside(ctx: Context, path: string, backups: Backups): Task<string> {
  const backup = yield* backupPath(ctx, path, backups);
  yield* ctx.fs.rename(path, backup);
  return backup;
}

export function* backupPath(ctx: Context, path: string, { control, suffix }: Backups): Task<string> {
  const last = control === "simple" ? 0n : yield* lastNumber(ctx, path);
  return last > 0n || control === "numbered" ? `${path}.~${last + 1n}~` : path + suffix;
}

function* lastNumber({ fs }: Context, path: string): Task<bigint> {
  const base = baseName(path);
  let last = 0n;
  for (const name of yield* fs.list(dirName(path))) {
    const digits = name.startsWith(base) && /^\.~([1-9]\d*)~$/.exec(name.slice(base.length))?.[1];
    if (digits && BigInt(digits) > last) last = BigInt(digits);
  }
  return last;
}
