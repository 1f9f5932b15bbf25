// The tests on a file's times.
import {
  Failure,
  instantOf,
  millisecondsOf,
  parseDate,
  quoteValue,
  type Task,
  timeZone,
} from "@sandshell/bashkit-base";
import type { Stat } from "@sandshell/bashkit-vfs";
import { type Primary, simply } from "./expression.ts";
import type { Search } from "./search.ts";

type TimeField = "atime" | "ctime" | "mtime";

const MINUTE = 60_000;
const DAY = 86_400_000;

/** Undefined if `name` is not such a test. */
export function* readTimeTest(search: Search, name: string): Task<Primary | undefined> {
  const { now } = search;
  if (/^-[acm](time|min)$/.test(name)) {
    const field = fieldOf(name[1]!);
    return readAge(search, name, (stat) => now - stat[field]);
  }
  if (name === "-used") return readAge(search, name, ({ atime, ctime }) => atime - ctime);
  const [matched, prefix, own = prefix || "m", other = "m"] = /^-(?:([ac]?)newer|newer(.)(.))$/.exec(name) ?? [];
  if (!matched) return undefined;
  if (!"acmB".includes(own) || !"acmBt".includes(other)) throw new Failure(`invalid predicate \`${name}'`);
  if (name.includes("B")) throw new Failure("This system does not provide a way to find the birth time of a file.");
  const text = search.argument(name);
  const limit = other === "t" ? timeNamed(search, text) : (yield* search.reference(text))[fieldOf(other)];
  const field = fieldOf(own);
  return simply(({ stat }) => stat[field] > limit);
}

const fieldOf = (letter: string): TimeField => `${letter}time` as TimeField;

function readAge(search: Search, name: string, ageOf: (stat: Stat) => number): Primary {
  const text = search.argument(name);
  const [, sign, count] = /^([-+]?)(\d+\.?\d*|\.\d+)$/.exec(text) ?? [];
  if (count === undefined) throw new Failure(`invalid argument \`${text}' to \`${name}'`);
  const unit = name.endsWith("min") ? MINUTE : DAY;
  const span = Number(count) * unit;
  // Days are rounded down and minutes up: 30 hours is `-mtime 1`, and 30 seconds is `-mmin 1`.
  const start = unit === DAY ? span : span - unit;
  const [least, most] =
    sign === "+" ? [start + unit, Infinity] : sign === "-" ? [-Infinity, span] : [start, start + unit];
  return simply(({ stat }) => ageOf(stat) >= least && ageOf(stat) < most);
}

function timeNamed({ ctx }: Search, text: string): number {
  const instant = parseDate(text, instantOf(ctx.machine.clock.now()), timeZone(ctx.env.get("TZ")));
  if (!instant) throw new Failure(`I cannot figure out how to interpret ${quoteValue(text)} as a date or time`);
  return millisecondsOf(instant);
}
