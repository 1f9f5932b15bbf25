// What unzip and zipinfo both begin with: finding the archive, and choosing among its entries.
import { hasGlobChars, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { baseName, dirName } from "@sandshell/bashkit-vfs";
import { CorruptData } from "../streams.ts";
import type { Entry } from "./entry.ts";
import { isChosen, Patterns } from "./patterns.ts";
import { ZipReader } from "./reader.ts";

export const Status = {
  WARNING: 1,
  CORRUPT: 2,
  BAD_DIRECTORY: 3,
  NO_ARCHIVE: 9,
  BAD_ARGUMENTS: 10,
  NO_MATCH: 11,
  CANNOT_CREATE: 50,
  UNSUPPORTED: 81,
} as const;

export interface Request {
  readonly operands: readonly string[];
  readonly exclude?: readonly string[];
  readonly ignoreCase?: boolean;
  /** Whether "Archive:" is printed. */
  readonly announces: boolean;
}

export interface OpenArchive {
  readonly name: string;
  readonly reader: ZipReader;
  readonly chosen: readonly Entry[];
  /** Whether patterns narrowed the choice. */
  readonly isPartial: boolean;
  /** The patterns that matched nothing. */
  readonly unmatched: { readonly included: readonly string[]; readonly excluded: readonly string[] };
}

const NO_END_RECORD = `  End-of-central-directory signature not found.  Either this file is not
  a zipfile, or it constitutes one disk of a multi-part archive.  In the
  latter case the central directory and zipfile comment will be found on
  the last disk(s) of this archive.
`;

/** The first operand names the archive, or is a pattern for several. */
export function* eachArchive(ctx: Context, request: Request, visit: (archive: OpenArchive) => Task<void>): Task<void> {
  const given = request.operands[0]!;
  const names = yield* findArchives(ctx, given);
  if (names.length === 0) {
    ctx.status = Status.NO_ARCHIVE;
    yield* ctx.warn(` cannot find or open ${given}, ${given}.zip or ${given}.ZIP.`);
  }
  for (const [index, name] of names.entries()) {
    if (request.announces) yield* ctx.write(`${index > 0 ? "\n" : ""}Archive:  ${name}\n`);
    const input = yield* ctx.require(ctx.openInput(name), () => ` cannot open zipfile [ ${name} ]`);
    let reader: ZipReader | undefined;
    try {
      reader = yield* ZipReader.open(ctx, input);
    } catch (thrown) {
      if (!(thrown instanceof CorruptData)) throw thrown;
      yield* explain(ctx, request, name, thrown);
    }
    if (reader) yield* visit(yield* choose(ctx, request, name, reader));
    yield* ctx.close(input);
  }
  if (names.length > 1 && ctx.status === 0)
    yield* ctx.writeError(`\n${names.length} archives were successfully processed.\n`);
}

export function* reportUnmatched(
  ctx: Context,
  { unmatched }: OpenArchive,
  print: (text: string) => Task<void>,
): Task<void> {
  if (unmatched.included.length > 0 && ctx.status <= Status.WARNING) ctx.status = Status.NO_MATCH;
  for (const pattern of unmatched.included) yield* print(`caution: filename not matched:  ${pattern}\n`);
  for (const pattern of unmatched.excluded) yield* print(`caution: excluded filename not matched:  ${pattern}\n`);
}

function* findArchives(ctx: Context, given: string): Task<string[]> {
  for (const name of [given, `${given}.zip`, `${given}.ZIP`]) {
    const stat = yield* ctx.fs.find(name);
    if (stat && stat.kind !== "directory") return [name];
  }
  if (!hasGlobChars(baseName(given), false) || !(yield* ctx.fs.find(`${dirName(given)}/`))) return [];
  const pattern = new Patterns([baseName(given)], ctx.meter, { period: true });
  const names: string[] = [];
  for (const name of yield* ctx.fs.list(dirName(given)))
    if (yield* pattern.match(name)) names.push(given.slice(0, given.lastIndexOf("/") + 1) + name);
  return names;
}

function* explain(ctx: Context, { announces }: Request, name: string, { fault }: CorruptData): Task<void> {
  ctx.status = fault === "foreign" ? Status.NO_ARCHIVE : Status.BAD_DIRECTORY;
  if (fault !== "foreign")
    return yield* ctx.writeError(`error [${name}]:  start of central directory not found;\n  zipfile corrupt.\n`);
  yield* ctx.writeError((announces ? "" : `[${name}]\n`) + NO_END_RECORD);
  const indent = " ".repeat(ctx.name.length + 3);
  yield* ctx.warn(
    ` cannot find zipfile directory in one of ${name} or\n${indent}${name}.zip, and cannot find ${name}.ZIP, period.`,
  );
}

function* choose(
  ctx: Context,
  { operands, exclude = [], ignoreCase }: Request,
  name: string,
  reader: ZipReader,
): Task<OpenArchive> {
  const included = new Patterns(operands.slice(1), ctx.meter, { ignoreCase });
  const excluded = new Patterns(exclude, ctx.meter, { ignoreCase });
  const chosen: Entry[] = [];
  for (const entry of reader.entries) if (yield* isChosen(entry.name, included, excluded)) chosen.push(entry);
  const unmatched = { included: included.unused, excluded: excluded.unused };
  return { name, reader, chosen, unmatched, isPartial: !included.isEmpty || !excluded.isEmpty };
}
