import { Failure, quoteName, type Task } from "@sandshell/bashkit-base";
import { type Arguments, builtin, type Context, choose, lastGiven, UsageError } from "@sandshell/bashkit-core";
import { joinPath, type Stat, stripTrailingSlashes } from "@sandshell/bashkit-vfs";
import { SELINUX_OPTIONS } from "./selinux.ts";
import { BACKUP_OPTIONS, backUp, readBackups } from "./transfer/backup.ts";
import { Copier } from "./transfer/copier.ts";
import type { Attribute, CopySettings } from "./transfer/node-copier.ts";
import { readTargets, TARGET_OPTIONS, TARGET_USAGE, targetFor } from "./transfer/targets.ts";

const OPTIONS = {
  archive: { short: "a", help: "the same as -dR --preserve=all" },
  attributesOnly: { help: "copy no contents" },
  ...BACKUP_OPTIONS,
  copyContents: { help: "read FIFOs and devices, even with -R" },
  d: { short: "d", long: false, help: "the same as -P --preserve=links" },
  force: { short: "f", help: "remove a target that cannot be opened" },
  interactive: { short: "i", help: "ask before overwriting" },
  followOperands: { short: "H", long: false, help: "follow the symlinks among the operands" },
  link: { short: "l", help: "make hard links, not copies" },
  dereference: { short: "L", help: "follow every symlink" },
  noClobber: { short: "n", help: "overwrite nothing" },
  noDereference: { short: "P", help: "follow no symlink" },
  preserve: { short: "p", value: "ATTRIBUTES", optional: "long", help: "keep mode and timestamps, or those listed" },
  noPreserve: { value: "ATTRIBUTES", help: "do not keep those listed" },
  parents: { long: ["parents", "path"], help: "make each SOURCE's whole path under DIRECTORY" },
  recursive: { short: "rR", help: "copy folders and all that they hold" },
  reflink: { value: "WHEN", optional: true, choices: ["auto", "always", "never"], help: "ignored" },
  removeDestination: { help: "remove each target before copying" },
  sparse: { value: "WHEN", choices: ["never", "auto", "always"], help: "ignored: holes are always kept" },
  stripTrailingSlashes: { help: "remove slashes from the end of each SOURCE" },
  symbolicLink: { short: "s", help: "make symlinks, not copies" },
  ...TARGET_OPTIONS,
  update: { short: "u", help: "overwrite only older files" },
  verbose: { short: "v", help: "name each file copied" },
  oneFileSystem: { short: "x", help: "keep out of other mounts" },
  ...SELINUX_OPTIONS,
} as const;

type CpArguments = Arguments<typeof OPTIONS>;

const ATTRIBUTES = ["mode", "timestamps", "ownership", "links", "context", "xattr", "all"] as const;
const KEPT_ATTRIBUTES: readonly Attribute[] = ["mode", "timestamps", "links"];

export const cp = builtin({
  name: "cp",
  summary: "copy files and folders",
  usage: TARGET_USAGE,
  notes: `The ATTRIBUTES are ${ATTRIBUTES.join(", ")}.`,
  options: OPTIONS,
  *run(ctx, args) {
    const { options, operands } = args;
    const settings = readSettings(ctx, args);
    const targets = yield* readTargets(ctx, operands, options);
    if (options.parents && targets.kind === "name")
      throw new UsageError("with --parents, the destination must be a directory");
    const copier = new Copier(ctx, settings);
    const seen = new Set<string>();
    for (const operand of targets.sources) {
      const source = options.stripTrailingSlashes ? stripTrailingSlashes(operand) : operand;
      const target = targetFor(source, targets);
      if (seen.has(source) && !settings.backups) yield* warnOfRepeat(ctx, source);
      else if (options.parents) yield* copyWithParents(ctx, copier, source, targets.path, settings);
      else if (source === target && options.force && settings.backups) {
        // This is the documented way to back a file up.
        const backup = yield* backUp(ctx, source, settings.backups);
        if (backup !== undefined) yield* copier.copy(backup, source);
      } else if (!(yield* copier.copy(source, target))) continue;
      seen.add(source);
    }
  },
});

function readSettings(ctx: Context, args: CpArguments): CopySettings {
  const { options } = args;
  const backups = readBackups(ctx, options);
  const clobber = lastGiven(args, "noClobber", "interactive");
  if (options.link && options.symbolicLink) throw new UsageError("cannot make both hard and symbolic links");
  if (backups && clobber === "noClobber")
    throw new UsageError("options --backup and --no-clobber are mutually exclusive");
  const recursive = options.recursive || options.archive;
  const following =
    lastGiven(args, "dereference", "followOperands", "noDereference", "archive", "d") ??
    (recursive && !options.link ? "noDereference" : "dereference");
  const preserved = preservedAttributes(args);
  return {
    method: options.link ? "link" : options.symbolicLink ? "symlink" : "copy",
    backups,
    clobber,
    update: options.update,
    removeFirst: options.removeDestination,
    follow: following === "dereference" ? "all" : following === "followOperands" ? "start" : "none",
    preserved,
    recursive,
    readsSpecialFiles: !recursive || options.copyContents,
    force: options.force,
    defaultModes: !preserved.has("mode") && attributesIn(options.noPreserve, "--no-preserve").includes("mode"),
    attributesOnly: options.attributesOnly,
    oneFileSystem: options.oneFileSystem,
    verbose: options.verbose,
  };
}

function preservedAttributes({ given }: CpArguments): Set<Attribute> {
  const preserved = new Set<Attribute>();
  for (const { name, value = "mode,timestamps" } of given) {
    const list = name === "archive" ? "all" : name === "d" ? "links" : name === "preserve" ? value : undefined;
    for (const attribute of attributesIn(list, "--preserve")) preserved.add(attribute);
    if (name === "noPreserve")
      for (const attribute of attributesIn(value, "--no-preserve")) preserved.delete(attribute);
  }
  return preserved;
}

function attributesIn(list: string | undefined, option: string): Attribute[] {
  const named = list?.split(",").map((word) => choose(word, ATTRIBUTES, option)) ?? [];
  if (option === "--preserve" && named.includes("context"))
    throw new Failure("cannot preserve security context without an SELinux-enabled kernel");
  return KEPT_ATTRIBUTES.filter((attribute) => named.includes(attribute) || named.includes("all"));
}

function* warnOfRepeat(ctx: Context, source: string): Task<void> {
  const noun = (yield* ctx.fs.find(source))?.kind === "directory" ? "directory" : "file";
  yield* ctx.warn(`warning: source ${noun} ${quoteName(source)} specified more than once`);
}

function* copyWithParents(
  ctx: Context,
  copier: Copier,
  source: string,
  folder: string,
  settings: CopySettings,
): Task<void> {
  const { fs } = ctx;
  const under = (path: string): string => joinPath(folder, path.replace(/^\/+/, ""));
  const made: [path: string, original: Stat][] = [];
  for (const { index } of source.matchAll(/(?<=[^/])\/+(?=[^/])/g)) {
    const parent = source.slice(0, index);
    const path = under(parent);
    if (yield* fs.find(path)) continue;
    const stat = yield* ctx.attempt(fs.stat(`${parent}/`), () => `failed to get attributes of ${quoteName(parent)}`);
    if (!stat) return;
    if (!(yield* ctx.attempt(fs.mkdir(path, stat.mode | 0o700), () => `cannot make directory ${quoteName(path)}`)))
      return;
    if (settings.verbose) yield* ctx.write(`${parent} -> ${path}\n`);
    made.push([path, stat]);
  }
  yield* copier.copy(source, under(stripTrailingSlashes(source)));
  for (const [path, { mode, atime, mtime }] of made.reverse()) {
    if (settings.preserved.has("timestamps")) yield* fs.update(path, { atime, mtime });
    if (settings.preserved.has("mode")) yield* fs.update(path, { mode });
  }
}
