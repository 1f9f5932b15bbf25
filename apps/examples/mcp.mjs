import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const bashkit = join(import.meta.dirname, "../../packages/cli/bin.js");
const args = [bashkit, "mcp", "--mount-ro", `${import.meta.dirname}:/examples`];

const client = new Client({ name: "example", version: "1.0.0" });
await client.connect(new StdioClientTransport({ command: process.execPath, args }));
const { content } = await client.callTool({ name: "bash", arguments: { commands: "grep -l StdioClient *.mjs" } });
console.log(content[0].text); // mcp.mjs
await client.close();
