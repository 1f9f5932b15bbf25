import { compareBytes, Failure, PAUSE } from "@sandshell/bashkit-base";
import { type Arguments, builtin, type Context, type Process } from "@sandshell/bashkit-core";
import { USER_ID } from "@sandshell/bashkit-vfs";
import { type Column, columnNamed, nameOf, readColumns } from "./columns.ts";

const OPTIONS = {
  all: { short: "Aaedx", long: false, help: "show every process, as by default; also a and x" },
  pid: { short: "pq", long: ["pid", "quick-pid"], value: "LIST", help: "show the processes with these numbers" },
  ppid: { value: "LIST", help: "show the children of these" },
  name: { short: "C", long: false, value: "LIST", help: "show the processes with these names" },
  user: { short: "uU", long: ["user", "User"], value: "LIST", help: "show the processes of these users" },
  deselect: { short: "N", help: "show the processes that were not chosen" },
  full: { short: "f", long: false, help: "show parents and whole command lines" },
  bsd: { help: "use BSD's columns, as any option without a dash does" },
  usage: { help: "use the columns of ps aux; also u" },
  format: { short: "o", value: "LIST", repeats: true, help: "show these columns; NAME= leaves out the heading" },
  sort: { value: "LIST", help: "order by these columns; -NAME for descending" },
  noHeaders: { long: ["no-headers", "no-heading", "no-headings"], help: "print no headings; also h" },
  wide: { short: "w", long: false, help: "ignored: lines are never cut" },
  forest: { short: "H", unsupported: true, help: "draw the tree of processes" },
  long: { short: "lFjyLT", long: false, unsupported: true, help: "other sets of columns, and threads" },
  version: { short: "V", help: "show the version and exit" },
} as const;

const BSD_LETTERS: Readonly<Record<string, string>> = {
  ...{ a: "-a", x: "-x", w: "-w", o: "-o", p: "-p", U: "-U" },
  ...{ u: "--usage", h: "--no-headers", k: "--sort", f: "--forest" },
};
const LAYOUTS = {
  plain: "pid,tname,time,ucmd",
  full: "user=UID,pid,ppid,c,stime,tname,time,cmd",
  bsd: "pid,tname,stat,bsdtime,args",
  usage: "user,pid,%cpu,%mem,vsz,rss,tname,stat,start_time,bsdtime,args",
} as const;

export const ps = builtin({
  name: "ps",
  summary: "list the sandbox's processes",
  usage: "[OPTION]...",
  matches: "procps-ng 4.0.2",
  options: OPTIONS,
  operands: [0, 0],
  rewrite: (args) => args.flatMap((word, at) => (takesValue(args[at - 1] ?? "") ? word : spellWithDashes(word))),
  *run(ctx, args) {
    const { format, sort = "pid", noHeaders, usage, full, bsd } = args.options;
    const columns = (format ?? [LAYOUTS[usage ? "usage" : full ? "full" : bsd ? "bsd" : "plain"]]).flatMap(readColumns);
    const processes = select(ctx, args).sort(orderOf(ctx, sort));
    if (!noHeaders && columns.some(({ heading }) => heading !== ""))
      yield* ctx.write(row(columns, ({ heading }) => heading));
    for (const process of processes) {
      ctx.meter.admit(columns.length * process.argv.reduce((sum, word) => sum + word.length + 1, 0));
      yield* ctx.write(row(columns, ({ value }) => `${value(process, ctx)}`));
      if (ctx.meter.step(columns.length)) yield PAUSE;
    }
    return processes.length > 0 ? 0 : 1;
  },
});

const takesValue = (word: string): boolean =>
  word !== "-aux" && /^(?:-[Aaedxfw]*[pqCuUo]|[axuwh]*[opUk]|--(?:p?pid|[uU]ser|format|sort))$/.test(word);

/** BSD's options have no dash, and a bare number is a process. */
function spellWithDashes(word: string): string[] {
  if (/^[\d,]+$/.test(word)) return ["--bsd", "-p", word];
  if (word[0] === "-" && word !== "-aux") return [word];
  return ["--bsd"].concat(
    Array.from(word.replace(/^-/, ""), (letter) => {
      if (!BSD_LETTERS[letter]) throw new Failure(`option '${letter}' is not supported in this sandbox`);
      return BSD_LETTERS[letter];
    }),
  );
}

/** A process is shown if any option chooses it. */
function select(ctx: Context, { options, given }: Arguments<typeof OPTIONS>): Process[] {
  const tests = given.flatMap(({ name, value = "" }): ((process: Process) => boolean)[] => {
    const items = new Set(value.match(/[^, ]+/g));
    if (name === "name") return [(process): boolean => items.has(nameOf(process))];
    if (name === "user") return [(): boolean => items.has(ctx.machine.username) || items.has(`${USER_ID}`)];
    if (name !== "pid" && name !== "ppid") return name === "all" ? [(): boolean => true] : [];
    if (!/^[, ]*\d[\d, ]*$/.test(value)) throw new Failure("process ID list syntax error");
    return [(process): boolean => items.has(`${columnNamed(name).value(process, ctx)}`)];
  });
  const isChosen = (process: Process): boolean => tests.length === 0 || tests.some((test) => test(process));
  return ctx.process.kernel.processes.filter((process) => isChosen(process) === !options.deselect);
}

function orderOf(ctx: Context, list: string): (a: Process, b: Process) => number {
  const keys = [...new Set(list.split(","))].map((key) => ({
    ...columnNamed(key.replace(/^[-+]/, "")),
    sign: key[0] === "-" ? -1 : 1,
  }));
  return (a, b) => {
    for (const { value, sign } of keys) {
      const [left, right] = [value(a, ctx), value(b, ctx)];
      if (left !== right)
        return sign * (typeof left === "number" ? left - Number(right) : compareBytes(left, `${right}`));
    }
    return 0;
  };
}

function row(columns: readonly Column[], textOf: (column: Column) => string): string {
  const cells = columns.map((column, index) => {
    const text = textOf(column);
    return column.width > 0
      ? text.padStart(column.width)
      : index < columns.length - 1
        ? text.padEnd(-column.width)
        : text;
  });
  return `${cells.join(" ")}\n`;
}
