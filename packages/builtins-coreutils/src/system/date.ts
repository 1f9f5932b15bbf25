import {
  Failure,
  type Instant,
  instantOf,
  localTime,
  PAUSE,
  parseDate,
  quoteNameIfNeeded,
  quoteValue,
  strftime,
  type Task,
  type TimeZone,
  timeZone,
  UTC,
} from "@sandshell/bashkit-base";
import { type Arguments, builtin, type Context, type Input, UsageError } from "@sandshell/bashkit-core";

const OPTIONS = {
  date: { short: "d", value: "STRING", help: "show this time, such as 2024-03-01, @0 or '2 days ago'" },
  debug: { unsupported: true, help: "explain how the date was read" },
  file: { short: "f", value: "FILE", help: "as -d, for each line of the file" },
  iso: {
    short: "I",
    long: "iso-8601",
    value: "UNIT",
    optional: true,
    choices: ["hours", "minutes", "date", "seconds", "ns"],
    help: "use ISO 8601, down to this unit",
  },
  resolution: { help: "show how finely the clock counts" },
  rfcEmail: { short: "R", long: ["rfc-email", "rfc-822", "rfc-2822"], help: "use the format of mail headers" },
  rfc3339: {
    long: "rfc-3339",
    value: "UNIT",
    choices: ["date", "seconds", "ns"],
    help: "use RFC 3339, down to this unit",
  },
  reference: { short: "r", value: "FILE", help: "show when the file was last changed" },
  set: { short: "s", value: "STRING", help: "set the clock, which only root may do" },
  utc: { short: "u", long: ["utc", "uct", "universal"], help: "use universal time, whatever TZ says" },
} as const;

const ISO_FORMATS = {
  date: "%Y-%m-%d",
  hours: "%Y-%m-%dT%H%:z",
  minutes: "%Y-%m-%dT%H:%M%:z",
  seconds: "%Y-%m-%dT%H:%M:%S%:z",
  ns: "%Y-%m-%dT%H:%M:%S,%N%:z",
} as const;
const RFC_3339_FORMATS = { date: "%Y-%m-%d", seconds: "%Y-%m-%d %H:%M:%S%:z", ns: "%Y-%m-%d %H:%M:%S.%N%:z" } as const;
const MAIL_FORMAT = "%a, %d %b %Y %H:%M:%S %z";
const DEFAULT_FORMAT = "%a %b %e %H:%M:%S %Z %Y";
const RESOLUTION: Instant = { seconds: 0, nanoseconds: 1_000_000 };
const STEPS_PER_DATE = 200;

interface View {
  readonly format: string;
  readonly zone: TimeZone;
  readonly now: Instant;
}

export const date = builtin({
  name: "date",
  summary: "print a date and time",
  usage: "[OPTION]... [+FORMAT]",
  options: OPTIONS,
  operands: [0, 1],
  notes: "FORMAT is as for strftime, with %N, %q, %:z and the flags - _ 0 + ^ #. TZ names the time zone.",
  *run(ctx, args) {
    const { options } = args;
    const setting = args.operands.find((operand) => operand[0] !== "+");
    const zone = options.utc ? UTC : timeZone(ctx.env.get("TZ"));
    const view = { format: formatOf(args), zone, now: instantOf(ctx.machine.clock.now()) };
    checkSources(args, setting);
    const { file, reference, set } = options;
    if (file !== undefined) return yield* ctx.eachInput([file], (input) => printEach(ctx, input, view));

    let instant = options.resolution ? RESOLUTION : view.now;
    const text = options.date ?? set ?? setting;
    if (reference !== undefined)
      instant = instantOf((yield* ctx.require(ctx.fs.stat(reference), () => quoteNameIfNeeded(reference))).mtime);
    else if (text !== undefined) {
      const parsed = parseDate(text === setting ? spellSetting(text, view) : text, view.now, zone);
      if (!parsed) throw new Failure(`invalid date ${quoteValue(text)}`);
      instant = parsed;
    }
    if ((set ?? setting) !== undefined) yield* ctx.fail("cannot set date: Operation not permitted");
    yield* ctx.write(`${strftime(view.format, instant, zone)}\n`);
  },
});

function formatOf({ options, operands: [operand], given }: Arguments<typeof OPTIONS>): string {
  const own = operand?.[0] === "+" ? operand.slice(1) : undefined;
  const named = given.filter(({ name }) => name === "iso" || name === "rfc3339" || name === "rfcEmail");
  if (named.length + Number(own !== undefined) > 1) throw new Failure("multiple output formats specified");
  if (options.iso) return ISO_FORMATS[options.iso === true ? "date" : options.iso];
  if (options.rfc3339) return RFC_3339_FORMATS[options.rfc3339];
  return own ?? (options.rfcEmail ? MAIL_FORMAT : options.resolution ? "%s.%N" : DEFAULT_FORMAT);
}

function checkSources({ options }: Arguments<typeof OPTIONS>, setting: string | undefined): void {
  const sources = [options.date, options.file, options.reference, options.resolution].filter((it) => it !== undefined);
  const sets = options.set !== undefined;
  if (sources.length > 1) throw new UsageError("the options to specify dates for printing are mutually exclusive");
  if (sets && sources.length > 0)
    throw new UsageError("the options to print and set the time may not be used together");
  if (setting === undefined || (!sets && sources.length === 0)) return;
  throw new UsageError(
    `the argument ${quoteValue(setting)} lacks a leading '+';\n` +
      "when using an option to specify date(s), any non-option\nargument must be a format string beginning with '+'",
  );
}

/** POSIX's `MMDDhhmm[[CC]YY][.ss]`, as a date string. */
function spellSetting(text: string, { now, zone }: View): string {
  const match = /^(\d\d)(\d\d)(\d\d)(\d\d)(\d\d|\d{4})?(?:\.(\d\d))?$/.exec(text);
  if (!match) throw new Failure(`invalid date ${quoteValue(text)}`);
  const [, month, day, hour, minute, year = localTime(now.seconds, zone).year, second = "00"] = match;
  return `${year}-${month}-${day} ${hour}:${minute}:${second}`;
}

function* printEach(ctx: Context, input: Input, { format, zone, now }: View): Task<void> {
  for (let line = yield* input.readLine(); line !== undefined; line = yield* input.readLine()) {
    if (ctx.meter.step(STEPS_PER_DATE + line.length + format.length)) yield PAUSE;
    const instant = parseDate(line, now, zone);
    yield* instant ? ctx.write(`${strftime(format, instant, zone)}\n`) : ctx.fail(`invalid date ${quoteValue(line)}`);
  }
}
