import { type Pool, type Quota, Stop } from "@sandshell/bashkit-base";
import { measureHeap } from "./node.ts";

/** Below this, the heap is not worth a look. */
const NEGLIGIBLE = 2 ** 24;
const WITHOUT_HEAP_FIGURES = 2 ** 30;
/** By default, both of these shares of the heap's limit must be passed. */
const CHARGED_SHARE = 0.3;
const USED_SHARE = 0.5;

interface RunningCall {
  halt(stop: Stop): void;
}

interface Account {
  bytes: number;
}

/** The memory that all sessions of this process hold together. When it runs out, the call that took the most is stopped. */
class Ceiling implements Pool {
  limit: number | undefined = undefined;
  /** The call whose slice is running. What the host does between slices is counted, and never refused. */
  current: RunningCall | undefined = undefined;
  private total = 0;
  private readonly accounts = new WeakMap<Quota, Account>();
  private dropped: FinalizationRegistry<Account> | undefined = undefined;
  /** What each call has added since it began. Stopping it frees nothing that its session held before. */
  private readonly taken = new Map<RunningCall, number>();
  /** Stopped, but yet to have the turn in which they let go. */
  private readonly leaving = new Set<RunningCall>();

  resize(quota: Quota, bytes: number): void {
    // Without finalizers, as on older Workers, a dropped session would count for ever.
    if (typeof FinalizationRegistry !== "function") return;
    const account = this.accountOf(quota);
    const growth = bytes - account.bytes;
    const { current, taken } = this;
    if (current) {
      taken.set(current, (taken.get(current) ?? 0) + growth);
      if (growth > 0) this.makeRoom(growth);
    }
    account.bytes = bytes;
    this.total += growth;
  }

  forget(call: RunningCall): void {
    if (this.taken.size > 0 && this.taken.delete(call)) this.leaving.delete(call);
  }

  private makeRoom(growth: number): void {
    let total = this.total + growth;
    for (const call of this.leaving) total -= this.taken.get(call)!;
    const limit = this.passedLimit(total, growth);
    if (limit === undefined) return;
    const stop = new Stop(
      "limit",
      `all sessions together would pass ${limit} bytes; setMemoryCeiling() raises the limit`,
    );
    const staying = [...this.taken].filter(([call]) => call === this.current || !this.leaving.has(call));
    const [largest] = staying.reduce((most, entry) => (entry[1] > most[1] ? entry : most));
    if (largest === this.current) throw stop;
    this.leaving.add(largest);
    largest.halt(stop);
  }

  private passedLimit(total: number, growth: number): number | undefined {
    let { limit } = this;
    if (limit === undefined) {
      if (total < NEGLIGIBLE) return undefined;
      // Charges overstate: forks share their memory, and a dropped session counts until it is finalized.
      const heap = measureHeap();
      if (heap && heap.used + growth < heap.limit * USED_SHARE) return undefined;
      limit = heap ? Math.floor(heap.limit * CHARGED_SHARE) : WITHOUT_HEAP_FIGURES;
    }
    return total > limit ? limit : undefined;
  }

  private accountOf(quota: Quota): Account {
    let account = this.accounts.get(quota);
    if (account) return account;
    account = { bytes: 0 };
    this.accounts.set(quota, account);
    this.dropped ??= new FinalizationRegistry(({ bytes }) => {
      this.total -= bytes;
    });
    this.dropped.register(quota, account);
    return account;
  }
}

export const CEILING = new Ceiling();

/**
 * Limits the bytes that all sessions and calls of this process hold together. When that is reached, the running call
 * that has taken the most is stopped. `undefined` restores the default, which follows the runtime's heap limit.
 */
export function setMemoryCeiling(bytes: number | undefined): void {
  if (bytes !== undefined && !(typeof bytes === "number" && bytes > 0))
    throw new TypeError(`setMemoryCeiling: expected a number above 0, or undefined, but got ${String(bytes)}`);
  CEILING.limit = bytes;
}
