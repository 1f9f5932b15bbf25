// `-c`: compares files with a list of their checksums.
import { type Hash, quoteNameIfNeeded, startHash, type Task } from "@sandshell/bashkit-base";
import type { Context, Input } from "@sandshell/bashkit-core";
import { asSystemError } from "@sandshell/bashkit-vfs";
import { digestOf } from "./digest.ts";
import { type Entry, EntryReader, escapeName } from "./lines.ts";

export interface Checking {
  /** Undefined if each line is to name its own. */
  readonly hash: Hash | undefined;
  readonly verbosity: "status" | "quiet" | "warn" | undefined;
  readonly strict: boolean;
  readonly ignoreMissing: boolean;
}

type Verdict = "matched" | "mismatched" | "unreadable" | "missing";
type Tally = Record<Verdict | "malformed", number>;

/** No path is near this long. */
const MAX_LINE_LENGTH = 32_768;
const VERDICTS = { matched: "OK", mismatched: "FAILED", unreadable: "FAILED open or read" } as const;
const WARNINGS = [
  ["malformed", "line is", "lines are", "improperly formatted"],
  ["unreadable", "listed file", "listed files", "could not be read"],
  ["mismatched", "computed checksum", "computed checksums", "did NOT match"],
] as const;

export function* checkList(ctx: Context, list: Input, checking: Checking): Task<void> {
  const { hash, verbosity } = checking;
  const title = quoteNameIfNeeded(list === ctx.stdin ? "standard input" : list.name);
  const reader = new EntryReader(hash);
  const tally: Tally = { matched: 0, mismatched: 0, unreadable: 0, missing: 0, malformed: 0 };
  let tag = hash?.tag ?? "CRC";
  for (let number = 1, line = yield* list.readLine(); line !== undefined; number++, line = yield* list.readLine()) {
    if (line === "" || line === "\r" || line[0] === "#") continue;
    const entry = line.length > MAX_LINE_LENGTH ? undefined : reader.read(line.replace(/\r$/, ""));
    if (entry && !(entry.name === "-" && list === ctx.stdin)) {
      const verdict = yield* verify(ctx, entry, checking);
      tally[verdict]++;
      tag = entry.hash.tag;
      yield* ctx.write(describe(entry, verdict, checking));
    } else {
      tally.malformed++;
      if (verbosity === "warn") yield* ctx.warn(`${title}: ${number}: improperly formatted ${tag} checksum line`);
    }
  }
  yield* summarize(ctx, title, tally, checking);
}

function* verify(ctx: Context, { hash, digest, name }: Entry, { ignoreMissing }: Checking): Task<Verdict> {
  let input: Input | undefined;
  let verdict: Verdict = "unreadable";
  try {
    input = yield* ctx.openInput(name);
    verdict = (yield* digestOf(ctx, input, startHash(hash, digest.length * 4))) === digest ? "matched" : "mismatched";
  } catch (thrown) {
    const { code, message } = asSystemError(thrown);
    if (code === "ENOENT" && ignoreMissing) return "missing";
    yield* ctx.warn(`${quoteNameIfNeeded(name)}: ${message}`);
  }
  if (input) yield* ctx.close(input);
  return verdict;
}

function describe({ name }: Entry, verdict: Verdict, { verbosity }: Checking): string {
  if (verdict === "missing" || verbosity === "status" || (verbosity === "quiet" && verdict === "matched")) return "";
  return `${name.includes("\n") ? `\\${escapeName(name)}` : name}: ${VERDICTS[verdict]}\n`;
}

function* summarize(ctx: Context, title: string, tally: Tally, checking: Checking): Task<void> {
  const { matched, mismatched, unreadable, missing, malformed } = tally;
  if (matched + mismatched + unreadable + missing === 0)
    return yield* ctx.fail(`${title}: no properly formatted checksum lines found`);
  if (matched === 0 || mismatched + unreadable > 0 || (checking.strict && malformed > 0)) ctx.status = 1;
  if (checking.verbosity === "status") return;
  for (const [kind, one, many, problem] of WARNINGS) {
    const count = tally[kind];
    if (count > 0) yield* ctx.warn(`WARNING: ${count} ${count === 1 ? one : many} ${problem}`);
  }
  if (checking.ignoreMissing && matched === 0) yield* ctx.warn(`${title}: no file was verified`);
}
