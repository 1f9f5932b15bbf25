import { DONE, fromUnicode, type Task, toUnicode } from "@sandshell/bashkit-base";
import type { Kernel } from "../kernel/kernel.ts";
import type { Watcher } from "../kernel/machine.ts";
import type { Process } from "../kernel/process.ts";
import type { HeaderList } from "../kit/network.ts";
import type { ExecResult } from "../session/result.ts";
import { callHost } from "./callbacks.ts";

/** Nothing or true to allow; false, or a reason that the script will see, to refuse. A hook that throws refuses. */
// biome-ignore lint/suspicious/noConfusingVoidType: a hook with no return statement allows
export type Verdict = boolean | { readonly veto: string } | void;

type Hook<Event, Result> = (event: Event) => Result | PromiseLike<Result>;

export interface ExecEvent {
  readonly script: string;
  /** The `context` option of the call. */
  readonly context: unknown;
}

export interface ToolEvent {
  /** What was found to run: "rm" for `/bin/rm` too, and the interpreter for a script. */
  readonly name: string;
  /** The final arguments, without the name. */
  readonly argv: string[];
  readonly cwd: string;
  readonly context: unknown;
}

export interface HttpEvent {
  readonly method: string;
  readonly url: string;
  /** As the script gave them: with no credentials, and with placeholders not yet swapped. */
  readonly headers: HeaderList;
  readonly context: unknown;
}

/** Each may be async, under `execute()`. */
export interface Hooks {
  /** Before a call. If it refuses, nothing runs and the status is 126. */
  readonly beforeExec?: Hook<ExecEvent, Verdict>;
  /** After a call, however it ended. It is not waited for. */
  readonly afterExec?: Hook<ExecEvent & { readonly result: ExecResult }, unknown>;
  /** Before every builtin, program and host command, whoever starts it. One that is refused fails with 126. */
  readonly beforeTool?: Hook<ToolEvent, Verdict>;
  /** After each of those, unless it was killed or ended the shell. */
  readonly afterTool?: Hook<ToolEvent & { readonly exitCode: number }, unknown>;
  /** Before each request that the allowlist has passed, and each redirect. */
  readonly beforeHttp?: Hook<HttpEvent, Verdict>;
}

/** The reason for refusing, if the hook does. */
export function* ask(kernel: Kernel, hook: () => Verdict | PromiseLike<Verdict>): Task<string | undefined> {
  const verdict = yield* callHost<Verdict>(kernel, hook, refuseOnError(kernel));
  if (verdict === undefined || verdict === true) return undefined;
  return verdict && typeof verdict.veto === "string"
    ? `refused by the host: ${fromUnicode(verdict.veto)}`
    : "refused by the host";
}

const refuseOnError =
  (kernel: Kernel) =>
  (error: unknown): false => {
    kernel.machine.report(error);
    return false;
  };

export function watcherOf({ beforeTool, afterTool }: Hooks): Watcher | undefined {
  if (!beforeTool && !afterTool) return undefined;
  const eventOf = ({ files, kernel }: Process, name: string, args: readonly string[]): ToolEvent => ({
    name: toUnicode(name),
    argv: args.map(toUnicode),
    cwd: toUnicode(files.workingFolder),
    context: kernel.hostContext,
  });
  return {
    before: (process, name, args) => ask(process.kernel, () => beforeTool?.(eventOf(process, name, args))),
    after: (process, name, args, exitCode) =>
      afterTool
        ? callHost(
            process.kernel,
            () => afterTool({ ...eventOf(process, name, args), exitCode }),
            refuseOnError(process.kernel),
          )
        : DONE,
  };
}
