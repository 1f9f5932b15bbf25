import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test, vi } from "vitest";

const BIN = join(import.meta.dirname, "../bin.js");

async function connect(args, options) {
  const client = new Client({ name: "test", version: "1" }, options);
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [BIN, ...args] }));
  onTestFinished(() => client.close());
  return { client, run: (commands, settings) => client.callTool({ name: "bash", arguments: { commands } }, settings) };
}

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "bashkit-mcp-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test.each(["legacy", "auto"])("serves one session, to a client that negotiates as %s", async (mode) => {
  const { client, run } = await connect(["mcp"], { versionNegotiation: { mode } });
  expect((await client.listTools()).tools).toMatchObject([{ name: "bash", inputSchema: { required: ["commands"] } }]);
  await run("x=é日本😀; cat");
  expect(await run("echo $x")).toMatchObject({
    content: [{ type: "text", text: "é日本😀\n" }],
    structuredContent: { stdout: "é日本😀\n", stderr: "", exit_code: 0 },
    isError: false,
  });
  expect(await run("exit 3")).toMatchObject({ structuredContent: { exit_code: 3 }, isError: true });
});

test("answers bad input, and refuses another tool's name", async () => {
  const { client } = await connect(["mcp"]);
  const { content, isError } = await client.callTool({ name: "bash", arguments: { command: "ls" } });
  expect([content[0].text, isError]).toEqual([expect.stringContaining('unknown field "command"'), true]);
  await expect(client.callTool({ name: "sh" })).rejects.toThrow('unknown tool "sh"');
});

test("takes the mount and limit flags, on either side of its name", async () => {
  const folder = scratch();
  writeFileSync(join(folder, "note"), "hello\n");
  const { client, run } = await connect(["--max-commands", "50", "mcp", "--mount-ro", `${folder}:/data`]);
  expect((await client.listTools()).tools[0].description).toMatch(/\/data .*read-only.*50 commands/s);
  expect((await run("cat note; rm note")).content[0].text).toMatch(/^hello\n.*Read-only file system/s);
  expect((await run("while :; do :; done")).structuredContent.exit_code).toBe(125);
});

test("stops a call that is cancelled, and goes on serving", async () => {
  const folder = scratch();
  const { run } = await connect(["mcp", "--timeout", "none", "--mount-rw", folder]);
  const controller = new AbortController();
  const endless = run("echo yes > started; while :; do :; done", { signal: controller.signal });
  await vi.waitFor(() => readFileSync(join(folder, "started")), 20_000);
  controller.abort();
  await expect(endless).rejects.toThrow();
  expect((await run("cat started")).structuredContent.stdout).toBe("yes\n");
});

test("saves --state when the client goes, even in the middle of a call", async () => {
  const folder = scratch();
  const state = ["--state", join(folder, "state")];
  const { client, run } = await connect(["mcp", ...state, "--mount-rw", folder]);
  run("x=kept; touch started; sleep 100").catch(() => {});
  await vi.waitFor(() => readFileSync(join(folder, "started")), 20_000);
  await client.close();
  const again = await connect(["mcp", ...state, "--mount-rw", folder]);
  expect((await again.run("echo $x")).structuredContent.stdout).toBe("kept\n");
});

test("ends quietly with its input, and refuses what only a script could use", () => {
  const run = (...args) => spawnSync(process.execPath, [BIN, "mcp", ...args], { input: "", encoding: "utf8" });
  expect(run()).toMatchObject({ status: 0, stdout: "", stderr: "" });
  expect(run("--json")).toMatchObject({ status: 2, stderr: expect.stringContaining("--json") });
  expect(run("extra")).toMatchObject({ status: 2, stderr: expect.stringContaining("extra") });
});
