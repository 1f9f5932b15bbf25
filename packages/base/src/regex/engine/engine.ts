import type { Meter } from "../../meter.ts";
import { andThen, ready, type Task } from "../../task.ts";
import { SpanMatch } from "../match.ts";
import { contains, isAnchored, type Pattern } from "../tree.ts";
import type { Match } from "../types.ts";
import { Automaton, type Starts } from "./automaton.ts";
import { Backtrack, type Goal } from "./backtrack.ts";
import { run } from "./job.ts";
import { type Pooled, spend } from "./pool.ts";
import { Program } from "./program.ts";
import { Scan } from "./scan.ts";

const IRREGULAR: ReadonlySet<string> = new Set(["backref", "look", "atomic", "except"]);

/** Our own way to run a pattern: metered, able to pause, and right for every pattern and subject. */
export class Engine implements Pooled {
  /** Whether an automaton can run it. */
  readonly regular: boolean;
  private readonly anchored: boolean;
  private readonly wantedEnd: Goal["end"];
  private forward: Program | undefined = undefined;
  private automata = new Map<Starts | "backward", Automaton>();

  constructor(private readonly pattern: Pattern) {
    this.regular = !contains(pattern.tree, ({ kind }) => IRREGULAR.has(kind));
    this.anchored = isAnchored(pattern.tree);
    this.wantedEnd = pattern.longest ? "longest" : "first";
  }

  drop(): void {
    this.forward = undefined;
    this.automata = new Map();
  }

  test(subject: string, from: number, meter: Meter): Task<boolean> {
    if (this.regular) {
      const end = this.scan(this.anchored ? "anchored" : "anywhere", subject, from, subject.length, false, meter);
      return andThen(end, (offset) => ready(offset >= 0));
    }
    const match = this.backtrack(subject, { from, anchored: this.anchored, end: "first" }, meter);
    return andThen(match, (found) => ready(found !== undefined));
  }

  exec(subject: string, from: number, meter: Meter): Task<Match | undefined> {
    if (this.anchored) return this.matchAt(subject, from, meter);
    const goal: Goal = { from, anchored: false, end: this.wantedEnd };
    if (!this.regular) return this.backtrack(subject, goal, meter);
    if (!this.pattern.longest) {
      // Only the backtracker knows which match comes first, but an automaton is quicker to say that there is none.
      return andThen(this.test(subject, from, meter), (some) =>
        some ? this.backtrack(subject, goal, meter) : ready(undefined),
      );
    }
    return andThen(this.scan("leftmost", subject, from, subject.length, true, meter), (end) => {
      if (end < 0) return ready(undefined);
      const start = this.scan("backward", subject, end, from, true, meter);
      return andThen(start, (offset) => this.capture(subject, Math.max(offset, from), end, meter));
    });
  }

  /** The match that starts just at `start`. */
  matchAt(subject: string, start: number, meter: Meter): Task<Match | undefined> {
    if (!this.regular || !this.pattern.longest) {
      return this.backtrack(subject, { from: start, anchored: true, end: this.wantedEnd }, meter);
    }
    const end = this.scan("anchored", subject, start, subject.length, true, meter);
    return andThen(end, (offset) => (offset < 0 ? ready(undefined) : this.capture(subject, start, offset, meter)));
  }

  /** For a regular pattern: the far end of the shortest or longest match, or -1. */
  scan(
    kind: Starts | "backward",
    subject: string,
    from: number,
    bound: number,
    longest: boolean,
    meter: Meter,
  ): Task<number> {
    let automaton = this.automata.get(kind);
    if (!automaton) {
      automaton =
        kind === "backward" ? new Automaton(this.compile(true), "anchored") : new Automaton(this.program(), kind);
      this.automata.set(kind, automaton);
    }
    return run(new Scan(automaton, subject, from, bound, longest), meter);
  }

  private capture(subject: string, start: number, end: number, meter: Meter): Task<Match | undefined> {
    if (this.pattern.groupCount === 0) return ready(new SpanMatch(subject, [start, end]));
    return this.backtrack(subject, { from: start, anchored: true, end }, meter);
  }

  private backtrack(subject: string, goal: Goal, meter: Meter): Task<Match | undefined> {
    const spans = run(new Backtrack(this.program(), subject, goal), meter);
    return andThen(spans, (found) => ready(found && new SpanMatch(subject, found)));
  }

  private program(): Program {
    this.forward ??= this.compile(false);
    return this.forward;
  }

  private compile(reversed: boolean): Program {
    const program = new Program(this.pattern, reversed);
    spend(this, program.footprint);
    return program;
  }
}
