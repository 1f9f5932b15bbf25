import type { Automaton, State } from "./automaton.ts";
import { pointAt, sideAfter, sideBefore, stepBack, stepForward } from "./context.ts";
import type { Job } from "./job.ts";

const STRETCH = 16384;
const BYTES_PER_STEP = 16;

/** One run of an automaton over a text, from `at` towards `bound`, in the direction of its program. */
export class Scan implements Job<number> {
  /** Where the match ends, or -1. */
  result = -1;
  finished = false;
  private state: State;

  constructor(
    private readonly automaton: Automaton,
    private readonly text: string,
    private at: number,
    private readonly bound: number,
    /** Whether to go on past the first end, to the last. */
    private readonly longest: boolean,
  ) {
    const { reversed, pattern } = automaton.program;
    this.state = automaton.start((reversed ? sideAfter : sideBefore)(text, at, pattern));
  }

  get footprint(): number {
    return this.automaton.program.footprint;
  }

  work(): number {
    const from = this.at;
    this.finished = this.stretch();
    return 1 + Math.floor(Math.abs(this.at - from) / BYTES_PER_STEP) + this.automaton.program.pay();
  }

  private stretch(): boolean {
    const { automaton, text, bound } = this;
    const { reversed, pattern } = automaton.program;
    const stop = reversed ? Math.max(bound, this.at - STRETCH) : Math.min(bound, this.at + STRETCH);
    do {
      this.followKnownAscii(stop, reversed ? -1 : 1);
      const { at } = this;
      const beyond = (reversed ? stepBack : stepForward)(text, at, pattern.bytes);
      this.state = automaton.after(this.state, pointAt(text, reversed ? beyond : at, pattern.bytes));
      this.at = beyond;
      if (this.state.matched) this.result = at;
      if (this.state.dead || (this.result >= 0 && !this.longest) || (reversed ? beyond < bound : beyond > bound))
        return true;
    } while (automaton.program.unpaid < STRETCH && (reversed ? this.at > stop : this.at < stop));
    return false;
  }

  /** The hot loop. It leaves all that is unusual to its caller. */
  private followKnownAscii(stop: number, direction: 1 | -1): void {
    const { text, longest } = this;
    const offset = direction >> 1;
    let { at, state, result } = this;
    for (; at !== stop; at += direction) {
      const code = text.charCodeAt(at + offset);
      const next = code < 128 ? state.next[code] : undefined;
      if (next === undefined || next.dead === true) break;
      if (next.matched === true) {
        if (!longest) break;
        result = at;
      }
      state = next;
    }
    this.at = at;
    this.state = state;
    this.result = result;
  }
}
