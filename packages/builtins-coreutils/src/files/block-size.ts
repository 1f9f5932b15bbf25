// The units in which ls, du and df show sizes.
import { Failure, humanSize, parseSize, toUpperCase } from "@sandshell/bashkit-base";
import type { Context, GivenOption } from "@sandshell/bashkit-core";

export type BlockSize =
  | { readonly kind: "human"; readonly base: 1024 | 1000 }
  /** A unit that was given with no number, as in `-BM`, is shown after each size. */
  | { readonly kind: "fixed"; readonly bytes: number; readonly suffix: string };

export const blocksOf = (bytes: number): BlockSize => ({ kind: "fixed", bytes, suffix: "" });

const UNITS = "eEgGkKmMpPtTyYzZ";
const BY_OPTION = new Map<unknown, BlockSize>([
  ["humanReadable", { kind: "human", base: 1024 }],
  ["si", { kind: "human", base: 1000 }],
  ["bytes", blocksOf(1)],
  ["k", blocksOf(1024)],
  ["m", blocksOf(1024 ** 2)],
]);

export function showSize(bytes: number, unit: BlockSize): string {
  return unit.kind === "human" ? humanSize(bytes, unit.base) : Math.ceil(bytes / unit.bytes) + unit.suffix;
}

/** What the last of `-h`, `--si`, `-b`, `-k`, `-m` and `--block-size` asks for. */
export function givenBlockSize(ctx: Context, given: readonly GivenOption<unknown>[]): BlockSize | undefined {
  let unit: BlockSize | undefined;
  for (const { name, value = "" } of given)
    unit = name === "blockSize" ? (parseBlockSize(value) ?? refuse(ctx, value)) : (BY_OPTION.get(name) ?? unit);
  return unit;
}

/** What `LS_BLOCK_SIZE`, its like for the other commands, or `BLOCK_SIZE` asks for. */
export function environmentBlockSize({ env, name }: Context): BlockSize | undefined {
  const text = env.get(`${toUpperCase(name)}_BLOCK_SIZE`) ?? env.get("BLOCK_SIZE");
  return text === undefined ? undefined : parseBlockSize(text);
}

export const defaultBlockSize = ({ env }: Context): BlockSize =>
  blocksOf(env.get("POSIXLY_CORRECT") === undefined ? 1024 : 512);

function parseBlockSize(given: string): BlockSize | undefined {
  // A leading apostrophe asks for the locale's thousands separator, and ours has none.
  const text = given.replace(/^'/, "");
  if (text === "si") return BY_OPTION.get("si");
  if (text !== "" && "human-readable".startsWith(text)) return BY_OPTION.get("humanReadable");
  const bytes = parseSize(text, UNITS);
  if (!bytes) return undefined;
  const suffix = /\d/.test(text) ? "" : (toUpperCase(text[0]!) + text.slice(1)).replace("KB", "kB");
  return { kind: "fixed", bytes, suffix };
}

function refuse({ args }: Context, text: string): never {
  const option = args.some((word) => word.startsWith("--bl")) ? "--block-size" : "-B";
  throw new Failure(`invalid ${/^\d+\D/.test(text) ? "suffix in " : ""}${option} argument '${text}'`);
}
