// `bashkit mcp`
import { ProtocolError, ProtocolErrorCode, Server } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { type BashTool, formatOutput, getVersion } from "@sandshell/bashkit";

/** Serves one session over this process's standard streams. Resolves once the client has gone and no call is running. */
export async function serveMcp(tool: BashTool): Promise<void> {
  const running = new Set<Promise<unknown>>();
  const transport = new StdioServerTransport();
  serveStdio(() => serverFor(tool, running), {
    transport,
    onerror: (error) => process.stderr.write(`bashkit: mcp: ${error.message}\n`),
  });
  await new Promise<void>((resolve) => {
    const { onclose } = transport;
    transport.onclose = () => {
      onclose?.();
      resolve();
    };
  });
  await Promise.allSettled(running);
}

/** The low-level server leaves the checking of input to the tool, whose errors tell a model what to send. */
function serverFor(tool: BashTool, running: Set<Promise<unknown>>): Server {
  const server = new Server({ name: "bashkit", version: getVersion() }, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/list", () => ({ tools: [tool.definition()] }));
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    if (params.name !== tool.name)
      throw new ProtocolError(
        ProtocolErrorCode.InvalidParams,
        `unknown tool "${params.name}"; there is only "${tool.name}"`,
      );
    const call = tool.invoke(params.arguments ?? {}, { signal: mcpReq.signal });
    running.add(call);
    const output = await call.finally(() => running.delete(call));
    return {
      content: [{ type: "text", text: formatOutput(output) }],
      structuredContent: output,
      isError: output.exit_code !== 0,
    };
  });
  return server;
}
