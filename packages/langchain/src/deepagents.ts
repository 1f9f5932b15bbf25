// An entry of its own, so that only its users need `deepagents` and `langchain`.
import type { BashTool, BashToolOptions } from "@sandshell/bashkit";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { BashkitBackend } from "./backend.ts";
import { createBashTool, sessionOf } from "./tools.ts";

export { BashkitBackend };

/** For `createDeepAgent({ backend })`: the agent's `execute` and its file tools all work on one session. */
export function createBashkitBackend(source?: BashTool | BashToolOptions): BashkitBackend {
  return new BashkitBackend(sessionOf(source));
}

/** Gives an agent the `bash` tool. Pass `backend.bash` to share a backend's files. */
export function createBashMiddleware(source?: BashTool | BashToolOptions): AgentMiddleware {
  return createMiddleware({ name: "BashkitMiddleware", tools: [createBashTool(source)] });
}
