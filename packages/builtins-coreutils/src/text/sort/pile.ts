import type { Meter, Task } from "@sandshell/bashkit-base";
import type { Output } from "@sandshell/bashkit-core";
import { LineStore } from "./line-store.ts";
import { LineComparer, type Ordering } from "./ordering.ts";
import { printSorted } from "./sort-lines.ts";

/** Up to so many bytes, the native sort is over before the radix sort has its arrays. Keys cost more to make. */
const FEW_BYTES = 2048;
const FEW_KEYED_BYTES = 256;

/** The lines that have been read so far. */
export class Pile {
  private few = "";
  private store: LineStore | undefined = undefined;

  constructor(
    private readonly ordering: Ordering,
    private readonly meter: Meter,
  ) {}

  /** Takes whole lines. */
  add(block: string): void {
    if (this.store) {
      this.store.add(block);
      return;
    }
    const { encode, terminator, unique, lastResort } = this.ordering;
    this.few += block;
    if (this.few.length <= (encode ? FEW_KEYED_BYTES : FEW_BYTES)) return;
    // A stable sort may have to print other lines between two that are the same.
    this.store = new LineStore(this.meter, terminator, unique || lastResort !== 0);
    this.store.add(this.few);
    this.few = "";
  }

  print(output: Output): Task<void> {
    const { store, ordering, meter } = this;
    if (store) return printSorted(store, ordering, output, meter);
    const { encode, terminator } = ordering;
    const lines = this.few.split(terminator);
    lines.pop();
    meter.step(4 * lines.length);
    const sorted = encode ? this.sortByKeys(lines) : this.sortWhole(lines);
    return output.write(sorted.length > 0 ? sorted.join(terminator) + terminator : "");
  }

  private sortWhole(lines: string[]): string[] {
    const { unique, lastResort } = this.ordering;
    const sorted = (unique ? [...new Set(lines)] : lines).sort();
    return lastResort < 0 ? sorted.reverse() : sorted;
  }

  private sortByKeys(lines: readonly string[]): string[] {
    const comparer = new LineComparer(this.ordering, this.meter);
    const sorted = lines.map((line) => comparer.keyed(line)).sort((a, b) => comparer.compare(a, b));
    const kept = this.ordering.unique ? sorted.filter(({ key }, at) => key !== sorted[at - 1]?.key) : sorted;
    return kept.map(({ text }) => text);
  }
}
