import type { Meter } from "../meter.ts";
import { stepBack, stepForward } from "../regex/engine/context.ts";
import { between, type Pattern } from "../regex/tree.ts";
import { TreeRegex } from "../regex/tree-regex.ts";
import { PAUSE, type Task } from "../task.ts";
import type { Glob, Span } from "./types.ts";

/** Any glob, run as a regex. */
export class TreeGlob implements Glob {
  private readonly whole: TreeRegex;
  private readonly part: TreeRegex;

  constructor(private readonly pattern: Pattern) {
    this.whole = new TreeRegex({ ...pattern, tree: between("textStart", pattern.tree, "textEnd") });
    this.part = new TreeRegex(pattern);
  }

  matches(subject: string, meter: Meter): Task<boolean> {
    return this.whole.test(subject, meter);
  }

  prefix(subject: string, longest: boolean, meter: Meter): Task<number> {
    const { engine } = this.part;
    if (engine.regular) return engine.scan("anchored", subject, 0, subject.length, longest, meter);
    return this.firstCut(subject, longest, (cut) => subject.slice(0, cut), meter);
  }

  suffix(subject: string, longest: boolean, meter: Meter): Task<number> {
    const { engine } = this.part;
    if (engine.regular) return engine.scan("backward", subject, subject.length, 0, longest, meter);
    return this.firstCut(subject, !longest, (cut) => subject.slice(cut), meter);
  }

  find(subject: string, from: number, meter: Meter): Task<Span | undefined> {
    return this.part.exec(subject, from, meter);
  }

  /** Tries each place to cut the subject, until the piece matches. */
  private *firstCut(subject: string, fromEnd: boolean, piece: (cut: number) => string, meter: Meter): Task<number> {
    const step = fromEnd ? stepBack : stepForward;
    for (
      let cut = fromEnd ? subject.length : 0;
      cut >= 0 && cut <= subject.length;
      cut = step(subject, cut, this.pattern.bytes)
    ) {
      if (yield* this.matches(piece(cut), meter)) return cut;
      if (meter.step()) yield PAUSE;
    }
    return -1;
  }
}
