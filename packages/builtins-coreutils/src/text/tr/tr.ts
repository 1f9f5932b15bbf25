import { Failure, fromBytes, quoteValue, toBytes } from "@sandshell/bashkit-base";
import { builtin, type OptionValues, UsageError } from "@sandshell/bashkit-core";
import { convertChunks } from "../lines.ts";
import { complementOf, membersOf, type Part, parseSet } from "./sets.ts";
import { isFiller, translationOf } from "./translation.ts";

const OPTIONS = {
  complement: { short: "cC", help: "use the bytes that are not in SET1" },
  delete: { short: "d", help: "delete the bytes of SET1" },
  squeezeRepeats: { short: "s", help: "print one of each run of a byte that is in the last set" },
  truncateSet1: { short: "t", help: "cut SET1 to the length of SET2" },
} as const;

type Options = OptionValues<typeof OPTIONS>;

export const tr = builtin({
  name: "tr",
  summary: "translate, squeeze or delete bytes",
  usage: "[OPTION]... SET1 [SET2]",
  options: OPTIONS,
  optionsFirst: true,
  notes:
    "A set has bytes, escapes (\\n, \\177), ranges (a-z), classes ([:digit:]) and repeats ([x*3], or [x*] to fill).",
  *run(ctx, { options, operands }) {
    checkOperands(options, operands);
    const warnings: string[] = [];
    const [first, second] = operands.map((set) => parseSet(set, ctx.meter, (warning) => warnings.push(warning)));
    for (const warning of warnings) yield* ctx.warn(warning);
    const filter = filterFor(options, first!, second);
    const convert = (chunk: string): string => {
      const bytes = toBytes(chunk);
      return fromBytes(bytes, filter(bytes));
    };
    yield* ctx.require(convertChunks(ctx, ctx.stdin, convert), () => "read error");
  },
});

/** Changes bytes in place, and returns how many are left. */
type Filter = (bytes: Uint8Array) => number;

function translate(bytes: Uint8Array, table: readonly number[]): number {
  for (let at = 0; at < bytes.length; at++) bytes[at] = table[bytes[at]!]!;
  return bytes.length;
}

function remove(bytes: Uint8Array, removed: Uint8Array): number {
  let size = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at]!;
    bytes[size] = byte;
    size += 1 - removed[byte]!;
  }
  return size;
}

/** A run may go on from one chunk to the next. */
function thenSqueeze(first: Filter, squeezed: Uint8Array): Filter {
  let carried = -1;
  return (bytes) => {
    const length = first(bytes);
    let last = carried;
    let size = 0;
    for (let at = 0; at < length; at++) {
      const byte = bytes[at]!;
      if (byte !== last || !squeezed[byte]) bytes[size++] = byte;
      last = byte;
    }
    carried = last;
    return size;
  };
}

function filterFor(options: Options, first: readonly Part[], second: readonly Part[] | undefined): Filter {
  const { complement = false, squeezeRepeats, truncateSet1 = false } = options;
  if (first.some(isFiller)) throw new Failure("the [c*] repeat construct may not appear in string1");
  const fillers = second?.filter(isFiller).length ?? 0;
  if (fillers > 1) throw new Failure("only one [c*] repeat construct may appear in string2");
  if (second && !options.delete) {
    const { table, targets } = translationOf(first, second, complement, truncateSet1);
    const filter: Filter = (bytes) => translate(bytes, table);
    return squeezeRepeats ? thenSqueeze(filter, membersOf(targets)) : filter;
  }
  if (fillers > 0) throw new Failure("the [c*] construct may appear in string2 only when translating");
  const chosen = membersOf(complement ? complementOf(first) : first);
  const filter: Filter = (bytes) => (options.delete ? remove(bytes, chosen) : bytes.length);
  return squeezeRepeats ? thenSqueeze(filter, second ? membersOf(second) : chosen) : filter;
}

function checkOperands({ delete: deletes, squeezeRepeats }: Options, operands: readonly string[]): void {
  const least = deletes === squeezeRepeats ? 2 : 1;
  const most = deletes && !squeezeRepeats ? 1 : 2;
  if (operands.length === 0) throw new UsageError("missing operand");
  if (operands.length < least) {
    const purpose = deletes ? "both deleting and squeezing repeats" : "translating";
    throw new UsageError(
      `missing operand after ${quoteValue(operands[0]!)}\nTwo strings must be given when ${purpose}.`,
    );
  }
  if (operands.length <= most) return;
  const reason = operands.length === 2 ? "\nOnly one string may be given when deleting without squeezing repeats." : "";
  throw new UsageError(`extra operand ${quoteValue(operands[most]!)}${reason}`);
}
