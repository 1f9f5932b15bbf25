// Tests and suites, which run one at a time.
import { now } from "../../loop.ts";
import { timers } from "../timers.ts";
import { hasFailed, type Outcome, type Verdict } from "./report.ts";

export type Body = (context: object, done?: (error?: unknown) => void) => unknown;
export type Hook = "before" | "after" | "beforeEach" | "afterEach";

export interface TestOptions {
  skip?: boolean | string;
  todo?: boolean | string;
  readonly timeout?: number;
}

/** Thrown into a test that is stopped from outside. */
class Cancellation {
  constructor(readonly reason: string) {}
}

export class Test {
  /** Whose body is running now, before its first `await`. */
  static current: Test | undefined;

  readonly hooks: Record<Hook, Body[]> = { before: [], after: [], beforeEach: [], afterEach: [] };
  readonly notes: string[] = [];
  context: object = {};
  readonly #inner: Test[] = [];
  readonly #outcomes: Outcome[] = [];
  readonly #started = Promise.withResolvers<void>();
  readonly #cancelled = Promise.withResolvers<never>();
  /** Each inner test waits for the one before it. */
  #queue: Promise<unknown> = this.#started.promise;
  #declared: Promise<unknown> | undefined;
  #cancellation: Cancellation | undefined;
  #setUp: Promise<void> | undefined;

  constructor(
    readonly name: string,
    readonly place: string,
    readonly isSuite: boolean,
    readonly options: TestOptions,
    readonly body: Body | undefined,
    readonly parent?: Test,
  ) {
    this.#cancelled.promise.catch(() => {});
  }

  /** A suite's body runs at once, to declare its tests. */
  add(test: Test, take = (outcome: Outcome): unknown => this.#outcomes.push(outcome)): Promise<void> {
    this.#inner.push(test);
    if (test.isSuite && !test.options.skip) {
      test.#declared = test.#call(test.body);
      test.#declared.catch(() => {});
    }
    const done = this.#queue.then(async () => void take(await test.run()));
    this.#queue = done;
    return done;
  }

  /** Lets the inner tests start. */
  begin(): void {
    this.#started.resolve();
  }

  /** Waits for the inner tests, and runs the `after` hooks. */
  async end(): Promise<void> {
    for (let seen: unknown; seen !== this.#queue; await seen) seen = this.#queue;
    await this.#callAll(this.hooks.after);
  }

  cancelInner(reason: string): void {
    for (const test of this.#inner) test.#cancel(reason);
  }

  async run(): Promise<Outcome> {
    const began = now();
    const failures: unknown[] = [];
    const attempt = (step: Promise<unknown>): Promise<unknown> => step.catch((thrown) => failures.push(thrown));
    if (!this.options.skip) {
      const { timeout = Number.POSITIVE_INFINITY } = this.options;
      const expire = (): void => this.#cancel(`test timed out after ${timeout}ms`);
      const timer = Number.isFinite(timeout) ? timers.setTimeout(expire, timeout) : undefined;
      await attempt(Promise.race([this.#cancelled.promise, this.#perform()]));
      if (!this.isSuite || failures.length > 0)
        this.cancelInner("test did not finish before its parent and was cancelled");
      this.begin();
      await attempt(this.#callAll(this.#inherited("afterEach")));
      await attempt(this.end());
      timer?.close();
    }
    return this.#outcomeOf(failures, now() - began);
  }

  async #perform(): Promise<void> {
    if (this.#cancellation) throw this.#cancellation;
    // Only the tests of the top level have a parent that does not run, and so has not been set up.
    await this.parent!.#setUpOnce();
    if (this.isSuite) {
      await this.#declared;
      await this.#setUpOnce();
    }
    await this.#callAll(this.#inherited("beforeEach"));
    this.begin();
    await (this.isSuite ? this.#queue : this.#call(this.body));
  }

  #setUpOnce(): Promise<void> {
    this.#setUp = (this.#setUp ?? Promise.resolve()).then(() => this.#callAll(this.hooks.before.splice(0)));
    return this.#setUp;
  }

  #inherited(hook: "beforeEach" | "afterEach"): Body[] {
    const levels: Body[][] = [];
    for (let above = this.parent; above && !this.isSuite; above = above.parent) levels.push(above.hooks[hook]);
    return (hook === "beforeEach" ? levels.reverse() : levels).flat();
  }

  async #callAll(bodies: readonly Body[]): Promise<void> {
    for (const body of bodies) await this.#call(body);
  }

  /** A body that takes a second argument ends when it calls that. */
  #call(body: Body | undefined): Promise<unknown> {
    const outer = Test.current;
    Test.current = this;
    const result = new Promise((resolve, reject) => {
      if (body?.length === 2) body(this.context, (error) => (error ? reject(error) : resolve(undefined)));
      else resolve(body?.(this.context));
    });
    Test.current = outer;
    return result;
  }

  #cancel(reason: string): void {
    this.#cancellation ??= new Cancellation(reason);
    this.#cancelled.reject(this.#cancellation);
  }

  #outcomeOf(failures: readonly unknown[], milliseconds: number): Outcome {
    const { name, place, isSuite, notes } = this;
    const { skip, todo } = this.options;
    const [first] = failures;
    const isCancelled = first instanceof Cancellation;
    const hasFault = failures.length > 0 || this.#outcomes.some(hasFailed);
    const verdict: Verdict = skip ? "skipped" : todo ? "todo" : isCancelled ? "cancelled" : hasFault ? "fail" : "pass";
    const flag = skip || todo;
    const reason = flag === true ? (skip ? "SKIP" : "TODO") : flag || undefined;
    const failure = failures.length > 0 ? { thrown: isCancelled ? first.reason : first } : undefined;
    return { name, place, isSuite, verdict, milliseconds, reason, failure, notes, inner: this.#outcomes };
  }
}
