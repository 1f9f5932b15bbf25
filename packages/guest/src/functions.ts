// The host's functions, as a guest calls them: by name, with JSON for the arguments and the result.
import { ENTRY_BYTES, Failure, fromUnicode, stepsFor, type Task, toUnicode } from "@sandshell/bashkit-base";
import { type Builtin, type Context, callWithContext, type HostContext } from "@sandshell/bashkit-core";

/** Takes and returns JSON values, or returns a promise of one. `this` has the call's `context`, `signal` and `fs`. */
// biome-ignore lint/suspicious/noExplicitAny: the host declares what its function takes
export type ExternalFunction = (this: HostContext, ...args: any[]) => unknown;

export type ExternalFunctions = Readonly<Record<string, ExternalFunction>>;

/** JSON cannot pause while it is read or written. */
const MAX_ARGUMENTS_LENGTH = 2 ** 22;

/** For a runtime's factory: throws a TypeError unless each is a function, under a name that a script can call. */
export function checkExternalFunctions(functions: ExternalFunctions = {}): void {
  if (typeof functions !== "object" || functions === null || Array.isArray(functions))
    throw new TypeError('option "externalFunctions" must be an object of functions');
  for (const [name, value] of Object.entries(functions)) {
    if (!/^[A-Za-z_]\w*$/.test(name)) throw new TypeError(`${JSON.stringify(name)} cannot be a function's name`);
    if (typeof value !== "function") throw new TypeError(`the external function ${name} is not a function`);
  }
}

/** The external functions, and the session's tools, with `_` for what an identifier cannot hold. */
export class HostFunctions {
  private readonly byName = new Map<string, (args: unknown[]) => Task<unknown>>();

  constructor(
    private readonly ctx: Context,
    external: ExternalFunctions = {},
  ) {
    for (const [name, tool] of ctx.machine.commands.host) {
      const identifier = name.replace(/\W|^(?=\d)/g, "_");
      if (tool.call && (identifier === name || !this.byName.has(identifier)))
        this.byName.set(identifier, (args) => callTool(ctx, tool, args));
    }
    for (const [name, callback] of Object.entries(external))
      this.byName.set(name, (args) => callWithContext(ctx, (host) => callback.apply(host, args)));
  }

  get names(): string[] {
    return [...this.byName.keys()];
  }

  *call(name: string, json: string): Task<string> {
    const { meter } = this.ctx;
    const callback = this.byName.get(name);
    if (!callback) throw new Failure("the host has no such function");
    if (json.length > MAX_ARGUMENTS_LENGTH) throw new Failure("the arguments are more than 4 MiB of JSON");
    // Parsed, each `[]` or `{}` is an object of its own.
    meter.admit(json.length + ENTRY_BYTES * (json.length - json.replace(/[[{,]/g, "").length));
    meter.step(stepsFor(json.length));
    const result = resultText(yield* callback(argumentsIn(json)));
    meter.admitText(result.length);
    return result;
  }
}

/** The hooks see it as the command line that would do the same, so a guest is no way round them. */
function* callTool(ctx: Context, tool: Builtin, args: unknown[]): Task<unknown> {
  const [params = {}] = args;
  if (args.length > 1 || typeof params !== "object" || params === null || Array.isArray(params))
    throw new Failure("a tool takes named parameters only");
  const { watcher } = ctx.machine;
  if (!watcher) return yield* tool.call!(ctx, params as Record<string, unknown>);
  const argv = Object.entries(params)
    .flatMap(([name, value]) => [`--${name}`, typeof value === "string" ? value : JSON.stringify(value)])
    .map(fromUnicode);
  const refusal = yield* watcher.before(ctx.process, tool.name, argv);
  if (refusal !== undefined) throw new Failure(refusal);
  try {
    const result = yield* tool.call!(ctx, params as Record<string, unknown>);
    yield* watcher.after(ctx.process, tool.name, argv, 0);
    return result;
  } catch (thrown) {
    if (thrown instanceof Failure) yield* watcher.after(ctx.process, tool.name, argv, thrown.status ?? 1);
    throw thrown;
  }
}

function argumentsIn(json: string): unknown[] {
  try {
    return [...JSON.parse(toUnicode(json))];
  } catch {
    throw new Failure("the arguments are not JSON");
  }
}

function resultText(result: unknown): string {
  try {
    return fromUnicode(JSON.stringify(result, refuseLossy) ?? "null");
  } catch {
    throw new Failure("the result is not a JSON value");
  }
}

/** What JSON.stringify would quietly turn into something else. */
function refuseLossy(_key: string, value: unknown): unknown {
  const isCollection = value instanceof Map || value instanceof Set || ArrayBuffer.isView(value);
  if (isCollection || (typeof value === "number" && !Number.isFinite(value))) throw new TypeError();
  return value;
}
