import { compileGlob, type Glob, isReady, type Meter, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { stripTrailingSlashes } from "@sandshell/bashkit-vfs";
import { readPatterns } from "../lines/patterns.ts";
import type { GrepArguments } from "./options.ts";

/** `--include` and the `--exclude`s. The last glob that matches decides; if none does, the first one's opposite holds. */
export class NameFilter {
  private readonly rules: { readonly glob: Glob; readonly includes: boolean }[] = [];

  constructor(private readonly meter: Meter) {}

  get isEmpty(): boolean {
    return this.rules.length === 0;
  }

  add(pattern: string, includes: boolean): void {
    this.meter.step(pattern.length);
    this.rules.push({ glob: compileGlob(pattern), includes });
  }

  /** A glob may match the whole path, or what follows any of its slashes. */
  *admits(path: string): Task<boolean> {
    for (let index = this.rules.length - 1; index >= 0; index--) {
      const { glob, includes } = this.rules[index]!;
      let start = 0;
      do {
        const matching = glob.matches(path.slice(start), this.meter);
        if (isReady(matching) ? matching.value : yield* matching) return includes;
        start = path.indexOf("/", start) + 1;
      } while (start > 0);
    }
    return !this.rules[0]?.includes;
  }
}

export interface NameFilters {
  readonly files: NameFilter;
  readonly folders: NameFilter;
}

export function* readFilters(ctx: Context, { given }: GrepArguments): Task<NameFilters> {
  const files = new NameFilter(ctx.meter);
  const folders = new NameFilter(ctx.meter);
  for (const { name, value = "" } of given) {
    if (name === "include" || name === "exclude") files.add(value, name === "include");
    if (name === "excludeDir") folders.add(stripTrailingSlashes(value), false);
    if (name !== "excludeFrom") continue;
    for (const pattern of yield* ctx.require(readPatterns(ctx, value), () => value)) files.add(pattern, false);
  }
  return { files, folders };
}
