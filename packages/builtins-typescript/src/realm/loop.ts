// The event loop: timers, then input and children, then immediates, and after each callback the ticks and the promise jobs.
import { requireFunction } from "./errors.ts";
import { engine, host } from "./host.ts";
import { Poller } from "./poller.ts";
import { reportRejection } from "./rejections.ts";
import { guarded } from "./uncaught.ts";

/** Something that the loop will run, unless it is taken out first. */
export interface Pending {
  run(): void;
  /** Whether the process should wait for it. */
  hasRef(): boolean;
}

export const now: () => number = performance.now.bind(performance);

export const immediates = new Set<Pending>();
/** By delay, each with its due time. Those of one delay are due in the order that they were added. */
export const timers = new Map<number, Map<Pending, number>>();
/** Set while something wants standard input. It gets no bytes at the end. */
export const input: { reader?: (bytes: Uint8Array) => void } = {};
export const poller = new Poller();

/** Standard input may be the host's, which cannot be polled, so it takes turns with the children. */
const INPUT_TURN_MS = 10;

let ticks: (() => void)[] = [];

export function nextTick(callback: (...args: unknown[]) => void, ...args: unknown[]): void {
  requireFunction(callback);
  ticks.push(args.length === 0 ? callback : () => callback(...args));
}

/** Runs it in a later turn, as the end of some I/O would. */
export function later(run: () => void): void {
  immediates.add({ run, hasRef: () => true });
}

export function runTask(callback: () => void): void {
  guarded(callback);
  do {
    while (ticks.length > 0) {
      const batch = ticks;
      ticks = [];
      for (const tick of batch) guarded(tick);
    }
    engine.runJobs();
  } while (ticks.length > 0 || reportRejection());
}

/** Runs until nothing is left to wait for. */
export function runLoop(): void {
  // Node takes longer than this to reach its first turn, so there `setTimeout(f, 0)` comes before any immediate.
  if (timers.has(1)) host.sleep(1);
  while (isAlive()) {
    runTimers();
    if (isAlive()) poll();
    for (const immediate of [...immediates]) if (immediates.delete(immediate)) runTask(() => immediate.run());
  }
}

export function isAlive(): boolean {
  if (input.reader || poller.isAlive) return true;
  for (const queue of [immediates, ...timers.values()])
    for (const pending of queue.keys()) if (pending.hasRef()) return true;
  return false;
}

function firstDue(): number | undefined {
  let first: number | undefined;
  for (const queue of timers.values())
    first = Math.min(first ?? Number.POSITIVE_INFINITY, queue.values().next().value!);
  return first;
}

function runTimers(): void {
  const turn = now();
  const ripe: { timer: Pending; due: number; delay: number }[] = [];
  for (const [delay, queue] of timers) {
    for (const [timer, due] of queue) {
      if (due > turn) break;
      ripe.push({ timer, due, delay });
    }
  }
  // One that runs may clear or refresh a later one.
  for (const { timer, due, delay } of ripe.sort((a, b) => a.due - b.due))
    if (timers.get(delay)?.get(timer) === due) runTask(() => timer.run());
}

function poll(): void {
  const due = immediates.size > 0 ? 0 : firstDue();
  const wait = due === undefined ? due : Math.max(0, Math.ceil(due - now()));
  if (!poller.isEmpty) {
    for (const task of poller.ready(input.reader ? Math.min(wait ?? INPUT_TURN_MS, INPUT_TURN_MS) : wait))
      runTask(task);
    readInput(0);
  } else if (input.reader) readInput(wait);
  else if (wait) host.sleep(wait);
}

function readInput(wait: number | undefined): void {
  const { reader } = input;
  if (!reader) return;
  runTask(() => {
    const bytes = host.readInput(wait);
    if (bytes) reader(bytes);
  });
}
