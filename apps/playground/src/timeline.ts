import type { Bash, SessionDiff } from "@sandshell/bashkit";

/** A fork costs nothing to make, but keeps alive the files that have since been replaced. */
const MAX_STEPS = 50;

export interface Change {
  readonly kind: "added" | "modified" | "removed";
  readonly path: string;
  readonly isFolder: boolean;
}

/** Something that changed the session, with a fork from either side of it. */
export interface Step {
  readonly cause: Cause;
  readonly before: Bash;
  readonly after: Bash;
  readonly changes: readonly Change[];
  readonly shellChanged: boolean;
}

export interface Cause {
  readonly kind: "command" | "event";
  readonly text: string;
}

/** The states that a session has been in. Nothing is ever run on them: whoever goes back to one forks it again. */
export class Timeline {
  /** Oldest first. */
  readonly done: Step[] = [];
  /** The next to be redone is last. */
  readonly undone: Step[] = [];
  present: Bash;

  constructor(session: Bash) {
    this.present = session.fork();
  }

  /** Makes a step of whatever has happened to the session since the last time. */
  record(session: Bash, cause: Cause): void {
    const before = this.present;
    const after = session.fork();
    const diff = before.diff(after);
    const changes = changesIn(diff);
    this.present = after;
    if (changes.length === 0 && !diff.shellChanged) return;
    this.done.push({ cause, before, after, changes, shellChanged: diff.shellChanged });
    if (this.done.length > MAX_STEPS) this.done.shift();
    this.undone.length = 0;
  }

  undo(): Step | undefined {
    return this.shift(this.done, this.undone, "before");
  }

  redo(): Step | undefined {
    return this.shift(this.undone, this.done, "after");
  }

  private shift(from: Step[], to: Step[], side: "before" | "after"): Step | undefined {
    const step = from.pop();
    if (!step) return undefined;
    to.push(step);
    this.present = step[side];
    return step;
  }
}

function changesIn(diff: SessionDiff): Change[] {
  const listed = (paths: readonly string[], kind: Change["kind"], isFolder = false): Change[] =>
    paths.map((path) => ({ kind, path, isFolder }));
  return [
    ...listed(diff.foldersAdded, "added", true),
    ...listed(diff.filesAdded, "added"),
    ...listed(diff.filesModified, "modified"),
    ...listed(diff.foldersRemoved, "removed", true),
    ...listed(diff.filesRemoved, "removed"),
  ];
}
