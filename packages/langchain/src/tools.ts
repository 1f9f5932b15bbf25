import type { RunnableConfig } from "@langchain/core/runnables";
import { DynamicStructuredTool, type StructuredToolInterface } from "@langchain/core/tools";
import { type AgentTool, BashTool, type BashToolOptions, formatOutput, type ScriptedTool } from "@sandshell/bashkit";

/** The model gets text. The tool message's `artifact` is the `ToolOutput`. */
export type LangChainTool = StructuredToolInterface;

/** A shell for an agent. Pass a `BashTool` of your own, rather than options, to reach its files. */
export function createBashTool(source?: BashTool | BashToolOptions): LangChainTool {
  return adapt(sessionOf(source));
}

/** Add its tools first: the description is taken now. */
export function createScriptedTool(tool: ScriptedTool): LangChainTool {
  return adapt(tool);
}

export const sessionOf = (source: BashTool | BashToolOptions | undefined): BashTool =>
  source instanceof BashTool ? source : new BashTool(source);

function adapt(tool: AgentTool): LangChainTool {
  const { name, description, inputSchema } = tool.definition();
  return new DynamicStructuredTool({
    name,
    description,
    schema: inputSchema,
    responseFormat: "content_and_artifact",
    verboseParsingErrors: true,
    async func(input, _run, config?: RunnableConfig & { readonly context?: unknown }) {
      const output = await tool.invoke(input, { signal: config?.signal, context: config?.context });
      return [formatOutput(output), output];
    },
  });
}
