const BITS = 5;
const WIDTH = 1 << BITS;
const MASK = WIDTH - 1;

/** Who may change a node in place. A fork gives both sides a new token, which freezes all that they share. */
export type Owner = object;

interface Branch<T> {
  readonly owner: Owner;
  readonly slots: Slot<T>[];
}

type Slot<T> = Branch<T> | T | undefined;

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

  /** Reduces the table from the leaves up. That freezes it, so `known` can keep each branch's result for next time. */
  fold<R>(known: WeakMap<object, R>, leaf: (values: T[]) => R, join: (results: R[]) => R): R {
    this.owner = {};
    const visit = (branch: Branch<T>, shift: number): R => {
      let result = known.get(branch);
      if (result === undefined) {
        const slots = branch.slots.filter(Boolean);
        result = shift === 0 ? leaf(slots as T[]) : join(slots.map((slot) => visit(slot as Branch<T>, shift - BITS)));
        known.set(branch, result);
      }
      return result;
    };
    return visit(this.top, this.shift);
  }

  /** The values that `other` does not have at the same index. Branches that the two share are skipped. */
  unsharedWith(other: InodeTable<T>): T[] {
    const values: T[] = [];
    const visit = (ours: Slot<T>, theirs: Slot<T>, shift: number): void => {
      if (!ours || ours === theirs) return;
      if (shift < 0) values.push(ours as T);
      else {
        for (const [at, slot] of (ours as Branch<T>).slots.entries()) {
          visit(slot, (theirs as Branch<T> | undefined)?.slots[at], shift - BITS);
        }
      }
    };
    const shift = Math.max(this.shift, other.shift);
    visit(this.raisedTo(shift), other.raisedTo(shift), shift);
    return values;
  }

  private raisedTo(shift: number): Branch<T> {
    return shift === this.shift ? this.top : { owner: this.owner, slots: [this.raisedTo(shift - BITS)] };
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
