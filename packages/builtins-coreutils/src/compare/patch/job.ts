import type { Task } from "@sandshell/bashkit-base";
import type { Header, Version } from "./header.ts";
import type { Format, Hunk } from "./hunk.ts";
import { rejectHunk } from "./rejects.ts";
import type { Run } from "./run.ts";

const isSymlinkMode = (mode = 0): boolean => (mode & 0o170000) === 0o120000;

/** One file's patch, and how it has fared so far. */
export class Job {
  isReversed: boolean;
  isSkipped = false;
  /** Whether the file was not quite what the patch expected. */
  isMismatched = false;
  hunkCount = 0;
  readonly rejects: string[] = [];

  constructor(
    readonly run: Run,
    readonly header: Header,
    /** The line of the input where the text before this patch starts. */
    readonly preambleStart: number,
  ) {
    this.isReversed = run.options.reverse === true;
  }

  /** The file as it should be now, and as it is to be. */
  get from(): Version {
    return this.isReversed ? this.header.fresh : this.header.old;
  }

  get to(): Version {
    return this.isReversed ? this.header.old : this.header.fresh;
  }

  get rejectFormat(): Format {
    const { rejectFormat } = this.run.options;
    const { format } = this.header;
    return rejectFormat === "context" && format === "normal" ? format : (rejectFormat ?? format);
  }

  get isSymlink(): boolean {
    return isSymlinkMode(this.from.mode ?? this.to.mode);
  }

  *considerReversing(suspicion: string): Task<void> {
    const verdict = yield* this.run.voice.considerReversing(suspicion, this.isReversed);
    if (verdict === "skip") this.isSkipped = true;
    if (verdict === "reverse") this.isReversed = !this.isReversed;
  }

  reject(hunk: Hunk, shift: number): void {
    const text = rejectHunk(hunk, shift, this.rejectFormat);
    this.run.ctx.meter.hold(text.length);
    this.rejects.push(text);
  }
}
