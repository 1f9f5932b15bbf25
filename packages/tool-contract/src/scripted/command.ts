// One of the host's tools, as a command.
import { ENTRY_BYTES, Failure, fromUnicode, type Task, toUnicode } from "@sandshell/bashkit-base";
import {
  type Builtin,
  type BuiltinResult,
  bufferedCommand,
  type Context,
  callWithContext,
  Device,
  type HostContext,
} from "@sandshell/bashkit-core";
import { Checker } from "./check.ts";
import { Flags, usageError } from "./flags.ts";
import { type JsonSchema, requireSupported } from "./schema.ts";

/**
 * Returns the command's output, or a promise of it: text as it is, and any other value as a line of JSON.
 * `stdin` is null if there is no input.
 */
export type ToolCallback<Params = Record<string, unknown>> = (
  params: Params,
  stdin: string | null,
  host: HostContext,
) => unknown;

export interface HostTool {
  readonly name: string;
  readonly description: string;
  readonly callback: ToolCallback;
  readonly schema: JsonSchema;
  /** Whether a script may read the message of an error that the callback throws. */
  readonly exposeErrors: boolean;
}

export class ToolCommand {
  private readonly flags: Flags;

  constructor(readonly tool: HostTool) {
    requireSupported(tool.schema, tool.schema);
    this.flags = new Flags(tool.schema);
  }

  get builtin(): Builtin {
    const { name, description } = this.tool;
    return {
      name,
      summary: fromUnicode(description),
      main: (ctx) => this.run(ctx),
      call: (ctx, params) => this.call(ctx, params),
    };
  }

  usage(): string {
    return `${this.tool.name} ${this.flags.usage()}`.trimEnd();
  }

  help(): string {
    const flags = this.flags.describe();
    return `Usage: ${this.usage()}\n${this.tool.description}\n${flags && `\n${flags}`}`;
  }

  private *run(ctx: Context): ReturnType<Builtin["main"]> {
    if (ctx.args.includes("--help")) return yield* ctx.write(fromUnicode(this.help()));
    const params = yield* this.paramsOf(ctx);
    const stdin = yield* peek(ctx);
    return yield* bufferedCommand(this.tool.name, (host) => this.answer(params, stdin, host)).main(ctx);
  }

  /** As a function of Python's or JavaScript's, which gets the callback's result as it is. */
  private *call(ctx: Context, given: Record<string, unknown>): Task<unknown> {
    const { callback, schema, exposeErrors } = this.tool;
    const params = this.flags.adopt(given);
    const fault = yield* new Checker(schema, ctx.meter).check(params, schema);
    if (fault) throw usageError(fault);
    const outcome = yield* callWithContext(ctx, async (host) => {
      try {
        return { result: await callback(params, null, host) };
      } catch (error) {
        if (!exposeErrors) throw error;
        return { message: `${error instanceof Error ? error.message : error}` };
      }
    });
    if (outcome.message !== undefined) throw new Failure(fromUnicode(outcome.message));
    return outcome.result;
  }

  private *paramsOf({ args, meter }: Context): Task<Record<string, unknown>> {
    // Parsed, each `[]` or `{}` of a flag's JSON is an object of its own.
    for (const word of args) if (/^(--[^=]*=)?\s*[[{]/.test(word)) meter.hold((word.length * ENTRY_BYTES) / 2);
    const params = this.flags.parse(args.map(toUnicode));
    const fault = yield* new Checker(this.tool.schema, meter).check(params, this.tool.schema);
    if (fault) throw usageError(fault);
    return params;
  }

  private answer(
    params: Record<string, unknown>,
    stdin: string | null,
    host: HostContext,
  ): BuiltinResult | Promise<BuiltinResult> {
    const { name, callback, exposeErrors } = this.tool;
    const failed = (error: unknown): BuiltinResult => {
      if (!exposeErrors) throw error;
      return { stderr: `${name}: ${error instanceof Error ? error.message : error}\n`, exitCode: 1 };
    };
    try {
      const result = callback(params, stdin, host);
      const waits = typeof (result as PromiseLike<unknown> | undefined)?.then === "function";
      return waits ? Promise.resolve(result).then(printed).catch(failed) : printed(result);
    } catch (error) {
      return failed(error);
    }
  }
}

function printed(result: unknown): BuiltinResult {
  const isRaw = result === undefined || typeof result === "string" || result instanceof Uint8Array;
  return isRaw ? result : `${JSON.stringify(result)}\n`;
}

/** We cannot tell whether a callback uses its input. Taking it would end a `while read` loop after one turn. */
function* peek({ process, stdin }: Context): Task<string | null> {
  const file = process.descriptors.find(0);
  if (!file || (file instanceof Device && file.name === "null")) return null;
  const text = yield* stdin.readAll();
  file.unread(text);
  return toUnicode(text);
}
