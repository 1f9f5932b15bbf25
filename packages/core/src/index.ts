export { ExecutionProfile, type Limits } from "./kernel/limits.ts";
export * from "./kit/index.ts";
export { Bash } from "./session/bash.ts";
export type { BashOptions, ExecuteOptions, FileContents, Sink } from "./session/options.ts";
export type { ExecResult } from "./session/result.ts";
