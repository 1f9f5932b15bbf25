export type { ApprovalRule } from "./approval.ts";
export { type AdapterOptions, createBashTool, createScriptedTool } from "./tools.ts";
