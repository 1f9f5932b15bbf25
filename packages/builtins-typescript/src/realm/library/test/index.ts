// The module node:test.
import { unavailable } from "../../errors.ts";
import { host, toUtf8 } from "../../host.ts";
import { process } from "../../lifetime.ts";
import { later } from "../../loop.ts";
import { addMissingFunctions } from "../../missing.ts";
import { placeIn } from "../../uncaught.ts";
import { assert } from "../assert.ts";
import { path } from "../path.ts";
import { MockTracker } from "./mock.ts";
import { CHILD, report, summarize, totals } from "./report.ts";
import { type Body, type Hook, Test, type TestOptions } from "./test.ts";

const HOOKS: readonly Hook[] = ["before", "after", "beforeEach", "afterEach"];

let root: Test | undefined;

function innermost(): Test {
  root ??= startRun();
  return Test.current ?? root;
}

function startRun(): Test {
  const top = new Test("<root>", "", true, {}, undefined);
  const isChild = process.env[CHILD.variable] !== undefined;
  delete process.env[CHILD.variable];
  later(() => top.begin());
  process.once("beforeExit", () => {
    top.cancelInner("Promise resolution is still pending but the event loop has already resolved");
    void top.end();
  });
  process.once("exit", () => (isChild ? host.write(toUtf8(JSON.stringify(totals)), CHILD.descriptor) : summarize()));
  return top;
}

/** The name, the options and the body may each be left out. */
function declare(parent: Test, isSuite: boolean, args: unknown[], flags?: TestOptions): Promise<void> {
  const body = args.find((arg) => typeof arg === "function") as Body | undefined;
  const options = { ...(args.find((arg) => typeof arg === "object") as object), ...flags };
  for (const option of ["only", "plan", "expectFailure"])
    if (Reflect.get(options, option)) throw unavailable(`A test's option '${option}'`);
  const name = args.find((arg) => typeof arg === "string") ?? (body?.name || "<anonymous>");
  const { file = "", line, column } = placeIn(new Error().stack) ?? {};
  const test = new Test(name, `${path.relative(".", file)}:${line}:${column}`, isSuite, options, body, parent);
  test.context = contextOf(test);
  return parent.add(test, parent === root ? report : undefined);
}

const hooksOf = (owner: () => Test): object =>
  Object.fromEntries(HOOKS.map((hook) => [hook, (body: Body) => void owner().hooks[hook].push(body)]));

function contextOf(test: Test): object {
  const mock = new MockTracker();
  test.hooks.after.push(() => mock.reset());
  const context = {
    ...hooksOf(() => test),
    name: test.name,
    assert,
    mock,
    test: (...args: unknown[]): Promise<void> => declare(test, false, args),
    diagnostic: (note: string): void => void test.notes.push(note),
    skip: (reason?: string): void => void Object.assign(test.options, { skip: reason || true }),
    todo: (reason?: string): void => void Object.assign(test.options, { todo: reason || true }),
  };
  addMissingFunctions("TestContext", context, "plan runOnly waitFor");
  return context;
}

function declarer(isSuite: boolean): object {
  const withFlags =
    (flags?: object) =>
    (...args: unknown[]): Promise<void> => {
      const parent = innermost();
      const done = declare(parent, isSuite, args, flags);
      // A suite's tests start only when its body has ended.
      return parent.isSuite && parent !== root ? Promise.resolve() : done;
    };
  return Object.assign(withFlags(), {
    skip: withFlags({ skip: true }),
    todo: withFlags({ todo: true }),
    only: withFlags({ only: true }),
  });
}

export const test = declarer(false);
const suite = declarer(true);

Object.assign(test, hooksOf(innermost), { test, it: test, suite, describe: suite, mock: new MockTracker() });
addMissingFunctions("test", test, "run");
