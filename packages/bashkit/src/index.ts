export * from "@sandshell/bashkit-core";
export { Bash, DEFAULT_EXTENSIONS } from "./bash.ts";
