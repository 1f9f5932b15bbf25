import { DONE, escapeGlob, type Task, unescapeGlob } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { joinPath } from "@sandshell/bashkit-vfs";
import { expand } from "../files/side.ts";
import type { RemoteFiles } from "../node/remote-files.ts";

/** One line, after its command's name. The operands are globs. */
export interface Line {
  readonly flags: string;
  readonly operands: readonly string[];
}

/** What lasts from one line to the next. */
export class Session {
  cwd: string;
  /** Whether the line has failed, though it may have gone on to its other files. */
  hasFailed = false;

  constructor(
    readonly ctx: Context,
    readonly remote: RemoteFiles,
    readonly home: string,
    /** `r` and `p`, if the command line gave them for every transfer. */
    readonly flags: string,
    private readonly isQuiet: boolean,
  ) {
    this.cwd = home;
  }

  /** The absolute path that a word names, with no wildcard expanded. */
  pathOf(word: string): string {
    return unescapeGlob(this.absolute(word));
  }

  pathsOf(word: string): Task<string[]> {
    return expand(this.remote, this.absolute(word), this.ctx.meter);
  }

  /** Says what it is about to do. */
  announce(text: string): Task<void> {
    return this.isQuiet ? DONE : this.ctx.write(`${text}\n`);
  }

  fail(message: string): Task<void> {
    this.hasFailed = true;
    return this.ctx.writeError(`${message}\n`);
  }

  private absolute(word: string): string {
    return word.startsWith("/") ? word : joinPath(escapeGlob(this.cwd), word);
  }
}
