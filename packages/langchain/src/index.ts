export { createBashTool, createScriptedTool, type LangChainTool } from "./tools.ts";
