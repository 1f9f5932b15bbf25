// A deterministic automaton whose states are built as the text first needs them. It takes time linear in the text.
import { EDGE, holds, type Side, sideOf } from "./context.ts";
import { type Pooled, spend } from "./pool.ts";
import type { Instruction, Program } from "./program.ts";

/** Where a match may start: only where the scan does, anywhere, or anywhere with the earliest start winning. */
export type Starts = "anchored" | "anywhere" | "leftmost";

export class State {
  /** The state after each ASCII character. */
  readonly next: (State | undefined)[] = new Array(128);
  nextWide: Map<number, State> | undefined = undefined;
  readonly dead: boolean;

  constructor(
    /** The attempts under way, in the order of their starts. */
    readonly attempts: readonly (readonly Instruction[])[],
    /** Whether another attempt starts here. */
    readonly seeding: boolean,
    /** The character just read. */
    readonly side: Side,
    /** Whether a match ended before that character: assertions had to see it first. */
    readonly matched: boolean,
  ) {
    this.dead = attempts.length === 0 && !seeding;
  }
}

/** What became of an attempt on meeting a character. */
interface Advance {
  readonly survivors: readonly Instruction[];
  readonly accepted: boolean;
}

const STATE_BYTES = 1400;
const LINK_BYTES = 64;
const THREAD_BYTES = 16;

let passes = 0;

export class Automaton implements Pooled {
  private states = new Map<string, State>();
  private initial = new Map<Side, State>();
  /** A new attempt's first move is the same in every state, and costly when there are many alternatives. */
  private seeds = new Map<string, Advance>();

  constructor(
    readonly program: Program,
    private readonly starts: Starts,
  ) {}

  drop(): void {
    this.states = new Map();
    this.initial = new Map();
    this.seeds = new Map();
  }

  start(side: Side): State {
    let state = this.initial.get(side);
    if (!state) {
      const anchored = this.starts === "anchored";
      state = this.intern(anchored ? [[this.program.entry]] : [], !anchored, side, false);
      this.initial.set(side, state);
    }
    return state;
  }

  after(state: State, point: number): State {
    if (point >= 0 && point < 128) {
      state.next[point] ??= this.build(state, point);
      return state.next[point];
    }
    state.nextWide ??= new Map();
    let next = state.nextWide.get(point);
    if (!next) {
      spend(this, LINK_BYTES);
      next = this.build(state, point);
      state.nextWide.set(point, next);
    }
    return next;
  }

  private build(state: State, point: number): State {
    const side = sideOf(point, this.program.pattern.wideWords);
    const advances: Advance[] = [];
    passes++;
    for (const attempt of state.attempts) advances.push(this.advance(attempt, state.side, side, point));
    if (state.seeding) advances.push(this.seed(state.side, side, point));
    const winner = advances.findIndex(({ accepted }) => accepted);
    if (winner >= 0) advances.length = winner + 1;
    const attempts = advances.map(({ survivors }) => survivors);
    const kept = distinct(this.starts === "leftmost" ? attempts : [attempts.flat()]);
    return this.intern(kept, state.seeding && winner < 0 && point !== EDGE, side, winner >= 0);
  }

  private seed(last: Side, coming: Side, point: number): Advance {
    const key = last + point;
    let seed = this.seeds.get(key);
    if (!seed) {
      passes++;
      seed = this.advance([this.program.entry], last, coming, point);
      spend(this, 4 * LINK_BYTES + seed.survivors.length * THREAD_BYTES);
      this.seeds.set(key, seed);
    }
    this.program.unpaid += seed.survivors.length;
    return seed;
  }

  private advance(attempt: readonly Instruction[], last: Side, coming: Side, point: number): Advance {
    const [before, after] = this.program.reversed ? [coming, last] : [last, coming];
    const pending = [...attempt];
    const survivors: Instruction[] = [];
    let accepted = false;
    for (let at = pending.pop(); at; at = pending.pop()) {
      if (at.pass === passes) continue;
      at.pass = passes;
      this.program.unpaid += at.set && point >= 128 ? at.set.weight : 1;
      const { operation } = at;
      if (at.set && point !== EDGE && at.set.has(point)) survivors.push(operation === "star" ? at : at.next);
      if (operation === "accept") accepted = true;
      else if (operation === "split") pending.push(at.next, at.other);
      else if (operation === "assert" ? holds(at.assertion!, before, after) : operation !== "char")
        pending.push(at.next);
    }
    return { survivors, accepted };
  }

  private intern(attempts: Instruction[][], seeding: boolean, side: Side, matched: boolean): State {
    const ids = attempts.map((attempt) => attempt.map(({ id }) => id).join()).join(";");
    const key = `${side}${+seeding}${+matched}${ids}`;
    this.program.unpaid += 16 + attempts.length;
    let state = this.states.get(key);
    if (!state) {
      spend(this, STATE_BYTES + attempts.length * 3 * LINK_BYTES + (key.length * THREAD_BYTES) / 2);
      state = new State(attempts, seeding, side, matched);
      this.states.set(key, state);
    }
    return state;
  }
}

/** Leaves each instruction to the earliest attempt that reached it, in an order that makes equal states look equal. */
function distinct(attempts: readonly (readonly Instruction[])[]): Instruction[][] {
  passes++;
  const isNew = (instruction: Instruction): boolean => {
    const seen = instruction.pass === passes;
    instruction.pass = passes;
    return !seen;
  };
  return attempts
    .map((attempt) => attempt.filter(isNew).sort((a, b) => a.id - b.id))
    .filter(({ length }) => length > 0);
}
