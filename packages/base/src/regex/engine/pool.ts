// Programs and automata can be far larger than their patterns, and outlive the call that paid for them.
// So those of all patterns share one allowance, and all are dropped when it is spent.

const ALLOWANCE = 48 << 20;

let spent = 0;
let owners = new Set<Pooled>();

export interface Pooled {
  /** Lets go of what can be built again. */
  drop(): void;
}

export function spend(owner: Pooled, bytes: number): void {
  if (spent > ALLOWANCE) {
    for (const each of owners) each.drop();
    owners = new Set();
    spent = 0;
  }
  owners.add(owner);
  spent += bytes;
}
