import {
  compileGlob,
  DONE,
  type Glob,
  isReady,
  type Meter,
  PAUSE,
  ready,
  type Task,
  toLowerCase,
} from "@sandshell/bashkit-base";
import { IgnoreRules } from "@sandshell/bashkit-builtins-coreutils";
import { isWithin, normalizePath, relativePath } from "@sandshell/bashkit-vfs";
import { checkLength, fatal, Refusal } from "../errors.ts";
import type { Repository } from "../repository.ts";

export interface PathPattern {
  readonly original: string;
  /** From the top of the work tree, with no slash at the end. "" is everything. */
  readonly path: string;
  readonly excludes: boolean;
  /** What every match starts with. */
  readonly stem: string;
  /** Present if it is more than a file or a folder. */
  readonly test?: ((path: string) => Task<boolean | undefined>) | undefined;
  hasMatched?: boolean;
}

const YES = ready(true);
const MAGIC = /^:(?:\(([^)]*)\)|([/!^]*):?)/;
const LONG_MAGIC: Readonly<Record<string, string>> = { "/": "top", "!": "exclude", "^": "exclude" };

/** The paths that a command is limited to. With none, it takes all. */
export class Pathspec {
  readonly patterns: readonly PathPattern[];
  private readonly excluded: readonly PathPattern[];
  private readonly meter: Meter;

  constructor(repo: Repository, words: readonly string[]) {
    const all = words.map((word) => parsePattern(repo, word));
    this.meter = repo.meter;
    this.excluded = all.filter(({ excludes }) => excludes);
    this.patterns = all.filter(({ excludes }) => !excludes);
  }

  /** For commands that keep to the working folder unless told otherwise. */
  static orHere(repo: Repository, words: readonly string[]): Pathspec {
    const given = new Pathspec(repo, words);
    return given.patterns.length === 0 && repo.prefix !== "" ? new Pathspec(repo, [".", ...words]) : given;
  }

  get isEmpty(): boolean {
    return this.patterns.length + this.excluded.length === 0;
  }

  /** Those that no path given to `matches` has matched. */
  get unmatched(): PathPattern[] {
    return this.patterns.filter(({ hasMatched }) => !hasMatched);
  }

  requireMatches(advice = ""): void {
    const errors = this.unmatched.map(
      ({ original }) => `error: pathspec '${original}' did not match any file(s) known to git\n`,
    );
    if (errors.length > 0) throw new Refusal(errors.join("") + advice, 1);
  }

  matches(path: string): Task<boolean> {
    return this.isEmpty ? YES : this.compare(path);
  }

  mayMatchBelow(folder: string): boolean {
    const inside = `${folder}/`;
    this.meter.step(this.patterns.length >> 2);
    return (
      this.patterns.length === 0 || this.patterns.some(({ stem }) => inside.startsWith(stem) || stem.startsWith(inside))
    );
  }

  *filter(paths: string[]): Task<string[]> {
    if (this.isEmpty) return paths;
    const kept: string[] = [];
    for (const path of paths) if (yield* this.compare(path)) kept.push(path);
    return kept;
  }

  private *compare(path: string): Task<boolean> {
    if (this.meter.step(2 + ((this.patterns.length + this.excluded.length) >> 2))) yield PAUSE;
    let isIncluded = this.patterns.length === 0;
    for (const pattern of this.patterns) {
      if (isIncluded && pattern.hasMatched) continue;
      const covering = covers(pattern, path);
      if (isReady(covering) ? covering.value : yield* covering) isIncluded = pattern.hasMatched = true;
    }
    for (const pattern of isIncluded ? this.excluded : []) if (yield* covers(pattern, path)) return false;
    return isIncluded;
  }
}

function covers({ path: wanted, stem, test }: PathPattern, path: string): Task<unknown> {
  if (!path.startsWith(stem)) return DONE;
  return wanted === "" || isWithin(path, wanted) ? YES : (test?.(path) ?? DONE);
}

/** A path as the user gave it, from the top of the work tree. */
export function fromTop(repo: Repository, given: string, prefix = repo.prefix): string {
  checkLength(given);
  const root = repo.location.root ?? "/";
  const absolute = normalizePath(given, `${root}/${prefix}`);
  if (!isWithin(absolute, root)) throw fatal(`${given}: '${given}' is outside repository at '${root}'`);
  return absolute === root ? "" : relativePath(root, absolute);
}

function parsePattern(repo: Repository, original: string): PathPattern {
  if (original === "")
    throw fatal("empty string is not a valid pathspec. please use . instead if you meant to match all paths");
  const [prefix = "", long, short = ""] = MAGIC.exec(original) ?? [];
  const magic = long?.split(",") ?? Array.from(short, (sign) => LONG_MAGIC[sign]!);
  const unknown = magic.find((word) => !/^(?:top|exclude|literal|icase|glob|)$/.test(word));
  if (unknown) throw fatal(`Invalid pathspec magic '${unknown}' in '${original}'`);
  const path = fromTop(repo, original.slice(prefix.length), magic.includes("top") ? "" : repo.prefix);
  const plain = { original, path, excludes: magic.includes("exclude") };
  const ignoreCase = magic.includes("icase");
  const wildcard = magic.includes("literal") ? -1 : path.search(/[*?[\\]/);
  if (wildcard < 0 && !ignoreCase) return { ...plain, stem: path };
  if (wildcard < 0)
    return { ...plain, stem: "", test: (other) => ready(isWithin(toLowerCase(other), toLowerCase(path))) };
  const stem = ignoreCase ? "" : path.slice(0, wildcard);
  if (magic.includes("glob")) {
    const rules = new IgnoreRules(repo.meter);
    rules.add(`/${path}`, ignoreCase);
    return { ...plain, stem, test: (other) => rules.verdict(other.split("/"), false) };
  }
  const glob: Glob = compileGlob(path, { bytes: true, ignoreCase });
  return { ...plain, stem, test: (other) => glob.matches(other, repo.meter) };
}
