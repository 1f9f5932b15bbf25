import { Failure, parseDuration, quoteValue, type Task } from "@sandshell/bashkit-base";
import { builtin, CHUNK_SIZE, type Context, type Input, RegularFile } from "@sandshell/bashkit-core";
import { parseCount } from "../counts.ts";
import { type Amount, amountOf, BackwardSearch, END_OPTIONS, Headers, keepLast, passFirst } from "../ends.ts";
import { copy, describeTrouble } from "../lines.ts";
import { Follower } from "./follow.ts";

export const tail = builtin({
  name: "tail",
  summary: "print the last part of files",
  options: {
    bytes: { short: "c", value: "[+]NUM", help: "print the last NUM bytes; with +, all from byte NUM" },
    lines: { short: "n", value: "[+]NUM", help: "print the last NUM lines (10); with +, all from line NUM" },
    follow: {
      short: "f",
      value: "HOW",
      optional: "long",
      choices: ["descriptor", "name"],
      help: "go on printing as the file grows",
    },
    F: { short: "F", long: false, help: "the same as --follow=name --retry" },
    retry: { help: "wait for a file that cannot be opened" },
    pid: { value: "PID", help: "stop following when process PID has ended" },
    sleepInterval: { short: "s", value: "SECONDS", help: "ignored: changes are seen at once" },
    maxUnchangedStats: { value: "N", help: "ignored" },
    ...END_OPTIONS,
  },
  notes: "NUM may end in a unit: b (512), K (1024), kB (1000), M, MB, G, GB and so on.",
  rewrite: modernize,
  isOperand(word) {
    if (/^-\d/.test(word)) throw new Failure(`option used in invalid context -- ${word[1]}`);
    return false;
  },
  *run(ctx, args) {
    const { options, operands } = args;
    const amount = amountOf(args);
    const headers = new Headers(args);
    const pid = options.pid === undefined ? 0 : parseCount(options.pid, "invalid PID", { max: 2 ** 31 - 1 });
    if (options.sleepInterval !== undefined && parseDuration(options.sleepInterval) === undefined)
      throw new Failure(`invalid number of seconds: ${quoteValue(options.sleepInterval)}`);
    const show = (input: Input): Task<void> => {
      ctx.stdout.add(headers.before(input));
      return amount.sign === "+" ? printFrom(ctx, input, amount) : printLast(ctx, input, amount);
    };
    if (options.follow || options.F) {
      const byName = options.F || options.follow === "name";
      const follower = new Follower(ctx, headers, { byName, retry: !!(options.F || options.retry), pid });
      return yield* follower.run(operands.length > 0 ? operands : ["-"], show);
    }
    if (options.retry) yield* ctx.warn("warning: --retry ignored; --retry is useful only when following");
    if (pid) yield* ctx.warn("warning: PID ignored; --pid=PID is useful only when following");
    if (amount.count > 0 || amount.sign === "+") yield* ctx.eachInput(operands, show, describeTrouble);
  },
});

/** `tail -5`, `tail +2` or `tail -20cf`, which are understood before at most one file. */
function modernize(args: readonly string[]): readonly string[] {
  const [first = "", ...rest] = args;
  const [, sign, digits, unit, follow] = /^([-+])(\d*)([bcl]?)(f?)$/.exec(first) ?? [];
  const oneFile = rest[0] === "--" ? rest.length <= 2 : rest.length <= 1 && !/^-./s.test(rest[0] ?? "");
  if (!sign || !oneFile || first === "-" || first === "-c") return args;
  const count = `${sign}${digits || 10}${unit === "b" ? unit : ""}`;
  return [`-${follow}${unit === "b" || unit === "c" ? "c" : "n"}`, count, ...rest];
}

function* printFrom(ctx: Context, input: Input, { count, terminator }: Amount): Task<void> {
  if (!terminator && input.file instanceof RegularFile) {
    const { size } = yield* input.stat();
    input.file.offset = Math.min(input.file.offset + Math.max(count - 1, 0), size);
  } else yield* passFirst(input, { count: count - 1, terminator });
  yield* copy(input, ctx.stdout);
}

function* printLast(ctx: Context, input: Input, amount: Amount): Task<void> {
  if (input.file instanceof RegularFile) {
    input.file.offset = yield* findLast(input, input.file, amount);
    return yield* copy(input, ctx.stdout);
  }
  for (const chunk of yield* keepLast(input, amount, ctx.meter)) yield* ctx.write(chunk);
}

/** A file is searched from its end, so its size does not matter. */
function* findLast(input: Input, file: RegularFile, amount: Amount): Task<number> {
  const search = new BackwardSearch(amount);
  const first = file.offset;
  for (let end = (yield* file.stat()).size; end > first; end -= CHUNK_SIZE) {
    const from = Math.max(first, end - CHUNK_SIZE);
    file.offset = from;
    const start = search.startIn(yield* input.readExactly(end - from));
    if (start >= 0) return from + start;
  }
  return first;
}
