// What a model gets back.
import { countOf } from "@sandshell/bashkit-base";
import type { ExecResult } from "@sandshell/bashkit-core";
import type { ObjectSchema } from "./contract.ts";
import { cutMiddle } from "./cut.ts";

export type ToolOutput = {
  readonly stdout: string;
  readonly stderr: string;
  readonly exit_code: number;
  /** Why the sandbox stopped the script, or did not start it. */
  readonly error?: string;
};

export const outputSchema = (): ObjectSchema => ({
  type: "object",
  properties: {
    stdout: { type: "string", description: "The standard output." },
    stderr: { type: "string", description: "The standard error." },
    exit_code: { type: "integer", description: "The exit status: 0 for success." },
    error: { type: "string", description: "Why the sandbox stopped the script, or did not start it." },
  },
  required: ["stdout", "stderr", "exit_code"],
  additionalProperties: false,
});

export function refusal(fault: string): ToolOutput {
  const error = `invalid input: ${fault}. Nothing was run. Send, for example, {"commands": "ls -l"}`;
  return { stdout: "", stderr: "", exit_code: 2, error };
}

/** A result as a model should see it: text only, and `maxLength` characters for the two streams together. */
export function outputOf(result: ExecResult, maxLength: number): ToolOutput {
  const { exitCode, error } = result;
  const complaints = error === undefined ? result.stderr : result.stderr.replace(`bash: stopped: ${error}\n`, "");
  const out = legible(result.stdout, result.stdoutBytes, result.stdoutTruncated);
  const err = legible(complaints, result.stderrBytes, result.stderrTruncated);
  // Each stream is sure of half the room, and takes what the other leaves.
  const stderr = cutMiddle(err, Math.max(maxLength / 2, maxLength - out.length));
  const output = { stdout: cutMiddle(out, maxLength - stderr.length), stderr, exit_code: exitCode };
  // The option that raises the limit is the host's, and a model would only try to pass it.
  return error === undefined ? output : { ...output, error: error.replace(/; \w+ raises [\w ]+$/, "") };
}

/** An output as one text: stdout, and then only what is out of the ordinary. */
export function formatOutput({ stdout, stderr, exit_code, error }: ToolOutput): string {
  const parts = [stdout, stderr && `[stderr]\n${stderr}`, error && `[error: ${error}]`];
  if (exit_code !== 0) parts.push(`[exit code ${exit_code}]`);
  return parts.reduce(onNewLine, "") || "[no output]";
}

function onNewLine(text: string, more: string | undefined): string {
  if (!more) return text;
  return text === "" || text.endsWith("\n") ? text + more : `${text}\n${more}`;
}

/** About half of all random bytes are not UTF-8, and far fewer of those of Latin-1 text. */
const BINARY_SHARE = 0.3;

function legible(text: string, bytes: Uint8Array, isTruncated: boolean): string {
  const discarded = isTruncated ? `[the sandbox kept only the first ${bytes.length} bytes of this output]` : "";
  const invalid = text.includes("\ufffd") && !isUtf8(bytes, isTruncated) ? countOf(text, "\ufffd") : 0;
  if (text.includes("\0") || invalid > BINARY_SHARE * text.length) {
    const advice = "pipe it to xxd, base64 or strings, or to tr '\\0' '\\n' if it is a list";
    return onNewLine(`[binary output, ${bytes.length} bytes, not shown: ${advice}]`, discarded);
  }
  const replaced = invalid > 0 ? "[bytes that are not UTF-8 are shown as \ufffd]" : "";
  return onNewLine(onNewLine(text, replaced), discarded);
}

function isUtf8(bytes: Uint8Array, mayEndEarly: boolean): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: mayEndEarly });
    return true;
  } catch {
    return false;
  }
}
