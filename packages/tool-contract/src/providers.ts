// Tools in the shapes of the OpenAI and Anthropic APIs, as plain objects.
import type { AgentTool, InvokeOptions, ObjectSchema } from "./contract.ts";
import { formatOutput, refusal, type ToolOutput } from "./output.ts";

export interface ApiTool<Definition, Call, Answer> {
  /** Goes in a request's `tools`. */
  readonly definition: Definition;
  /** Runs a call from the model's reply, and gives what to send back. */
  handler(call: Call, options?: InvokeOptions): Promise<Answer>;
}

type FunctionDefinition = { name: string; description: string; parameters: ObjectSchema };
type FunctionCall = { readonly name: string; readonly arguments: string };

/** For OpenAI's Chat Completions API, and the many that copy it. */
export function openAiTool(
  tool: AgentTool,
): ApiTool<
  { type: "function"; function: FunctionDefinition },
  { readonly id: string; readonly function?: FunctionCall },
  { role: "tool"; tool_call_id: string; content: string }
> {
  const { name, description, inputSchema } = tool.definition();
  return {
    definition: { type: "function", function: { name, description, parameters: inputSchema } },
    async handler(call, options) {
      const output = call.function
        ? await answer(tool, name, call.function.name, parsed(call.function.arguments), options)
        : refusal(`"${name}" is a function tool`);
      return { role: "tool", tool_call_id: call.id, content: formatOutput(output) };
    },
  };
}

/** For OpenAI's Responses API. */
export function openAiResponsesTool(
  tool: AgentTool,
): ApiTool<
  FunctionDefinition & { type: "function"; strict: false },
  FunctionCall & { readonly call_id: string },
  { type: "function_call_output"; call_id: string; output: string }
> {
  const { name, description, inputSchema } = tool.definition();
  return {
    // Strict mode allows no optional field.
    definition: { type: "function", name, description, parameters: inputSchema, strict: false },
    async handler(call, options) {
      const output = await answer(tool, name, call.name, parsed(call.arguments), options);
      return { type: "function_call_output", call_id: call.call_id, output: formatOutput(output) };
    },
  };
}

/** For Anthropic's Messages API. */
export function anthropicTool(
  tool: AgentTool,
): ApiTool<
  { name: string; description: string; input_schema: ObjectSchema },
  { readonly id: string; readonly name: string; readonly input: unknown },
  { type: "tool_result"; tool_use_id: string; content: string; is_error: boolean }
> {
  const { name, description, inputSchema } = tool.definition();
  return {
    definition: { name, description, input_schema: inputSchema },
    async handler(call, options) {
      const output = await answer(tool, name, call.name, call.input, options);
      const content = formatOutput(output);
      return { type: "tool_result", tool_use_id: call.id, content, is_error: output.exit_code !== 0 };
    },
  };
}

async function answer(
  tool: AgentTool,
  name: string,
  calledName: string,
  input: unknown,
  options: InvokeOptions | undefined,
): Promise<ToolOutput> {
  if (calledName !== name) return refusal(`this is the tool "${name}", not ${JSON.stringify(calledName)}`);
  if (input instanceof SyntaxError) return refusal(`the arguments are not JSON (${input.message})`);
  return tool.invoke(input, options);
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    return error;
  }
}
