import { Failure, type Meter, PAUSE, type Task } from "@sandshell/bashkit-base";
import { IgnoreRules } from "@sandshell/bashkit-builtins-coreutils";
import type { Repository } from "../repository.ts";
import { readSmallFile } from "../store/disk.ts";
import { linesOf } from "../text.ts";

/** A line of .gitignore or .gitattributes. */
export interface Rule {
  readonly file: string;
  readonly number: number;
  readonly text: string;
  /** How many names of a path lead to the folder that its pattern starts from. */
  readonly depth: number;
  readonly glob: IgnoreRules;
}

/** The rules that files of one name give, each for its own folder and all below it. */
export class FolderRules {
  private readonly byFolder = new Map<string, readonly Rule[]>();

  constructor(
    private readonly repo: Repository,
    private readonly fileName: string,
    /** Files outside the work tree, weakest first. Any folder's rules are stronger. */
    private readonly generalFiles: readonly string[],
    private readonly patternOf: (line: string) => string,
  ) {}

  /** Strongest first. The folder is "", or ends with a slash. */
  *within(folder: string): Task<readonly Rule[]> {
    const known = this.byFolder.get(folder);
    if (known) return known;
    let rules: readonly Rule[] = [];
    if (folder === "") for (const file of this.generalFiles) rules = [...(yield* this.read(file, 0)), ...rules];
    else rules = yield* this.within(folderOf(folder.slice(0, -1)));
    const { root } = this.repo.location;
    const own = root ? yield* this.read(`${root}/${folder}${this.fileName}`, folder.split("/").length - 1) : [];
    if (own.length > 0) rules = [...own, ...rules];
    this.byFolder.set(folder, rules);
    return rules;
  }

  /** After a change to the files. */
  forget(): void {
    this.byFolder.clear();
  }

  private *read(file: string, depth: number): Task<Rule[]> {
    const { ctx, meter } = this.repo;
    const rules: Rule[] = [];
    const contents = ((yield* readSmallFile(ctx, file)) ?? "").replace(/^\xef\xbb\xbf/, "");
    for (const [at, line] of linesOf(contents).entries()) {
      const text = line.replace(/\r$/, "");
      const glob = compileRule(this.patternOf(text), meter);
      if (!glob.isEmpty) rules.push({ file, number: at + 1, text, depth, glob });
      if (meter.step(5)) yield PAUSE;
    }
    return rules.reverse();
  }
}

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

export function compileRule(pattern: string, meter: Meter): IgnoreRules {
  const glob = new IgnoreRules(meter);
  try {
    // Braces are plain text to git.
    glob.add(
      pattern.replace(/\\.|[{}]/g, (text) => (text.length > 1 ? text : `\\${text}`)),
      false,
    );
  } catch (thrown) {
    // A malformed pattern matches nothing.
    if (!(thrown instanceof Failure)) throw thrown;
  }
  return glob;
}
