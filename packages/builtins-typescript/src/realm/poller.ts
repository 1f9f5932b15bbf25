import type { Watch } from "../services/children.ts";
import { host } from "./host.ts";

/** The pipes and the children that something waits for. The event loop has one, and so has each `spawnSync`. */
export class Poller {
  readonly pipes = new Map<number, { readonly wants: Watch[1]; run(): void }>();
  readonly children = new Map<number, { hasRef: boolean; run(status: number): void }>();

  get isEmpty(): boolean {
    return this.pipes.size + this.children.size === 0;
  }

  get isAlive(): boolean {
    return this.pipes.size > 0 || this.children.values().some(({ hasRef }) => hasRef);
  }

  /** Waits for the first to be ready, and gives what each that is would run. */
  *ready(milliseconds: number | undefined): Generator<() => void> {
    const watches = Array.from(this.pipes, ([descriptor, { wants }]): Watch => [descriptor, wants]);
    const waiters = [...this.pipes.values()];
    const flags = host.poll(watches, [...this.children.keys()], milliseconds);
    for (const [at, waiter] of waiters.entries())
      if (flags[at] && this.pipes.get(watches[at]![0]) === waiter) yield waiter.run;
    for (const [pid, { run }] of [...this.children]) {
      const status = host.reap(pid);
      if (status === undefined) continue;
      this.children.delete(pid);
      yield () => run(status);
    }
  }
}
