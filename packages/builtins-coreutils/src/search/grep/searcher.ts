import { DONE, type Regex, type Task } from "@sandshell/bashkit-base";
import {
  type Context,
  FOR_READING,
  type Input,
  RegularFile,
  type Visitor,
  type WalkEntry,
  walk,
} from "@sandshell/bashkit-core";
import { asSystemError, isSameFile, joinPath, type Stat, stripTrailingSlashes } from "@sandshell/bashkit-vfs";
import { withNulsAsNewlines } from "../lines/binary.ts";
import { LineSearch } from "../lines/line-search.ts";
import type { NameFilters } from "./name-filter.ts";
import type { GrepArguments, Settings } from "./options.ts";
import { Printer } from "./printer.ts";

/** For `-T`, when the size is not known: that of the largest offset. */
const WIDEST_NUMBER = 19;

/** Takes grep through its files and folders. */
export class Searcher implements Visitor {
  readonly follow: "start" | "all";
  private foundAny = false;
  private readonly printer: Printer;
  private manyOperands = false;
  /** `grep -r` with no operand searches ".", and leaves "./" out of the names. */
  private impliedFolder = false;
  /** The file that lines are printed to, which would never end if it were searched too. */
  private outputFile: Stat | undefined = undefined;

  constructor(
    private readonly ctx: Context,
    private readonly regex: Regex,
    private readonly options: GrepArguments["options"],
    private readonly settings: Settings,
    private readonly filters: NameFilters,
  ) {
    this.follow = options.dereferenceRecursive ? "all" : "start";
    this.printer = new Printer(ctx, regex, options, settings);
  }

  private get isSatisfied(): boolean {
    return this.foundAny && this.settings.report === "quiet";
  }

  /** Gives the exit status. */
  *searchAll(operands: readonly string[]): Task<number> {
    const { ctx, settings } = this;
    const { file } = ctx.stdout;
    if (file instanceof RegularFile && settings.report === "lines" && settings.selection.maxCount > 1) {
      this.outputFile = yield* file.stat();
    }
    this.manyOperands = operands.length > 1;
    this.impliedFolder = operands.length === 0 && settings.directories === "recurse";
    for (const operand of operands.length > 0 ? operands : [this.impliedFolder ? "." : "-"]) {
      if (operand === "-") yield* this.search(ctx.stdin, this.options.label ?? "(standard input)", this.manyOperands);
      else yield* walk(ctx.fs, operand.endsWith("//") ? joinPath(stripTrailingSlashes(operand), "") : operand, this);
      if (this.isSatisfied) return 0;
    }
    return ctx.status || (this.foundAny ? 0 : 1);
  }

  *enter(entry: WalkEntry): Task<"skip" | "stop" | undefined> {
    const { ctx, settings } = this;
    const { kind } = entry.stat;
    const isOperand = entry.depth === 0;
    const filter = kind === "directory" ? this.filters.folders : this.filters.files;
    const isFiltered = !filter.isEmpty && !(isOperand && this.impliedFolder);
    if (isFiltered && !(yield* filter.admits(isOperand ? entry.path : entry.name))) return "skip";
    if (kind === "directory" && settings.directories === "recurse") return undefined;
    if (!this.reads(kind, isOperand)) return "skip";

    const name = this.nameOf(entry.path);
    let input: Input;
    try {
      input = ctx.inputFrom(yield* ctx.fs.open(entry.at, FOR_READING), name);
    } catch (thrown) {
      yield* this.error(entry.path, asSystemError(thrown));
      return "skip";
    }
    yield* this.search(input, name, this.manyOperands || !isOperand);
    yield* ctx.close(input);
    return this.isSatisfied ? "stop" : "skip";
  }

  error(path: string, { message }: { readonly message: string }): Task<void> {
    return this.complain(`${this.nameOf(path)}: ${message}`);
  }

  loop({ path }: WalkEntry): Task<void> {
    return this.options.noMessages ? DONE : this.ctx.warn(`${this.nameOf(path)}: warning: recursive directory loop`);
  }

  private reads(kind: Stat["kind"], isOperand: boolean): boolean {
    const { directories, devices } = this.settings;
    const isAskedFor = isOperand || this.follow === "all";
    if (kind === "file") return true;
    if (kind === "directory") return directories === "read";
    return kind === "symlink" || devices === undefined ? isAskedFor : devices === "read";
  }

  private *search(input: Input, name: string, oneOfMany: boolean): Task<void> {
    const { ctx, printer, settings } = this;
    const { report, selection, binaryFiles } = settings;
    const search = new LineSearch(this.regex, selection, report === "lines" ? printer : undefined, ctx.meter);
    const looksForNul = binaryFiles !== "text" && selection.separator !== "\0";
    try {
      const stat = this.outputFile || this.options.initialTab ? yield* input.stat() : undefined;
      if (stat && this.outputFile && isSameFile(stat, this.outputFile)) {
        return yield* this.complain(`${name}: input file is also the output`);
      }
      printer.startFile((settings.showsNames ?? oneOfMany) ? name : undefined, this.numberWidth(stat));
      while (!search.isOver && !(printer.muted && printer.heldBack)) {
        const block = yield* input.readBlock(selection.separator);
        if (block === "") break;
        const hasNul = looksForNul && block.includes("\0");
        if (hasNul && binaryFiles === "without-match") {
          search.count = 0;
          break;
        }
        printer.muted ||= hasNul;
        const found = printer.isBare ? yield* printer.printBlock(block) : undefined;
        this.foundAny ||= found === true;
        if (found === undefined) yield* search.scan(hasNul ? yield* withNulsAsNewlines(block, ctx.meter) : block);
      }
    } catch (thrown) {
      yield* this.complain(`${name}: ${asSystemError(thrown).message}`);
    }
    search.finish();
    if (input === ctx.stdin && search.isOver && search.count > 0) rewind(input, search.size - search.selectedUntil);
    yield* this.conclude(name, search.count);
  }

  private conclude(name: string, count: number): Task<void> {
    const { printer } = this;
    const { report, binaryFiles } = this.settings;
    this.foundAny ||= count > 0;
    if (report === "count") return printer.printCount(count);
    if (report === (count > 0 ? "filesWithMatches" : "filesWithoutMatch")) return printer.printName(name);
    return printer.heldBack && binaryFiles === "binary" ? this.ctx.warn(`${name}: binary file matches`) : DONE;
  }

  private numberWidth(stat: Stat | undefined): number {
    if (!this.options.initialTab) return 0;
    return stat?.kind === "file" ? String(stat.size + Number(this.printer.wantsNumbers)).length : WIDEST_NUMBER;
  }

  private nameOf(path: string): string {
    return this.impliedFolder && path !== "." ? path.slice(2) : path;
  }

  private complain(message: string): Task<void> {
    this.ctx.status = 2;
    return this.options.noMessages ? DONE : this.ctx.warn(message);
  }
}

/** After `grep -m1`, the next command reads on from the line after the match, if the input is a file. */
function rewind(input: Input, bytes: number): void {
  if (input.file instanceof RegularFile) input.file.offset -= bytes;
}
