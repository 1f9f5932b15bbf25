import { Failure, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { asSystemError, componentsOf, joinPath } from "@sandshell/bashkit-vfs";
import { describeError } from "./complaints.ts";
import type { Options } from "./options.ts";
import { Rules } from "./rules.ts";

/** A folder's ignore files, the strongest kind first. A stronger kind wins even from a folder further up. */
const FILE_NAMES = [".rgignore", ".ignore", ".gitignore", ".git/info/exclude"];
const FIRST_OF_GIT = 2;

interface IgnoreFile {
  readonly rules: Rules;
  readonly kind: number;
  /** A path is matched without its first `depth` names, and with `prefix` before it. */
  readonly depth: number;
  readonly prefix: readonly string[];
}

/** The ignore files that hold in one folder. */
export interface Scope {
  /** In the order that they are asked. */
  readonly files: readonly IgnoreFile[];
  readonly inRepository: boolean;
}

export class Ignores {
  private readonly isOff: boolean;
  private outermost: Scope = { files: [], inRepository: false };

  constructor(
    private readonly ctx: Context,
    private readonly options: Options,
  ) {
    this.isOff = Boolean(options.noIgnore || options.unrestricted);
  }

  /** Reads the files that belong to no folder: git's global one, and each `--ignore-file`. */
  *load(): Task<void> {
    const { ctx, options } = this;
    const files: IgnoreFile[] = [];
    for (const path of options.noIgnoreFiles ? [] : (options.ignoreFile ?? [])) {
      files.unshift({ rules: yield* this.read(path), kind: FILE_NAMES.length + 1, depth: 0, prefix: [] });
    }
    const global = `${ctx.env.get("XDG_CONFIG_HOME") || `${ctx.env.get("HOME")}/.config`}/git/ignore`;
    if (this.reads(FIRST_OF_GIT) && !options.noIgnoreGlobal && (yield* ctx.fs.find(global))) {
      files.unshift({ rules: yield* this.read(global), kind: FILE_NAMES.length, depth: 0, prefix: [] });
    }
    this.outermost = { files, inRepository: false };
  }

  /** What a starting folder inherits from those above it. */
  *above(path: string): Task<Scope> {
    let scope = this.outermost;
    if (this.isOff || this.options.noIgnoreParent) return scope;
    const names = componentsOf(yield* this.ctx.fs.realPath(path));
    for (let count = 0; count < names.length; count++) {
      // As in ripgrep 13, the whole path as given follows the starting folder: `rg x src` asks about src/src/a.
      scope = yield* this.extend(scope, `/${names.slice(0, count).join("/")}`, 0, names.slice(count));
    }
    return scope;
  }

  within(outer: Scope, path: string): Task<Scope> {
    return this.extend(outer, path, componentsOf(path).length, []);
  }

  /** True if a path is ignored, false if a `!` lets it in, and otherwise undefined. */
  *verdict({ files, inRepository }: Scope, names: readonly string[], isFolder: boolean): Task<boolean | undefined> {
    for (const { rules, kind, depth, prefix } of files) {
      const isGits = kind >= FIRST_OF_GIT && kind <= FILE_NAMES.length;
      if (isGits && !inRepository && !this.options.noRequireGit) continue;
      const verdict = yield* rules.verdict(prefix.concat(names.slice(depth)), isFolder);
      if (verdict !== undefined) return verdict;
    }
    return undefined;
  }

  private *extend(outer: Scope, folder: string, depth: number, prefix: readonly string[]): Task<Scope> {
    if (this.isOff) return outer;
    const { fs } = this.ctx;
    const isRepository = (yield* fs.find(joinPath(folder, ".git"))) !== undefined;
    const own: IgnoreFile[] = [];
    for (const [kind, name] of FILE_NAMES.entries()) {
      if (!this.reads(kind) || (name.startsWith(".git/") && (!isRepository || this.options.noIgnoreExclude))) continue;
      const path = joinPath(folder, name);
      if ((yield* fs.find(path))?.kind === "file") own.push({ rules: yield* this.read(path), kind, depth, prefix });
    }
    if (own.length === 0 && !isRepository) return outer;
    // A repository does not heed the git files of the folders around it.
    const inherited = outer.files.filter(
      ({ kind }) => !isRepository || kind < FIRST_OF_GIT || kind >= FILE_NAMES.length,
    );
    return {
      files: [...own, ...inherited].sort((a, b) => a.kind - b.kind),
      inRepository: isRepository || outer.inRepository,
    };
  }

  private reads(kind: number): boolean {
    return !this.isOff && !(kind < FIRST_OF_GIT ? this.options.noIgnoreDot : this.options.noIgnoreVcs);
  }

  private *read(path: string): Task<Rules> {
    const { ctx, options } = this;
    const rules = new Rules(ctx.meter);
    const problems: string[] = [];
    try {
      const input = yield* ctx.openInput(path);
      let number = 0;
      yield* input.eachLine((line) => {
        try {
          number++;
          rules.add(line, options.ignoreFileCaseInsensitive === true);
        } catch (thrown) {
          if (!(thrown instanceof Failure)) throw thrown;
          ctx.meter.hold(thrown.message.length + path.length);
          problems.push(`${path}: line ${number}: ${thrown.message}`);
        }
      });
      yield* ctx.close(input);
    } catch (thrown) {
      problems.push(describeError(path, asSystemError(thrown)));
    }
    if (!options.noMessages && !options.noIgnoreMessages)
      for (const problem of problems) yield* ctx.writeError(`${problem}\n`);
    return rules;
  }
}
