// What a model sends.
import type { ObjectSchema } from "./contract.ts";

export interface ToolInput {
  readonly commands: string;
  /** It can shorten the session's deadline, and never lengthen it. */
  readonly timeout_ms?: number | null | undefined;
}

export const inputSchema = (): ObjectSchema => ({
  type: "object",
  properties: {
    commands: { type: "string", description: "The bash script to run. It may have many lines." },
    timeout_ms: { type: "integer", minimum: 1, description: "Stop it sooner, after this many milliseconds." },
  },
  required: ["commands"],
  additionalProperties: false,
});

/** Why this is no `ToolInput`, or undefined if it is one. */
export function faultOfInput(input: unknown): string | undefined {
  if (typeof input !== "object" || input === null || Array.isArray(input)) return "expected a JSON object";
  const { commands, timeout_ms: timeout, ...others } = input as Record<string, unknown>;
  const [unknown] = Object.keys(others);
  if (unknown !== undefined)
    return `unknown field ${JSON.stringify(unknown.slice(0, 40))}; the fields are "commands" and "timeout_ms"`;
  if (typeof commands !== "string") return `"commands" ${commands === undefined ? "is missing" : "must be one string"}`;
  // A model in a strict mode sends null for a field that it leaves out.
  const isTimeout = timeout === undefined || timeout === null || (Number.isInteger(timeout) && Number(timeout) > 0);
  return isTimeout ? undefined : '"timeout_ms" must be a whole number of milliseconds, above 0';
}
