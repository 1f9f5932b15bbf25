import { type Meter, PAUSE, type Task, trimEnd } from "@sandshell/bashkit-base";
import { PathGlob } from "./path-glob.ts";

interface Rule {
  readonly glob: PathGlob;
  readonly negated: boolean;
  readonly foldersOnly: boolean;
}

/** Globs in the syntax of .gitignore. The last one that matches a path decides. */
export class Rules {
  private readonly rules: Rule[] = [];
  /** Whether any has no `!`. */
  hasPlain = false;

  constructor(private readonly meter: Meter) {}

  get isEmpty(): boolean {
    return this.rules.length === 0;
  }

  /** Throws a `Failure` for a malformed glob. */
  add(line: string, ignoreCase: boolean): void {
    const original = line.endsWith("\\ ") ? line : trimEnd(line);
    if (original === "" || original.startsWith("#")) return;
    const negated = original.startsWith("!");
    const foldersOnly = original.endsWith("/");
    const body = original.slice(Number(negated), foldersOnly ? -1 : undefined);
    const anchored = body.includes("/") ? body.replace(/^\//, "") : `**/${body}`;
    // `a/**` is what lies in a, and not a itself.
    const pattern = anchored.endsWith("/**") ? `${anchored}/*` : anchored;
    this.rules.push({ glob: new PathGlob(pattern, original, ignoreCase, this.meter), negated, foldersOnly });
    this.hasPlain ||= !negated;
  }

  /** True for a match, false for a match with `!`, and otherwise undefined. */
  *verdict(names: readonly string[], isFolder: boolean): Task<boolean | undefined> {
    const name = names.at(-1) ?? "";
    if (this.meter.step(this.rules.length >> 2)) yield PAUSE;
    for (let index = this.rules.length - 1; index >= 0; index--) {
      const { glob, negated, foldersOnly } = this.rules[index]!;
      if ((isFolder || !foldersOnly) && glob.mayMatch(name) && (yield* glob.matches(names, this.meter)))
        return !negated;
    }
    return undefined;
  }
}
