import { compileRegex, Failure, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, type OptionValues, type Process, parseSignal } from "@sandshell/bashkit-core";
import { USER_ID } from "@sandshell/bashkit-vfs";
import { columnNamed, nameOf } from "./columns.ts";

const USAGE_TROUBLE = 2;

const SELECTION = {
  count: { short: "c", help: "print how many processes match" },
  full: { short: "f", help: "match the whole command line, not the name" },
  exact: { short: "x", help: "the pattern must match all of it" },
  ignoreCase: { short: "i", help: "ignore case" },
  newest: { short: "n", help: "choose only the last one started" },
  oldest: { short: "o", help: "choose only the first one started" },
  parent: { short: "P", value: "LIST", help: "choose among the children of these" },
  pgroup: { short: "g", value: "LIST", help: "choose within these process groups" },
  user: { short: "uU", long: ["euid", "uid"], value: "LIST", help: "choose among these users' processes" },
  version: { short: "V", help: "show the version and exit" },
} as const;

type Selection = OptionValues<typeof SELECTION> & { readonly inverse?: true };

const SHARED = {
  usage: "[OPTION]... [PATTERN]",
  matches: "procps-ng 4.0.2",
  operands: [0, 1],
  troubleStatus: USAGE_TROUBLE,
} as const;

export const pgrep = builtin({
  ...SHARED,
  name: "pgrep",
  summary: "find the sandbox's processes by name",
  options: {
    ...SELECTION,
    inverse: { short: "v", help: "choose those that do not match" },
    delimiter: { short: "d", value: "TEXT", help: "put this between the numbers" },
    listName: { short: "l", help: "print names too" },
    listFull: { short: "a", help: "print command lines too" },
  },
  *run(ctx, { options, operands }) {
    const chosen = yield* select(ctx, options, operands[0]);
    const describe = (process: Process): string =>
      process.pid + (options.listFull ? ` ${process.argv.join(" ")}` : options.listName ? ` ${nameOf(process)}` : "");
    if (options.count) yield* ctx.write(`${chosen.length}\n`);
    else
      for (const process of chosen)
        yield* ctx.write(describe(process) + (process === chosen.at(-1) ? "\n" : (options.delimiter ?? "\n")));
    return chosen.length > 0 ? 0 : 1;
  },
});

export const pkill = builtin({
  ...SHARED,
  name: "pkill",
  summary: "signal the sandbox's processes by name",
  options: {
    ...SELECTION,
    signal: { value: "SIGNAL", help: "send this signal, not TERM; also -SIGNAL" },
    echo: { short: "e", help: "name each process signalled" },
  },
  rewrite: (args) =>
    args.map((word) =>
      word[0] === "-" && parseSignal(word.slice(1)) !== undefined ? `--signal=${word.slice(1)}` : word,
    ),
  *run(ctx, { options, operands }) {
    const signal = parseSignal(options.signal ?? "TERM");
    if (signal === undefined) throw new Failure(`Unknown signal "${options.signal}".`);
    const chosen = yield* select(ctx, options, operands[0]);
    for (const process of chosen) {
      if (signal !== 0) process.signal(signal);
      if (options.echo) yield* ctx.write(`${nameOf(process)} killed (pid ${process.pid})\n`);
    }
    if (options.count) yield* ctx.write(`${chosen.length}\n`);
    return chosen.length > 0 ? 0 : 1;
  },
});

function* select(ctx: Context, options: Selection, pattern: string | undefined): Task<Process[]> {
  const { full, exact, ignoreCase, newest, oldest, parent, pgroup, user, inverse = false } = options;
  if ((pattern ?? parent ?? pgroup ?? user ?? newest ?? oldest) === undefined)
    throw new Failure(`no matching criteria specified\nTry \`${ctx.name} --help' for more information.`);
  const regex = compileRegex(exact && pattern ? `^(${pattern})$` : (pattern ?? ""), { syntax: "extended", ignoreCase });
  const allows = (list: string | undefined, value: string | number): boolean =>
    list?.split(",").includes(`${value}`) ?? true;
  const chosen: Process[] = [];
  for (const process of ctx.process.kernel.processes.filter((other) => other !== ctx.process)) {
    const matches =
      allows(parent, columnNamed("ppid").value(process, ctx)) &&
      allows(pgroup, process.group) &&
      (allows(user, USER_ID) || allows(user, ctx.machine.username)) &&
      (yield* regex.test(full ? process.argv.join(" ") : nameOf(process), ctx.meter));
    if (matches !== inverse) chosen.push(process);
  }
  chosen.sort((a, b) => a.pid - b.pid);
  return newest ? chosen.slice(-1) : oldest ? chosen.slice(0, 1) : chosen;
}
