const DEGREE = 63;
const SHUFFLE_SIZE = 512;
const RANGE = 2 ** 31;

/** The very numbers that gawk gives for a seed: BSD's additive `random()`, drawn through a Bays-Durham shuffle. */
export class RandomNumbers {
  private readonly state = new Int32Array(DEGREE);
  private position = 0;
  private shuffled: Int32Array | undefined = undefined;
  private last = 0;

  constructor(readonly seed: number) {}

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.shuffled ??= this.start();
    const fraction = 0.5 + (this.draw() / RANGE + this.draw()) / RANGE - 0.5;
    return fraction < 1 ? fraction : this.next();
  }

  private start(): Int32Array {
    const { state } = this;
    state[0] = this.seed;
    for (let at = 1; at < DEGREE; at++) state[at] = parkMiller(state[at - 1]!);
    this.shuffled = new Int32Array(SHUFFLE_SIZE).map(() => this.add());
    this.last = this.add();
    for (let discarded = 0; discarded < 10 * DEGREE; discarded++) this.draw();
    return this.shuffled;
  }

  private draw(): number {
    const at = this.last % SHUFFLE_SIZE;
    this.last = this.shuffled![at]!;
    this.shuffled![at] = this.add();
    return this.last;
  }

  private add(): number {
    const { state, position } = this;
    this.position = (position + 1) % DEGREE;
    state[this.position]! += state[position]!;
    return state[this.position]! >>> 1;
  }
}

function parkMiller(previous: number): number {
  const seed = previous || 123_459_876;
  const next = 16_807 * (seed % 127_773) - 2836 * Math.trunc(seed / 127_773);
  return next < 0 ? next + RANGE - 1 : next;
}
