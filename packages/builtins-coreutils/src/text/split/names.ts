import { Failure, fill, type Meter } from "@sandshell/bashkit-base";
import { UsageError } from "@sandshell/bashkit-core";

export const ALPHABETS = { letters: "abcdefghijklmnopqrstuvwxyz", decimal: "0123456789", hex: "0123456789abcdef" };

export interface Naming {
  readonly prefix: string;
  readonly alphabet: string;
  /** The first suffix, at its full length. */
  readonly first: string;
  /** Suffixes grow longer instead of running out: yz is followed by zaaa, so that the names still sort. */
  readonly grows: boolean;
  readonly ending: string;
}

/** The names of the pieces, in turn. */
export function* pieceNames({ prefix, alphabet, first, grows, ending }: Naming): Generator<string, never> {
  const [lowest, highest] = [alphabet[0]!, alphabet.at(-1)!];
  let stem = prefix;
  for (let suffix = first; ;) {
    yield stem + suffix + ending;
    let at = suffix.length - 1;
    while (suffix[at] === highest) at--;
    if (at < 0) throw new Failure("output file suffixes exhausted");
    suffix = suffix.slice(0, at) + alphabet[alphabet.indexOf(suffix[at]!) + 1] + lowest.repeat(suffix.length - at - 1);
    if (grows && suffix[0] === highest) [stem, suffix] = [stem + highest, lowest.repeat(suffix.length + 1)];
  }
}

/** The first suffix, long enough to name `count` pieces if that is known. */
export function firstSuffix(
  alphabet: string,
  start: string,
  length: number,
  count: number | undefined,
  meter: Meter,
): string {
  const last = count === undefined ? 0 : count - 1 + (Number(start) < count ? Number(start) : 0);
  const needed = last.toString(alphabet.length).length;
  if (length > 0 && length < needed) throw new Failure(`the suffix length needs to be at least ${needed}`);
  const size = length || Math.max(2, needed);
  const digits = start.replace(/^0+/, "");
  if (digits.length > size) throw new UsageError("numerical suffix start value is too large for the suffix length");
  return fill(alphabet[0]!, size - digits.length, meter) + digits;
}
