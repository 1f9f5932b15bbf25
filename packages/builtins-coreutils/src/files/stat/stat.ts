import { Failure, type FormatSyntax, parseFormat, quoteName, quoteValue, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, lastGiven } from "@sandshell/bashkit-core";
import { filesystemOf } from "../filesystem.ts";
import { fileField, filesystemField, formatValue, linkedName, type Value } from "./fields.ts";

const TERSE_FILE = "%n %s %b %f %u %g %D %i %h %t %T %X %Y %Z %W %o\n";
const TERSE_FILESYSTEM = "%n %i %l %t %s %S %b %f %a %c %d\n";
const FILESYSTEM = `  File: "%n"
    ID: %-8i Namelen: %-7l Type: %T
Block size: %-10s Fundamental block size: %S
Blocks: Total: %-10b Free: %-10f Available: %a
Inodes: Total: %-10c Free: %d
`;

const fileDetails = (isDevice: boolean): string => `  Size: %-10s\tBlocks: %-10b IO Block: %-6o %F
Device: %Hd,%Ld\tInode: %-11i Links: ${isDevice ? "%-5h Device type: %Hr,%Lr" : "%h"}
Access: (%04a/%10.10A)  Uid: (%5u/%8U)   Gid: (%5g/%8G)
Access: %x
Modify: %y
Change: %z
 Birth: %w
`;

export const stat = builtin({
  name: "stat",
  summary: "describe files, or the filesystems that they are on",
  usage: "[OPTION]... FILE...",
  notes: "Directives include %n name, %s size, %a and %A mode, %F kind, %U owner, %y and %Y modification time.",
  options: {
    dereference: { short: "L", help: "follow symlinks" },
    fileSystem: { short: "f", help: "describe the filesystem" },
    cached: { value: "MODE", choices: ["default", "never", "always"], help: "ignored" },
    format: { short: "c", value: "FORMAT", help: "print FORMAT and a newline" },
    printf: { value: "FORMAT", help: "print FORMAT, with backslash escapes" },
    terse: { short: "t", help: "print the values on one line" },
  },
  operands: [1],
  *run(ctx, args) {
    const { format, printf, terse, fileSystem, dereference = false } = args.options;
    const syntax = lastGiven(args, "format", "printf") === "printf" ? "stat-printf" : "stat";
    const given = syntax === "stat" ? format : printf;
    const terseFormat = terse && (fileSystem ? TERSE_FILESYSTEM : TERSE_FILE);
    const request: Request = {
      format: given ?? terseFormat,
      syntax,
      end: syntax === "stat" && given !== undefined ? "\n" : "",
    };
    for (const name of args.operands)
      yield* fileSystem ? describeFilesystem(ctx, name, request) : describeFile(ctx, name, request, dereference);
  },
});

interface Request {
  readonly format: string | undefined;
  readonly syntax: FormatSyntax;
  readonly end: string;
}

function* describeFile(ctx: Context, name: string, request: Request, follow: boolean): Task<void> {
  const path = name === "-" ? "/dev/stdin" : name;
  const found = yield* ctx.attempt(ctx.fs.stat(path, follow), () => `cannot statx ${quoteName(name)}`);
  if (!found) return;
  if (request.format === undefined) ctx.stdout.add(`  File: ${linkedName(name, found, String)}\n`);
  const format = request.format ?? fileDetails(found.kind === "device");
  const mountPoint = format.includes("m") ? (yield* filesystemOf(ctx, path, follow)).mountPoint : "";
  yield* print(ctx, format, request, (conversion) =>
    conversion === "m" ? mountPoint : fileField(ctx, conversion, name, found),
  );
}

function* describeFilesystem(ctx: Context, name: string, request: Request): Task<void> {
  const found = yield* ctx.attempt(
    filesystemOf(ctx, name),
    () => `cannot read file system information for ${quoteName(name)}`,
  );
  if (found)
    yield* print(ctx, request.format ?? FILESYSTEM, request, (conversion) => filesystemField(conversion, name, found));
}

function* print(
  ctx: Context,
  format: string,
  { syntax, end }: Request,
  field: (conversion: string) => Value,
): Task<void> {
  for (const piece of parseFormat(format, syntax)) {
    ctx.meter.step(2);
    if (piece.kind === "text") {
      if (piece.problem) yield* ctx.warn(piece.problem);
      ctx.stdout.add(piece.text);
    } else if (piece.source === "%") ctx.stdout.add("%");
    else if (piece.conversion === "" || piece.conversion === "%")
      throw new Failure(`${quoteValue(piece.source)}: invalid directive`);
    else yield* ctx.write(formatValue(ctx, piece, field(piece.conversion)));
  }
  yield* ctx.write(end);
}
