import { Failure, PAUSE, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, type Output } from "@sandshell/bashkit-core";
import { stripTrailingSlashes } from "@sandshell/bashkit-vfs";
import { isFolder, type TreeNode, TreeReader } from "./nodes.ts";
import { OPTIONS } from "./options.ts";
import { drawing, json, type Printer, type Totals, xml } from "./printers.ts";

const UNREADABLE = 2;

export const tree = builtin({
  name: "tree",
  summary: "draw what folders hold",
  usage: "[OPTION]... [DIRECTORY]...",
  matches: "tree 2.1.0",
  options: OPTIONS,
  *run(ctx, { options, operands }) {
    const maxDepth = options.level === undefined ? Number.POSITIVE_INFINITY : Number.parseInt(options.level, 10);
    if (!(maxDepth > 0)) throw new Failure("Invalid level, must be greater than 0.");
    const output =
      options.output === undefined
        ? ctx.stdout
        : yield* ctx.require(ctx.openOutput(options.output), () => `invalid filename '${options.output}'`);
    const printer = (options.json ? json : options.xml ? xml : drawing)(ctx, options);
    const reader = new TreeReader(ctx, options, maxDepth);
    const totals: Totals = { directories: 0, files: 0, size: 0 };
    const paths = operands.length > 0 ? operands : ["."];
    output.add(printer.start);
    for (const [index, path] of paths.entries()) {
      const isLast = index === paths.length - 1;
      const top = yield* reader.read(options.fullPaths ? stripTrailingSlashes(path) : path);
      if (top) yield* print(ctx, { printer, output, totals }, top, isLast);
      else {
        output.add(printer.missing(path, isLast));
        ctx.status = UNREADABLE;
      }
    }
    output.add(printer.end(options.noreport ? undefined : totals));
  },
});

interface Page {
  readonly printer: Printer;
  readonly output: Output;
  readonly totals: Totals;
}

function* print(ctx: Context, { printer, output, totals }: Page, top: TreeNode, isLastTop: boolean): Task<void> {
  const open = [{ node: top, next: 0 }];
  const lasts: boolean[] = [];
  totals.size += top.size;
  // An empty top folder is not counted.
  if (top.children.length > 0 || top.problem) totals[isFolder(top) ? "directories" : "files"]++;
  output.add(printer.open(top, lasts));
  for (let folder = open.at(-1); folder; folder = open.at(-1)) {
    if (ctx.meter.step(2 + lasts.length)) yield PAUSE;
    const node = folder.node.children[folder.next++];
    if (node) {
      totals[isFolder(node) ? "directories" : "files"]++;
      if (node.problem && node.stat.kind !== "symlink") ctx.status = UNREADABLE;
      lasts.push(folder.next === folder.node.children.length);
      open.push({ node, next: 0 });
      yield* output.write(printer.open(node, lasts));
    } else {
      open.pop();
      output.add(printer.close(folder.node, lasts.length, lasts.pop() ?? isLastTop));
    }
  }
}
