// node tooling/bench/adapters.mjs, after a build
// Times one call by each way in, against a direct one. No model takes part.
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { anthropicTool, Bash, BashTool, openAiTool, ScriptedTool } from "@sandshell/bashkit";
import * as aiSdk from "@sandshell/bashkit-ai-sdk";
import * as langchain from "@sandshell/bashkit-langchain";
import { createBashkitBackend } from "@sandshell/bashkit-langchain/deepagents";
import { figure, heading, medianMs, row } from "./measure.mjs";

/** Each script, with the end of what it must print. */
const SCRIPTS = {
  "`echo hi`": ["echo hi", "hi\n"],
  "a pipeline": ["seq 1000 | grep 7 | sort -r | head -1", "997\n"],
  "1.3 MB of output": ["seq 200000", "\n200000\n"],
};

const client = new Client({ name: "benchmark", version: "1" });
const args = [join(import.meta.dirname, "../../packages/cli/bin.js"), "mcp"];
await client.connect(new StdioClientTransport({ command: process.execPath, args }));

const bash = new Bash();
const tool = new BashTool();
const scripted = new ScriptedTool({ name: "tools" });
const openAi = openAiTool(tool);
const anthropic = anthropicTool(tool);
const vercel = aiSdk.createBashTool(tool);
const chain = langchain.createBashTool(tool);
const backend = createBashkitBackend(tool);

/** Each gives the text that a model would get. */
const WAYS = {
  "`Bash.execute`": async (commands) => (await bash.execute(commands)).stdout,
  "`BashTool.invoke`": async (commands) => (await tool.invoke({ commands })).stdout,
  "`ScriptedTool.invoke`": async (commands) => (await scripted.invoke({ commands })).stdout,
  OpenAI: async (commands) =>
    (await openAi.handler({ id: "1", function: { name: "bash", arguments: JSON.stringify({ commands }) } })).content,
  Anthropic: async (commands) => (await anthropic.handler({ id: "1", name: "bash", input: { commands } })).content,
  "AI SDK": async (commands) => vercel.toModelOutput({ output: await vercel.execute({ commands }, {}) }).value,
  LangChain: async (commands) =>
    (await chain.invoke({ type: "tool_call", id: "1", name: "bash", args: { commands } })).text,
  "Deep Agents": async (commands) => (await backend.execute(commands)).output,
  MCP: async (commands) => (await client.callTool({ name: "bash", arguments: { commands } })).content[0].text,
};

// The ways share one engine, so without this the first would pay for warming it up.
for (const [script] of Object.values(SCRIPTS)) await medianMs(() => WAYS["`Bash.execute`"](script));

console.log(heading(["Median µs", ...Object.keys(SCRIPTS)]));
for (const [name, call] of Object.entries(WAYS)) {
  const times = [];
  for (const [script, ending] of Object.values(SCRIPTS)) {
    if (!(await call(script)).endsWith(ending)) throw new Error(`${name} gave a wrong answer to: ${script}`);
    times.push(figure(1000 * (await medianMs(() => call(script)))));
  }
  console.log(row([name, ...times]));
}
await client.close();
