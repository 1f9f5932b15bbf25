import { andThen, DONE, Failure, quoteValue, ready, type Task } from "@sandshell/bashkit-base";
import { builtin, type Visitor, type WalkEntry, walk } from "@sandshell/bashkit-core";
import type { SystemError } from "@sandshell/bashkit-vfs";
import { isAction, printing } from "./actions.ts";
import { type Expression, evaluate, link, type Step } from "./expression.ts";
import { readExpression } from "./grammar.ts";
import { launchesOf } from "./launches.ts";
import { Search } from "./search.ts";

const NOTES = `Operators: ( )  ! -not  -a -and  -o -or  ,
Options: -daystart -depth -files0-from -follow -ignore_readdir_race -maxdepth -mindepth -mount -noleaf -regextype -xdev
Tests: -amin -anewer -atime -cmin -cnewer -ctime -empty -executable -false -fstype -gid -group -ilname -iname -inum
  -ipath -iregex -links -lname -mmin -mtime -name -newer -newerXY -nogroup -nouser -path -perm -readable -regex
  -samefile -size -true -type -uid -used -user -wholename -writable -xtype
Actions: -delete -exec -execdir -fls -fprint -fprint0 -fprintf -ls -ok -okdir -print -print0 -printf -prune -quit`;

export const find = builtin({
  name: "find",
  summary: "search folders for files",
  usage: "[-H] [-L] [-P] [PATH]... [EXPRESSION]",
  matches: "GNU findutils 4.9.0",
  notes: NOTES,
  rewrite: (args) => (args.length === 1 && /^-(help|version)$/.test(args[0]!) ? [`-${args[0]}`] : args),
  runs: ({ operands }) => launchesOf(operands),
  *run(ctx, { operands }) {
    const search = new Search(ctx, operands);
    readLeadingOptions(search);
    const paths: string[] = [];
    while (!/^(-.|[(!]$)/s.test(search.peek() ?? "(")) paths.push(search.take()!);
    const finder = new Finder(search, link(completed(search, yield* readExpression(search))));
    for (const path of yield* startingPaths(search, paths)) if (!(yield* walk(ctx.fs, path, finder))) break;
    for (const finish of search.finishers) yield* finish();
  },
});

function readLeadingOptions(search: Search): void {
  while (/^-([HLPD-]|O\d+)$/.test(search.peek() ?? "")) {
    const letter = search.take()![1];
    if (letter === "-") return;
    if (letter === "D") throw new Failure("option '-D' is not supported in this sandbox");
    if (letter !== "O") search.follow = letter === "L" ? "all" : letter === "H" ? "start" : "none";
  }
}

/** Adds what the expression implies. */
function completed(search: Search, expression: Expression | undefined): Expression {
  const { used, ctx } = search;
  if (used.has("-delete") && used.has("-prune") && !search.contentsFirst) {
    throw new Failure(
      "The -delete action automatically turns on -depth, but -prune does nothing when -depth is in effect.  " +
        "If you want to carry on anyway, just explicitly use the -depth option.",
    );
  }
  search.contentsFirst ||= used.has("-delete");
  const print: Expression = { kind: "primary", run: printing(ctx.stdout, "\n") };
  if (!expression) return print;
  return used.values().some(isAction) ? expression : { kind: "and", operands: [expression, print] };
}

function* startingPaths({ ctx, startsFrom }: Search, paths: readonly string[]): Task<readonly string[]> {
  if (startsFrom === undefined) return paths.length > 0 ? paths : ["."];
  if (paths.length > 0)
    throw new Failure(
      `extra operand ${quoteValue(paths[0]!)}\nfind: file operands cannot be combined with -files0-from`,
    );
  const input = yield* ctx.require(
    ctx.openInput(startsFrom),
    () => `cannot open ${quoteValue(startsFrom)} for reading`,
  );
  return yield* input.readLines("\0");
}

const SKIP = ready("skip" as const);

class Finder implements Visitor {
  readonly follow: Search["follow"];

  constructor(
    private readonly search: Search,
    private readonly first: Step,
  ) {
    this.follow = search.follow;
  }

  enter(file: WalkEntry): ReturnType<Visitor["enter"]> {
    const { search } = this;
    if (file.stat.kind !== "directory") return this.visit(file);
    const isOtherDevice = search.staysOnDevice && file.parent && file.parent.stat.device !== file.stat.device;
    const isLeaf = file.depth >= search.maxDepth || isOtherDevice;
    if (search.contentsFirst && !isLeaf) return DONE;
    search.isPruned = false;
    return andThen(this.visit(file), (verdict) => (!verdict && (isLeaf || search.isPruned) ? SKIP : ready(verdict)));
  }

  leave(file: WalkEntry): Task<"stop" | undefined> {
    return this.search.contentsFirst ? this.visit(file) : ready(undefined);
  }

  error(path: string, error: SystemError): Task<void> {
    return error.code === "ENOENT" && this.search.ignoresVanished ? DONE : this.search.report(path, error);
  }

  loop({ path }: WalkEntry, ancestor: WalkEntry): Task<void> {
    const loop = `${quoteValue(path)} is part of the same file system loop as ${quoteValue(ancestor.path)}`;
    return this.search.ctx.fail(`File system loop detected; ${loop}.`);
  }

  private visit(file: WalkEntry): Task<"stop" | undefined> {
    const { ctx, minDepth } = this.search;
    ctx.meter.step(ctx.args.length >> 2);
    return evaluate(file.depth < minDepth ? "done" : this.first, file);
  }
}
