export * from "@sandshell/bashkit-core";
export * from "@sandshell/bashkit-tool-contract";
export { Bash, DEFAULT_EXTENSIONS } from "./bash.ts";
export { BashTool, ScriptedTool } from "./tools.ts";
