import { ENTRY_BYTES, type Meter } from "@sandshell/bashkit-base";
import type { Commit } from "../store/objects.ts";

/** Gives the newest commit first, and of equally old ones the first that came. */
export class CommitQueue {
  /** The next is last. */
  readonly waiting: Commit[] = [];

  constructor(private readonly meter: Meter) {}

  add(commit: Commit): void {
    const { waiting } = this;
    const at = waiting.findLastIndex(({ committer }) => committer.seconds < commit.committer.seconds) + 1;
    this.meter.step(1 + ((waiting.length - at) >> 3));
    this.meter.hold(weightOf(commit));
    waiting.splice(at, 0, commit);
  }

  take(): Commit | undefined {
    const commit = this.waiting.pop();
    if (commit) this.meter.release(weightOf(commit));
    return commit;
  }
}

export const weightOf = ({ message }: Commit): number => message.length + 8 * ENTRY_BYTES;
