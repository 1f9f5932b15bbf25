const BITS = 5;
const WIDTH = 1 << BITS;
const MASK = WIDTH - 1;

/** Who may change a node in place. A fork gives both sides a new token, which freezes all that they share. */
export type Owner = object;

interface Branch<T> {
  readonly owner: Owner;
  readonly slots: (Branch<T> | T | undefined)[];
}

/** A sparse array that forks in constant time, after which a write copies only the branches above it. */
export class InodeTable<T> {
  owner: Owner = {};

  constructor(
    private top: Branch<T> = { owner: {}, slots: [] },
    /** How far to shift an index to find its slot in the top branch. */
    private shift = 0,
  ) {}

  fork(): InodeTable<T> {
    this.owner = {};
    return new InodeTable(this.top, this.shift);
  }

  get(index: number): T | undefined {
    if (index >>> this.shift >= WIDTH) return undefined;
    let branch: Branch<T> | undefined = this.top;
    for (let shift = this.shift; shift > 0 && branch; shift -= BITS) {
      branch = branch.slots[(index >>> shift) & MASK] as Branch<T> | undefined;
    }
    return branch?.slots[index & MASK] as T | undefined;
  }

  set(index: number, value: T | undefined): void {
    for (; index >>> this.shift >= WIDTH; this.shift += BITS) this.top = { owner: this.owner, slots: [this.top] };
    this.top = this.setBelow(this.top, this.shift, index, value) ?? { owner: this.owner, slots: [] };
  }

  /** Returns the branch to keep, if any: numbers are never reused, so an emptied branch must go. */
  private setBelow(
    old: Branch<T> | undefined,
    shift: number,
    index: number,
    value: T | undefined,
  ): Branch<T> | undefined {
    const branch = old?.owner === this.owner ? old : { owner: this.owner, slots: old?.slots.slice() ?? [] };
    const slot = (index >>> shift) & MASK;
    const child = shift === 0 ? value : this.setBelow(branch.slots[slot] as Branch<T>, shift - BITS, index, value);
    branch.slots[slot] = child;
    return child || branch.slots.some(Boolean) ? branch : undefined;
  }
}
