import { Failure, quoteValue, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, type OptionValues, UsageError } from "@sandshell/bashkit-core";
import { asSystemError, joinPath, SystemError } from "@sandshell/bashkit-vfs";

const OPTIONS = {
  directory: { short: "d", help: "make a folder, not a file" },
  dryRun: { short: "u", help: "only print a free name" },
  quiet: { short: "q", help: "say nothing if it cannot be made" },
  suffix: { value: "SUFFIX", help: "add SUFFIX to TEMPLATE" },
  p: { short: "p", long: false, value: "DIR", help: "put it in DIR" },
  tmpdir: { value: "DIR", optional: true, help: "put it in DIR, or else in $TMPDIR or /tmp" },
  t: { short: "t", long: false, help: "put it in $TMPDIR, or else in DIR or /tmp" },
} as const;

type Options = OptionValues<typeof OPTIONS>;

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const ATTEMPTS = 1000;

export const mktemp = builtin({
  name: "mktemp",
  summary: "make a file or folder with a new name, and print it",
  usage: "[OPTION]... [TEMPLATE]",
  notes: "The last run of three or more X in TEMPLATE is made random. The default is tmp.XXXXXXXXXX, with --tmpdir.",
  options: OPTIONS,
  *run(ctx, { options, operands }) {
    if (operands.length > 1) throw new UsageError("too many templates");
    const given = operands[0] ?? "tmp.XXXXXXXXXX";
    if (options.suffix !== undefined && !given.endsWith("X"))
      throw new Failure(`with --suffix, template ${quoteValue(given)} must end in X`);
    const end = given.lastIndexOf("X") + 1;
    let start = end;
    while (given[start - 1] === "X") start--;
    const suffix = options.suffix ?? given.slice(end || given.length);
    const template = given + (options.suffix ?? "");
    if (suffix.includes("/")) throw new Failure(`invalid suffix ${quoteValue(suffix)}, contains directory separator`);
    if (end - start < 3) throw new Failure(`too few X's in template ${quoteValue(template)}`);
    const folder = folderFor(ctx, template, options, operands.length === 0);
    const prefix = folder + given.slice(0, start);
    try {
      yield* ctx.write(`${yield* create(ctx, () => prefix + randomLetters(ctx, end - start) + suffix, options)}\n`);
      return 0;
    } catch (thrown) {
      const { message } = asSystemError(thrown);
      const noun = options.directory ? "directory" : "file";
      if (!options.quiet)
        yield* ctx.warn(`failed to create ${noun} via template ${quoteValue(folder + template)}: ${message}`);
      return 1;
    }
  },
});

/** With its slash, or empty. */
function folderFor({ env }: Context, template: string, { p, tmpdir, t }: Options, isDefault: boolean): string {
  if (p === undefined && tmpdir === undefined && !t && !isDefault) return "";
  if (t && template.includes("/"))
    throw new Failure(`invalid template, ${quoteValue(template)}, contains directory separator`);
  if (template.startsWith("/"))
    throw new Failure(`invalid template, ${quoteValue(template)}; with --tmpdir, it may not be absolute`);
  const given = typeof tmpdir === "string" ? tmpdir : p;
  return joinPath((t ? env.get("TMPDIR") || given : given || env.get("TMPDIR")) || "/tmp", "");
}

function randomLetters({ machine }: Context, count: number): string {
  if (count > 255) throw new SystemError("ENAMETOOLONG");
  return Array.from({ length: count }, () => LETTERS[machine.random.uint32() % LETTERS.length]).join("");
}

function* create({ fs }: Context, nextName: () => string, { directory, dryRun }: Options): Task<string> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const path = nextName();
    if (yield* fs.find(path, false)) continue;
    if (!dryRun)
      yield* directory ? fs.mkdir(path, 0o700) : fs.prepare(path, { create: true, exclusive: true, mode: 0o600 });
    return path;
  }
  throw new SystemError("EEXIST");
}
