export { BashTool, type BashToolOptions } from "./bash-tool.ts";
export type { AgentTool, InvokeOptions, ToolDefinition } from "./contract.ts";
export type { ToolInput } from "./input.ts";
export { formatOutput, type ToolOutput } from "./output.ts";
export { type ApiTool, anthropicTool, openAiResponsesTool, openAiTool } from "./providers.ts";
export type { ToolCallback } from "./scripted/command.ts";
export type { JsonSchema } from "./scripted/schema.ts";
export { ScriptedTool, type ScriptedToolOptions } from "./scripted/scripted-tool.ts";
export { getVersion } from "./version.ts";
