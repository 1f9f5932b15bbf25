import { formatPermissions, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, type OptionValues } from "@sandshell/bashkit-core";
import { DosAttribute, type Entry, Flag, isFolder, isSymlink, Method, savingOf, UNIX, unixModeOf } from "./entry.ts";
import { effortOf, fileCount, right, shown, timeOf, totalOf } from "./listing.ts";
import { eachArchive, type OpenArchive, reportUnmatched, Status } from "./opening.ts";
import { spreadLists } from "./patterns.ts";

const OPTIONS = {
  names: { short: "1", long: false, help: "print names only" },
  namesAndMore: { short: "2", long: false, help: "print names only, but allow -h and -t" },
  short: { short: "s", long: false, help: "describe each entry (the default)" },
  medium: { short: "m", long: false, help: "also show how much it shrank" },
  long: { short: "l", long: false, help: "also show its compressed size" },
  header: { short: "h", long: false, help: "print the header" },
  totals: { short: "t", long: false, help: "print the totals" },
  sortableTimes: { short: "T", long: false, help: "show times as yyyymmdd.hhmmss" },
  ignoreCase: { short: "C", long: false, help: "patterns ignore case" },
  exclude: { short: "x", long: false, value: "PATTERN...", repeats: true, help: "leave out what matches" },
  verbose: { short: "v", long: false, unsupported: true, help: "describe every field" },
} as const;

type Options = OptionValues<typeof OPTIONS>;

export const zipinfo = /* @__PURE__ */ builtin({
  name: "zipinfo",
  summary: "describe the entries of a zip archive",
  usage: "[OPTION]... ARCHIVE [PATTERN]... [-x PATTERN...]",
  matches: "Info-ZIP 3.00",
  troubleStatus: Status.BAD_ARGUMENTS,
  options: OPTIONS,
  operands: [1],
  rewrite: (args) => spreadLists(args, /^-x$/),
  run: (ctx, { options, operands }) =>
    eachArchive(ctx, { ...options, operands, announces: false }, (archive) => show(ctx, options, archive)),
});

function* show(ctx: Context, options: Options, archive: OpenArchive): Task<void> {
  const { name, reader, chosen, isPartial } = archive;
  const isBare = options.names || options.namesAndMore;
  const hasLines =
    isBare || options.short || options.medium || options.long || isPartial || !(options.header || options.totals);
  const isFramed = hasLines && !isBare && !isPartial;
  if (isFramed || (options.header && !options.names))
    yield* ctx.write(
      `Archive:  ${name}\nZip file size: ${reader.size} bytes, number of entries: ${reader.entries.length}\n`,
    );
  if (hasLines)
    for (const entry of chosen)
      yield* ctx.write(`${isBare ? "" : describe(ctx, options, entry)}${shown(entry.name)}\n`);
  if (isFramed || (options.totals && !options.names)) {
    const size = totalOf(chosen, "size");
    const packed = totalOf(chosen, "packedSize");
    const saving = (size === 0 ? 0 : 100 * (1 - packed / size)).toFixed(1);
    yield* ctx.write(
      `${fileCount(chosen.length)}, ${size} bytes uncompressed, ${packed} bytes compressed:  ${saving}%\n`,
    );
  }
  yield* reportUnmatched(ctx, archive, (text) => ctx.writeError(text));
}

function describe(ctx: Context, options: Options, entry: Entry): string {
  const { madeBy, flags, size, packedSize, method } = entry;
  const origin = `${right(((madeBy & 0xff) / 10).toFixed(1), 4)} ${madeBy >>> 8 === UNIX ? "unx" : madeBy >>> 8 === 0 ? "fat" : "???"}`;
  const contents = (flags & Flag.ENCRYPTED ? "BT" : "bt")[Number(entry.isText)];
  const additions = (entry.extra ? "xX" : "-l")[flags & Flag.DESCRIPTOR ? 1 : 0];
  const packing = options.long
    ? ` ${right(packedSize, 8)}`
    : options.medium
      ? `${right(savingOf(size, packedSize), 3)}%`
      : "";
  const how =
    method === Method.DEFLATED
      ? `def${effortOf(entry)}`
      : method === Method.STORED
        ? "stor"
        : method === Method.BZIP2
          ? "bzp2"
          : `u${String(method).padStart(3, "0")}`;
  const time = timeOf(ctx, entry, options.sortableTimes ? "%Y%m%d.%H%M%S" : "%y-%b-%d %R");
  return `${permissionsOf(entry)} ${origin} ${right(size, 8)} ${contents}${additions}${packing} ${how} ${time} `;
}

function permissionsOf(entry: Entry): string {
  const mode = unixModeOf(entry);
  if (mode !== undefined) return (isFolder(entry) ? "d" : isSymlink(entry) ? "l" : "-") + formatPermissions(mode);
  const write = entry.attributes & DosAttribute.READ_ONLY ? "-" : "w";
  return `${isFolder(entry) ? `dr${write}x` : `-r${write}-`}${entry.attributes & DosAttribute.ARCHIVE ? "a" : "-"}--   `;
}
