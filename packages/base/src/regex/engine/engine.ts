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
  private forward: Program | undefined = undefined;
  private automata = new Map<Starts | "backward", Automaton>();

  constructor(private readonly pattern: Pattern) {
    this.regular = !contains(pattern.tree, ({ kind }) => IRREGULAR.has(kind));
    this.anchored = isAnchored(pattern.tree);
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
    const { anchored } = this;
    const { longest } = this.pattern;
    if (anchored) return this.matchAt(subject, from, meter);
    if (!this.regular || !longest)
      return this.backtrack(subject, { from, anchored, end: longest ? "longest" : "first" }, meter);
    return andThen(this.scan("leftmost", subject, from, subject.length, true, meter), (end) => {
      if (end < 0) return ready(undefined);
      const start = this.scan("backward", subject, end, from, true, meter);
      return andThen(start, (offset) => this.capture(subject, Math.max(offset, from), end, meter));
    });
  }

  /** The match that starts just at `start`. */
  matchAt(subject: string, start: number, meter: Meter): Task<Match | undefined> {
    const { longest } = this.pattern;
    if (!this.regular || !longest)
      return this.backtrack(subject, { from: start, anchored: true, end: longest ? "longest" : "first" }, meter);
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
        kind === "backward"
          ? new Automaton(this.compile(true, meter), "anchored")
          : new Automaton(this.program(meter), kind);
      this.automata.set(kind, automaton);
    }
    return run(new Scan(automaton, subject, from, bound, longest), meter);
  }

  private capture(subject: string, start: number, end: number, meter: Meter): Task<Match | undefined> {
    if (this.pattern.groupCount === 0) return ready(new SpanMatch(subject, [start, end]));
    return this.backtrack(subject, { from: start, anchored: true, end }, meter);
  }

  private backtrack(subject: string, goal: Goal, meter: Meter): Task<Match | undefined> {
    const spans = run(new Backtrack(this.program(meter), subject, goal), meter);
    return andThen(spans, (found) => ready(found && new SpanMatch(subject, found)));
  }

  private program(meter: Meter): Program {
    this.forward ??= this.compile(false, meter);
    return this.forward;
  }

  private compile(reversed: boolean, meter: Meter): Program {
    const program = new Program(this.pattern, reversed);
    meter.step(program.instructions.length);
    spend(this, program.footprint);
    return program;
  }
}
