import type { Task } from "@sandshell/bashkit-base";
import { expandHome, userFolder } from "../config/config.ts";
import type { Repository } from "../repository.ts";
import { compileRule, FolderRules, folderOf, type Rule } from "./folder-rules.ts";

/** What .gitignore and its kin say. */
export class Ignores {
  private readonly rules: FolderRules;
  private readonly given: readonly Rule[];

  /** `patterns` are stronger than the files, which `readsFiles` can leave out. */
  constructor(
    repo: Repository,
    patterns: readonly string[] = [],
    private readonly readsFiles = true,
  ) {
    const { ctx, config } = repo;
    this.given = patterns
      .map((text) => ({ file: "", number: 0, text, depth: 0, glob: compileRule(text, repo.meter) }))
      .reverse();
    const personal = expandHome(ctx, config.get("core.excludesFile") ?? `${userFolder(ctx)}/ignore`);
    this.rules = new FolderRules(repo, ".gitignore", [personal, repo.path("info/exclude")], (line) => line);
  }

  /** For a walk, which knows that the folders above are not ignored. */
  *coversItself(path: string, isFolder: boolean): Task<boolean> {
    return ignores(yield* this.ownRule(path, isFolder));
  }

  *covers(path: string, isFolder: boolean): Task<boolean> {
    return ignores(yield* this.decidingRule(path, isFolder));
  }

  /** Nothing can be taken back from a folder that is ignored. */
  *decidingRule(path: string, isFolder: boolean): Task<Rule | undefined> {
    for (let slash = path.indexOf("/"); slash >= 0; slash = path.indexOf("/", slash + 1)) {
      const rule = yield* this.ownRule(path.slice(0, slash), true);
      if (ignores(rule)) return rule;
    }
    return yield* this.ownRule(path, isFolder);
  }

  private *ownRule(path: string, isFolder: boolean): Task<Rule | undefined> {
    const names = path.split("/");
    const written = this.readsFiles ? yield* this.rules.within(folderOf(path)) : [];
    for (const rule of this.given.length > 0 ? [...this.given, ...written] : written)
      if ((yield* rule.glob.verdict(rule.depth ? names.slice(rule.depth) : names, isFolder)) !== undefined) return rule;
    return undefined;
  }
}

export const ignores = (rule: Rule | undefined): boolean => rule !== undefined && !rule.text.startsWith("!");
