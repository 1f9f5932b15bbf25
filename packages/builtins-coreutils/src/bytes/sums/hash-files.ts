// What md5sum, its kin and `cksum -a` have in common.
import { Failure, type Hash, quoteValue, startHash, type Task } from "@sandshell/bashkit-base";
import { type Arguments, type Context, type Input, lastGiven, UsageError } from "@sandshell/bashkit-core";
import { checkList } from "./check.ts";
import { digestOf } from "./digest.ts";
import { formatEntry, type LineStyle } from "./lines.ts";

export const SHARED_OPTIONS = {
  check: { short: "c", help: "read checksums from the files, and check them" },
  tag: { help: "print lines in the BSD style" },
  zero: { short: "z", help: "end lines with NUL, and do not escape names" },
  ignoreMissing: { help: "with -c, pass over files that do not exist" },
  quiet: { help: "with -c, do not print OK" },
  status: { help: "with -c, print nothing: the status tells" },
  strict: { help: "with -c, fail for a malformed line" },
  warn: { short: "w", help: "with -c, name each malformed line" },
} as const;

export const LENGTH_OPTION = {
  short: "l",
  value: "BITS",
  help: "BLAKE2b's length: a multiple of 8, up to 512",
} as const;

type SharedArguments = Arguments<typeof SHARED_OPTIONS & Record<string, unknown>>;

/** The value of `--length`, where 0 and none stand for the hash's full length. */
export function readBits(ctx: Context, hash: Hash, text = "0"): number {
  const problem = `invalid length: ${quoteValue(text)}`;
  if (!/^\+?\d+$/.test(text)) throw new Failure(problem);
  const bits = Number(text);
  if (bits % 8 !== 0) throw new Failure(`${problem}\n${ctx.name}: length is not a multiple of 8`);
  if (bits > hash.bits)
    throw new Failure(
      `${problem}\n${ctx.name}: maximum digest length for ${quoteValue(hash.tag)} is ${hash.bits} bits`,
    );
  return bits || hash.bits;
}

export function checkFiles(ctx: Context, args: SharedArguments, hash: Hash | undefined): Task<void> {
  const { zero, strict = false, ignoreMissing = false } = args.options;
  if (zero) throw new UsageError("the --zero option is not supported when verifying checksums");
  const checking = { hash, verbosity: lastGiven(args, "status", "quiet", "warn"), strict, ignoreMissing };
  return ctx.eachInput(args.operands, (list) => checkList(ctx, list, checking));
}

export function refuseCheckOptions(args: SharedArguments): void {
  const stray = args.options.ignoreMissing
    ? "ignore-missing"
    : (lastGiven(args, "status", "quiet", "warn") ?? lastGiven(args, "strict"));
  if (stray) throw new UsageError(`the --${stray} option is meaningful only when verifying checksums`);
}

export function* printHash(ctx: Context, input: Input, hash: Hash, bits: number, style: LineStyle): Task<void> {
  const digest = yield* digestOf(ctx, input, startHash(hash, bits));
  yield* ctx.write(formatEntry({ hash, digest, name: input.name }, style));
}
