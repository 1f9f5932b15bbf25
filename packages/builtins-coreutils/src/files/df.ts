import { displayWidth, Failure, humanSize, quoteNameIfNeeded, quoteValue, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, type OptionValues, UsageError } from "@sandshell/bashkit-core";
import { mountsIn, type Usage } from "@sandshell/bashkit-vfs";
import {
  type BlockSize,
  blocksOf,
  defaultBlockSize,
  environmentBlockSize,
  givenBlockSize,
  showSize,
} from "./block-size.ts";
import { FILESYSTEM_TYPE, filesystemOf } from "./filesystem.ts";

const OPTIONS = {
  all: { short: "a", help: "include filesystems that have no size" },
  blockSize: { short: "B", value: "SIZE", help: "show sizes in units of SIZE" },
  humanReadable: { short: "h", help: "show sizes like 1K and 234M" },
  si: { short: "H", help: "the same, in powers of 1000" },
  inodes: { short: "i", help: "count files, not blocks" },
  k: { short: "k", long: false, help: "the same as -B 1024" },
  m: { short: "m", long: false, help: "the same as -B 1048576" },
  local: { short: "l", help: "ignored: all are local" },
  sync: { short: "v", long: ["sync", "no-sync"], help: "ignored" },
  output: { value: "FIELDS", optional: true, help: "show these columns, or all of them" },
  portability: { short: "P", help: "use the headings of POSIX" },
  total: { help: "add a line of totals" },
  type: { short: "t", value: "TYPE", repeats: true, help: "show only filesystems of this type" },
  printType: { short: "T", help: "show each filesystem's type" },
  excludeType: { short: "x", value: "TYPE", repeats: true, help: "leave out filesystems of this type" },
} as const;

type Options = OptionValues<typeof OPTIONS>;

interface Row extends Usage {
  readonly source: string;
  readonly type: string;
  readonly file: string;
  readonly mountPoint: string;
}

interface Field {
  readonly heading: string;
  /** The least width; negative to align left. */
  readonly width: number;
  show(row: Row, unit: BlockSize): string;
}

const showCount = (count: number, unit: BlockSize): string =>
  showSize(count, unit.kind === "human" ? unit : blocksOf(1));
const percent = (used: number, free: number): string =>
  used + free > 0 ? `${Math.ceil((100 * used) / (used + free))}%` : "-";

const FIELDS = new Map<string, Field>([
  ["source", { heading: "Filesystem", width: -14, show: (row) => row.source }],
  ["fstype", { heading: "Type", width: -4, show: (row) => row.type }],
  ["itotal", { heading: "Inodes", width: 5, show: (row, unit) => showCount(row.files + row.freeFiles, unit) }],
  ["iused", { heading: "IUsed", width: 5, show: (row, unit) => showCount(row.files, unit) }],
  ["iavail", { heading: "IFree", width: 5, show: (row, unit) => showCount(row.freeFiles, unit) }],
  ["ipcent", { heading: "IUse%", width: 4, show: (row) => percent(row.files, row.freeFiles) }],
  ["size", { heading: "Size", width: 5, show: (row, unit) => showSize(row.bytes + row.freeBytes, unit) }],
  ["used", { heading: "Used", width: 5, show: (row, unit) => showSize(row.bytes, unit) }],
  ["avail", { heading: "Avail", width: 5, show: (row, unit) => showSize(row.freeBytes, unit) }],
  ["pcent", { heading: "Use%", width: 4, show: (row) => percent(row.bytes, row.freeBytes) }],
  ["file", { heading: "File", width: -1, show: (row) => row.file }],
  ["target", { heading: "Mounted on", width: -1, show: (row) => row.mountPoint }],
]);

export const df = builtin({
  name: "df",
  summary: "show how full the filesystems are",
  notes: `The FIELDS are ${[...FIELDS.keys()].join(", ")}.`,
  options: OPTIONS,
  *run(ctx, { options, operands, given }) {
    const names = fieldNames(options);
    const unit = givenBlockSize(ctx, given) ?? environmentBlockSize(ctx) ?? defaultBlockSize(ctx);
    const rows = yield* rowsFor(ctx, operands, options);
    if (rows.length === 0 && ctx.status === 0) throw new Failure("no file systems processed");
    if (rows.length === 0) return;
    if (options.total) rows.push(totalOf(rows, names.includes("source")));
    const columns = names.map((name) => {
      const { width, show, heading } = FIELDS.get(name)!;
      return aligned(
        [specialHeading(name, unit, options) ?? heading, ...rows.map((row) => show(row, unit))],
        width,
        name === names.at(-1),
      );
    });
    for (let line = 0; line <= rows.length; line++)
      yield* ctx.write(`${columns.map((cells) => cells[line]).join(" ")}\n`);
  },
});

function fieldNames({ output, inodes, printType, portability }: Options): string[] {
  if (output === undefined) {
    const numbers = inodes ? ["itotal", "iused", "iavail", "ipcent"] : ["size", "used", "avail", "pcent"];
    return ["source", ...(printType ? ["fstype"] : []), ...numbers, "target"];
  }
  const rival = inodes ? "-i" : printType ? "-T" : portability && "-P";
  if (rival) throw new UsageError(`options ${rival} and --output are mutually exclusive`);
  const names = output === true ? [...FIELDS.keys()] : output.split(",");
  names.forEach((name, index) => {
    const problem = !FIELDS.has(name) ? "unknown" : names.indexOf(name) < index && "used more than once";
    if (problem) throw new UsageError(`option --output: field ${quoteValue(name)} ${problem}`);
  });
  return names;
}

function* rowsFor(ctx: Context, operands: readonly string[], { all, type, excludeType }: Options): Task<Row[]> {
  const areNamed = operands.length > 0;
  const rows: Row[] = [];
  for (const path of areNamed ? operands : Array.from(mountsIn(ctx.machine.mounts), ([mountPoint]) => mountPoint)) {
    const found = yield* ctx.attempt(filesystemOf(ctx, path), () => quoteNameIfNeeded(path));
    if (found && (areNamed || all || found.bytes + found.freeBytes > 0))
      rows.push({ ...found, source: FILESYSTEM_TYPE, type: FILESYSTEM_TYPE, file: areNamed ? path : "-" });
  }
  return excludeType?.includes(FILESYSTEM_TYPE) || type?.includes(FILESYSTEM_TYPE) === false ? [] : rows;
}

function totalOf(rows: readonly Row[], showsSource: boolean): Row {
  const sum = (key: keyof Usage): number => rows.reduce((total, row) => total + row[key], 0);
  const usage = { bytes: sum("bytes"), freeBytes: sum("freeBytes"), files: sum("files"), freeFiles: sum("freeFiles") };
  return { ...usage, source: "total", type: "-", file: "-", mountPoint: showsSource ? "-" : "total" };
}

function specialHeading(name: string, unit: BlockSize, { portability, output }: Options): string | undefined {
  if (unit.kind === "human") return undefined;
  if (name === "avail" && output === undefined) return "Available";
  if (name === "pcent" && portability) return "Capacity";
  if (name !== "size") return undefined;
  const isBinary = unit.bytes % 1024 === 0 && unit.bytes % 1000 !== 0;
  const size = isBinary ? humanSize(unit.bytes) : `${humanSize(unit.bytes, 1000)}B`;
  return `${portability ? unit.bytes : size.replace(".0", "")}-blocks`;
}

function aligned(cells: readonly string[], least: number, isLast: boolean): string[] {
  const width = cells.reduce((most, cell) => Math.max(most, displayWidth(cell)), Math.abs(least));
  return cells.map((cell) => {
    const spaces = " ".repeat(width - displayWidth(cell));
    return least > 0 ? spaces + cell : isLast ? cell : cell + spaces;
  });
}
