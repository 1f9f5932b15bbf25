import {
  Failure,
  type Instant,
  instantOf,
  localTime,
  millisecondsOf,
  parseDate,
  quoteName,
  quoteValue,
  type Task,
  type TimeZone,
  timeZone,
} from "@sandshell/bashkit-base";
import { builtin, type Context, type OptionValues, UsageError } from "@sandshell/bashkit-core";
import { type Attributes, asSystemError, type SystemError } from "@sandshell/bashkit-vfs";

const OPTIONS = {
  access: { short: "a", long: false, help: "change only the access time" },
  noCreate: { short: "c", help: "make no files" },
  date: { short: "d", value: "STRING", help: "use this time, as date -d reads it" },
  f: { short: "f", long: false, help: "ignored" },
  noDereference: { short: "h", help: "change a symlink itself" },
  modification: { short: "m", long: false, help: "change only the modification time" },
  reference: { short: "r", value: "FILE", help: "use this file's times" },
  stamp: { short: "t", long: false, value: "STAMP", help: "use the time [[CC]YY]MMDDhhmm[.ss]" },
  time: {
    value: "WORD",
    choices: [
      ["atime", "access", "use"],
      ["mtime", "modify"],
    ],
    help: "change only this time",
  },
} as const;

const STAMP = /^((?:\d\d){0,2})(\d\d)(\d\d)(\d\d)(\d\d)(?:\.(\d\d))?$/;

type Options = OptionValues<typeof OPTIONS>;

export const touch = builtin({
  name: "touch",
  summary: "set the times of files, and make those that are missing",
  usage: "[OPTION]... FILE...",
  options: OPTIONS,
  *run(ctx, { options, operands }) {
    const { atime, mtime } = yield* chosenTimes(ctx, options);
    if (operands.length === 0) throw new UsageError("missing file operand");
    const access = options.access || options.time === "atime";
    const modification = options.modification || options.time === "mtime";
    const times = access === modification ? { atime, mtime } : access ? { atime } : { mtime };
    for (const path of operands) yield* touchFile(ctx, path === "-" ? "/dev/stdout" : path, times, options);
  },
});

function* chosenTimes(ctx: Context, { stamp, date, reference, noDereference }: Options): Task<Attributes> {
  const now = ctx.machine.clock.now();
  if (stamp !== undefined && (date ?? reference) !== undefined)
    throw new UsageError("cannot specify times from more than one source");
  const base =
    reference === undefined
      ? { atime: now, mtime: now }
      : yield* ctx.require(
          ctx.fs.stat(reference, !noDereference),
          () => `failed to get attributes of ${quoteName(reference)}`,
        );
  const text = stamp ?? date;
  if (text === undefined) return base;
  const parse = stamp === undefined ? parseDate : parseStamp;
  const from = (time: number): number => {
    const instant = parse(text, instantOf(time), timeZone(ctx.env.get("TZ")));
    if (!instant) throw new Failure(`invalid date format ${quoteValue(text)}`);
    return millisecondsOf(instant);
  };
  return { atime: from(base.atime), mtime: from(base.mtime) };
}

function parseStamp(stamp: string, now: Instant, zone: TimeZone): Instant | undefined {
  const [, digits, month, day, hour, minute, second = "00"] = STAMP.exec(stamp) ?? [];
  if (digits === undefined) return undefined;
  const century = digits.length === 2 ? (digits < "69" ? "20" : "19") : "";
  const year = century + digits || localTime(now.seconds, zone).year;
  const start = parseDate(`${year}-${month}-${day} ${hour}:${minute}`, now, zone);
  return start && second <= "60" ? { seconds: start.seconds + Number(second), nanoseconds: 0 } : undefined;
}

function* touchFile(ctx: Context, path: string, times: Attributes, options: Options): Task<void> {
  let openError: SystemError | undefined;
  try {
    if (!options.noCreate && !options.noDereference) yield* ctx.fs.prepare(path, { write: true, create: true });
  } catch (thrown) {
    // The owner may still set the times of a file that cannot be opened.
    openError = asSystemError(thrown);
  }
  try {
    yield* ctx.fs.update(path, times, !options.noDereference);
  } catch (thrown) {
    const { code, message } = asSystemError(thrown);
    if (openError && openError.code !== "EISDIR" && !path.endsWith("/"))
      yield* ctx.fail(`cannot touch ${quoteName(path)}: ${openError.message}`);
    else if (code !== "ENOENT" || !options.noCreate) yield* ctx.fail(`setting times of ${quoteName(path)}: ${message}`);
  }
}
