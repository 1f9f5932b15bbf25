import type { ExecuteOptions } from "@sandshell/bashkit-core";
import type { ToolOutput } from "./output.ts";

/** The JSON Schema of an object, typed so that the model APIs' own SDKs accept it. */
export type ObjectSchema = {
  type: "object";
  properties: Record<string, { type: "string" | "integer"; description: string; minimum?: number }>;
  required: string[];
  additionalProperties: false;
};

export interface ToolDefinition {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: ObjectSchema;
  readonly outputSchema: ObjectSchema;
}

export type InvokeOptions = Pick<ExecuteOptions, "signal" | "context" | "onOutput">;

/** What an adapter needs of a `BashTool` or a `ScriptedTool`. */
export interface AgentTool {
  definition(): ToolDefinition;
  /** Runs a model's input. Bad input is answered, in words that the model can act on, and not thrown. */
  invoke(input: unknown, options?: InvokeOptions): Promise<ToolOutput>;
}
