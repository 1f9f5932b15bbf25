import {
  BashTool,
  type BashToolOptions,
  formatOutput,
  type ScriptedTool,
  type ToolInput,
  type ToolOutput,
} from "@sandshell/bashkit";
import { jsonSchema, type Tool } from "ai";
import { type ApprovalRule, mustAsk } from "./approval.ts";

export interface AdapterOptions {
  /** The default is that no script does. */
  readonly needsApproval?: ApprovalRule;
}

/** A shell for `generateText` and `streamText`. Pass a `BashTool` of your own, rather than options, to reach its files. */
export function createBashTool(
  source?: BashTool | BashToolOptions,
  options?: AdapterOptions,
): Tool<ToolInput, ToolOutput> {
  return adapt(source instanceof BashTool ? source : new BashTool(source), options);
}

/** Add its tools first: the description is taken now. */
export function createScriptedTool(tool: ScriptedTool, options?: AdapterOptions): Tool<ToolInput, ToolOutput> {
  return adapt(tool, options);
}

function adapt(
  tool: BashTool | ScriptedTool,
  { needsApproval = false, ...others }: AdapterOptions = {},
): Tool<ToolInput, ToolOutput> {
  // A misspelt option must not mean that nobody is asked.
  const [unknown] = Object.keys(others);
  if (unknown) throw new TypeError(`unknown option "${unknown}"; the only option is needsApproval`);
  const { description, inputSchema } = tool.definition();
  return {
    description,
    // The SDK does not check input against a plain schema, which leaves that to `invoke`.
    inputSchema: jsonSchema(inputSchema),
    needsApproval: typeof needsApproval === "boolean" ? needsApproval : (input) => mustAsk(tool, needsApproval, input),
    execute: (input, { abortSignal, context }) => tool.invoke(input, { signal: abortSignal, context }),
    toModelOutput: ({ output }) => ({ type: "text", value: formatOutput(output) }),
  };
}
