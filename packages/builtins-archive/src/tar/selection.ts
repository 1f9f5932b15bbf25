// The names on the command line, and the options whose place among them matters.
import {
  compileGlob,
  decodeEscapes,
  ENTRY_BYTES,
  escapeGlob,
  type Glob,
  hasGlobChars,
  type Meter,
  PAUSE,
  quoteValue,
  type Task,
} from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { joinPath, stripTrailingSlashes } from "@sandshell/bashkit-vfs";
import type { TarArguments } from "./options.ts";
import { Fatal, mustOpen, shown } from "./trouble.ts";

/** Left undefined, `wildcards` and `anchored` have one default for names and the other for exclusions. */
interface Rules {
  readonly wildcards?: boolean;
  readonly anchored?: boolean;
  readonly ignoreCase?: boolean;
  readonly pathname?: boolean;
  readonly recursion: boolean;
}

export interface Operand {
  readonly name: string;
  /** Where the `-C` options before it lead. */
  readonly folder: string;
  readonly rules: Rules;
  /** How many exclusions came before it. */
  readonly exclusions: number;
}

const RULE_OPTIONS: Readonly<Record<string, Partial<Rules>>> = {
  wildcards: { wildcards: true },
  noWildcards: { wildcards: false },
  anchored: { anchored: true },
  noAnchored: { anchored: false },
  ignoreCase: { ignoreCase: true },
  noIgnoreCase: { ignoreCase: false },
  wildcardsMatchSlash: { pathname: false },
  noWildcardsMatchSlash: { pathname: true },
  recursion: { recursion: true },
  noRecursion: { recursion: false },
};

const VCS_FILES =
  "CVS .cvsignore RCS SCCS .svn .git .gitignore .gitattributes .gitmodules .arch-ids {arch} =RELEASE-ID =meta-update " +
  "=update .bzr .bzrignore .bzrtags .hg .hgignore .hgtags _darcs";
const BACKUP_FILES = ".#* *~ #*#";

/** A pattern also matches all that lies below what it names. */
class Pattern {
  private readonly glob: Glob;

  constructor(
    text: string,
    private readonly rules: Rules,
  ) {
    const { wildcards, ignoreCase, pathname } = rules;
    const bare = stripTrailingSlashes(text);
    this.glob = compileGlob(wildcards ? bare : escapeGlob(bare), { ignoreCase, pathname });
  }

  *matches(name: string, meter: Meter): Task<boolean> {
    const { anchored, recursion } = this.rules;
    for (let end = name.length; end > 0; end = recursion ? name.lastIndexOf("/", end - 1) : 0) {
      let start = 0;
      do {
        if (meter.step()) yield PAUSE;
        if (yield* this.glob.matches(name.slice(start, end), meter)) return true;
        start = anchored ? 0 : name.indexOf("/", start) + 1;
      } while (start > 0 && start < end);
    }
    return false;
  }
}

export class Selection {
  readonly operands: Operand[] = [];
  /** The options that came after the last name, as a message would spell them. */
  readonly trailing: string[] = [];
  folder = ".";
  private rules: Rules = { recursion: true };
  private listSyntax: "options" | "verbatim" | "null" = "options";
  private readonly exclusions: Pattern[] = [];
  private readonly patterns = new Map<Operand, Pattern>();
  private readonly found = new Set<Operand>();

  private constructor(private readonly ctx: Context) {}

  static *read(ctx: Context, { operands, given }: TarArguments): Task<Selection> {
    const selection = new Selection(ctx);
    let taken = 0;
    for (const { name, value, position } of given) {
      while (taken < position) selection.add(operands[taken++]!);
      yield* selection.apply(name, value!);
    }
    while (taken < operands.length) selection.add(operands[taken++]!);
    return selection;
  }

  *excludes(name: string, count = this.exclusions.length): Task<boolean> {
    for (let index = 0; index < count; index++)
      if (yield* this.exclusions[index]!.matches(stripTrailingSlashes(name), this.ctx.meter)) return true;
    return false;
  }

  /** The folder for a member that is wanted. With no names given, all are. */
  *folderFor(member: string): Task<string | undefined> {
    const name = stripTrailingSlashes(member);
    let folder = this.operands.length === 0 ? this.folder : undefined;
    for (const operand of this.operands) {
      if (!(yield* this.patternOf(operand).matches(name, this.ctx.meter))) continue;
      this.found.add(operand);
      folder ??= operand.folder;
    }
    return this.exclusions.length > 0 && (yield* this.excludes(name)) ? undefined : folder;
  }

  *reportMissing(): Task<void> {
    const { ctx } = this;
    let hasAdvised = false;
    for (const { name, rules } of this.operands.filter((operand) => !this.found.has(operand))) {
      if (!hasAdvised && rules.wildcards === undefined && hasGlobChars(name, false)) {
        hasAdvised = true;
        yield* ctx.warn("Pattern matching characters used in file names");
        yield* ctx.warn("Use --wildcards to enable pattern matching, or --no-wildcards to suppress this warning");
      }
      yield* ctx.fail(`${shown(name)}: Not found in archive`);
    }
  }

  private patternOf(operand: Operand): Pattern {
    const pattern = this.patterns.getOrInsertComputed(
      operand,
      () => new Pattern(operand.name, { anchored: true, ...operand.rules }),
    );
    return pattern;
  }

  private add(name: string): void {
    this.ctx.meter.hold(name.length + 4 * ENTRY_BYTES);
    this.operands.push({ name, folder: this.folder, rules: this.rules, exclusions: this.exclusions.length });
    this.trailing.length = 0;
  }

  private *apply(option: string, value: string): Task<void> {
    switch (option) {
      case "addFile":
        return this.add(value);
      case "filesFrom":
        return yield* this.readNames(value);
      case "directory":
        this.trailing.push(`-C ${quoteValue(value)}`);
        return this.enter(value);
      case "exclude":
        this.trailing.push(`--exclude ${quoteValue(value)}`);
        return this.exclude([value]);
      case "excludeFrom":
        this.trailing.push(`--exclude-from ${quoteValue(value)}`);
        return this.exclude((yield* this.linesOf(value, "\n")).map((line) => line.replace(/\r$/, "")));
      case "excludeVcs":
        this.trailing.push("--exclude-vcs");
        return this.exclude(VCS_FILES.split(" "));
      case "excludeBackups":
        this.trailing.push("--exclude-backups");
        return this.exclude(BACKUP_FILES.split(" "));
      case "null":
      case "verbatimFilesFrom":
        if (this.listSyntax !== "null") this.listSyntax = option === "null" ? "null" : "verbatim";
        return;
      default:
        this.rules = { ...this.rules, ...RULE_OPTIONS[option] };
    }
  }

  private enter(folder: string): void {
    this.folder = folder.startsWith("/") || this.folder === "." ? folder : joinPath(this.folder, folder);
  }

  private exclude(patterns: readonly string[]): void {
    for (const pattern of patterns) {
      this.ctx.meter.step(pattern.length);
      this.exclusions.push(new Pattern(pattern, { wildcards: true, ...this.rules, recursion: true }));
    }
  }

  private *readNames(file: string): Task<void> {
    for (const line of yield* this.linesOf(file, this.listSyntax === "null" ? "\0" : "\n")) {
      if (this.listSyntax !== "options") this.add(line);
      else if (!line.startsWith("-")) this.add(line.replace(/\\(?:[\\abfnrtv]|[0-7]{3})/g, unescaped));
      else if (/^(?:-C|--directory=)./.test(line)) this.enter(line.replace(/^-C *|^--directory=/, ""));
      else throw new Fatal(`${shown(file)}: ${shown(line)}: only -C is supported in a list; see --verbatim-files-from`);
    }
  }

  private *linesOf(file: string, separator: string): Task<string[]> {
    const input = yield* mustOpen(file, this.ctx.openInput(file), "stat");
    const lines = yield* input.readLines(separator);
    yield* this.ctx.close(input);
    return lines.filter((line) => line !== "");
  }
}

const unescaped = (sequence: string): string => decodeEscapes(sequence, "ansi-c").text;
