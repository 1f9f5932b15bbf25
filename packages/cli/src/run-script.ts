import { isUtf8 } from "node:buffer";
import type { Bash, ExecResult, ExecuteOptions } from "@sandshell/bashkit";
import type { Flags } from "./flags.ts";
import { usageError } from "./refusal.ts";
import type { Script } from "./script.ts";
import type { Streams } from "./streams.ts";

const SHELL_OPTIONS = { n: "noexec", e: "errexit", u: "nounset", x: "xtrace" } as const;

export interface Run {
  readonly result: ExecResult;
  /** Ctrl-C was pressed. */
  readonly interrupted: boolean;
}

export async function runScript(
  bash: Bash,
  { text, ...invocation }: Script,
  flags: Flags,
  streams: Streams,
): Promise<Run> {
  const letters = Object.entries(SHELL_OPTIONS).flatMap(([letter, name]) => (flags[letter as keyof Flags] ? name : []));
  const shellOptions = [...letters, ...(flags.o ?? [])] as ExecuteOptions["shellOptions"];
  let interrupted = false;
  const interrupt = (): void => {
    interrupted = true;
    bash.interrupt();
  };
  // The script's traps get the first Ctrl-C. A second one finds no listener, and ends this process at once.
  process.once("SIGINT", interrupt);
  try {
    const result = await bash.execute(text, {
      ...invocation,
      shellOptions,
      ...(flags.json ? { stdin: streams.stdin } : streams),
    });
    return { result, interrupted };
  } catch (error) {
    throw error instanceof TypeError && flags.o
      ? usageError(`-o: invalid option name among: ${flags.o.join(" ")}`)
      : error;
  } finally {
    process.off("SIGINT", interrupt);
  }
}

export function jsonOf({ stdoutBytes, stderrBytes, error, ...rest }: ExecResult, diff: string | undefined): string {
  // Text that is not UTF-8 would be changed by JSON, so it also comes exactly.
  const exact = (bytes: Uint8Array): string | undefined => (isUtf8(bytes) ? undefined : bytes.toBase64());
  return `${JSON.stringify({ ...rest, error: error ?? null, stdoutBase64: exact(stdoutBytes), stderrBase64: exact(stderrBytes), diff })}\n`;
}
