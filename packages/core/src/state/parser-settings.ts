import type { Meter } from "@sandshell/bashkit-base";
import type { ParserSettings } from "../syntax/index.ts";
import type { Shell } from "./shell.ts";

/** Lets the parser see the shell's aliases and options as they are at each line. */
export class LiveSettings implements ParserSettings {
  readonly meter: Meter;

  constructor(private readonly shell: Shell) {
    this.meter = shell.process;
  }

  alias(name: string): string | undefined {
    const { shopt, options, aliases } = this.shell;
    return shopt.expand_aliases || options.posix ? aliases.get(name) : undefined;
  }

  extglob(): boolean {
    return this.shell.shopt.extglob;
  }

  posix(): boolean {
    return this.shell.options.posix;
  }

  warn(message: string, line: number): void {
    this.shell.line = line;
    this.shell.warn(message);
  }
}
