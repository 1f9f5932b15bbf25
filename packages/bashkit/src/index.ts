export * from "@sandshell/bashkit-core";
export { Bash } from "./bash.ts";
