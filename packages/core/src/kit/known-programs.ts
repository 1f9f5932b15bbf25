import type { Builtin } from "./builtin.ts";

export interface KnownProgram {
  readonly path: string;
  readonly builtin: Builtin;
}

/** What searches of one $PATH have found among the built-in programs, for as long as no name or mode changes. */
export class KnownPrograms {
  private found: Map<string, KnownProgram> | undefined = undefined;
  private searched = "";
  private layout = -1;

  /** `currentLayout` gives a number that changes with any name or mode, or undefined if that cannot be told. */
  constructor(readonly currentLayout: () => number | undefined) {}

  get(searchPath: string, name: string): KnownProgram | undefined {
    return searchPath === this.searched && this.layout === this.currentLayout() ? this.found?.get(name) : undefined;
  }

  /** `layout` is what `currentLayout` gave before the search began. */
  add(searchPath: string, name: string, program: KnownProgram, layout: number | undefined): void {
    // A relative folder in $PATH would depend on the working folder too.
    if (layout === undefined || /(?:^|:)(?!\/)/.test(searchPath)) return;
    if (layout !== this.layout || searchPath !== this.searched) this.found = new Map();
    this.layout = layout;
    this.searched = searchPath;
    this.found!.set(name, program);
  }
}
