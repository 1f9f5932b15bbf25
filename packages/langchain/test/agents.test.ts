import { AIMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { BashTool, ScriptedTool } from "@sandshell/bashkit";
import { createDeepAgent } from "deepagents";
import { createAgent } from "langchain";
import { describe, expect, test } from "vitest";
import { createBashkitBackend, createBashMiddleware } from "../src/deepagents.ts";
import { createBashTool, createScriptedTool } from "../src/index.ts";

const bash = (commands) => ({ name: "bash", args: { commands } });

/** Runs an agent whose model makes these turns of tool calls. Gives the tool messages that the model saw last. */
async function converse(create, turns, config) {
  const model = turns.reduce((so, calls) => so.respondWithTools(calls), fakeModel()).respond(new AIMessage("Done."));
  const { messages } = await create(model).invoke({ messages: [{ role: "user", content: "Go." }] }, config);
  expect(messages.at(-1).text).toBe("Done.");
  return model.calls.at(-1).messages.filter(({ type }) => type === "tool");
}

const withTool = (tool) => (model) => createAgent({ model, tools: [tool] });
const texts = (messages) => messages.map(({ text }) => text);

/** A session with a command `abort` that aborts the signal. */
function abortable() {
  const controller = new AbortController();
  const session = new BashTool({ timeoutMs: Infinity, customBuiltins: { abort: () => controller.abort() } });
  return { session, signal: controller.signal };
}

describe("LangChain", () => {
  test("keeps one session from turn to turn, and through parallel calls", async () => {
    const count = bash("m=$n; sleep .01; n=$((m + 1))");
    const tool = createBashTool({ files: { name: "é日本😀" } });
    const seen = await converse(withTool(tool), [[count, { ...count }], [bash("echo $n $(cat name); false")]]);
    expect(seen.at(-1).text).toBe("2 é日本😀\n[exit code 1]");
    expect(seen.at(-1).artifact).toEqual({ stdout: "2 é日本😀\n", stderr: "", exit_code: 1 });
  });

  test("tells the model what is wrong with its input", async () => {
    const [message] = await converse(withTool(createBashTool()), [[{ name: "bash", args: { command: "ls" } }]]);
    expect(message.text).toContain('required property "commands"');
  });

  test("runs a scripted tool, whose callbacks see the agent's context", async () => {
    const shop = new ScriptedTool({ name: "shop" });
    shop.addTool("whoami", "The customer", async (_params, _stdin, { context }) => context);
    const turn = [{ name: "shop", args: { commands: "whoami | jq -r .user" } }];
    expect(texts(await converse(withTool(createScriptedTool(shop)), [turn], { context: { user: "Ada" } }))).toEqual([
      "Ada\n",
    ]);
  });

  test("stops the script when the agent is aborted", async () => {
    const { session, signal } = abortable();
    await expect(
      converse(withTool(createBashTool(session)), [[bash("abort; sleep 1000")]], { signal }),
    ).rejects.toThrow();
    expect((await session.execute("echo free")).stdout).toBe("free\n");
  });
});

describe("Deep Agents", () => {
  const deep = (backend) => (model) =>
    createDeepAgent({ model, backend, middleware: [createBashMiddleware(backend.bash)] });
  const edit = (old_string, new_string) => ({
    name: "edit_file",
    args: { file_path: "/app/a.txt", old_string, new_string },
  });

  test("its file tools, execute and the middleware's bash share one session", async () => {
    const seen = await converse(
      deep(createBashkitBackend()),
      [
        [{ name: "write_file", args: { file_path: "/app/a.txt", content: "one\ntwo é\n" } }],
        [edit("one", "1")],
        [edit("two", "2")],
        [{ name: "execute", args: { command: "cd /app; cat a.txt; false" } }],
        [bash("wc -l a.txt")],
        [{ name: "read_file", args: { file_path: "/app/a.txt" } }],
        [{ name: "ls", args: { path: "/app" } }],
        [{ name: "glob", args: { pattern: "**/*.txt" } }],
        [{ name: "grep", args: { pattern: "é" } }],
      ],
      { recursionLimit: 200 },
    );
    const [executed, counted, read, ...found] = texts(seen).slice(3);
    expect(executed).toBe("1\n2 é\n\n[Command failed with exit code 1]");
    expect(counted).toBe("2 a.txt\n");
    expect(read).toContain("2 é");
    expect(found).toEqual(Array(3).fill(expect.stringContaining("app/a.txt")));
  });

  test("stops the script when the agent is aborted", async () => {
    const { session, signal } = abortable();
    const turn = [{ name: "execute", args: { command: "abort; sleep 1000" } }];
    await expect(converse(deep(createBashkitBackend(session)), [turn], { signal })).rejects.toThrow();
    expect((await session.execute("echo free")).stdout).toBe("free\n");
  });

  test("the file tools are whole, whatever the model has done to the shell", async () => {
    const backend = createBashkitBackend({ maxOutputLength: 100 });
    await backend.execute("seq 5000 > /n; grep() { :; }; export -f grep; PATH=");
    expect((await backend.grep("1", "/n")).matches).toHaveLength(2084);
    expect(await backend.read("/n", 10, 2)).toMatchObject({ startLine: 11, endLine: 12, totalLines: 5000 });
    expect(await backend.delete("/n")).toMatchObject({ path: "/n" });
    expect((await backend.ls("/n")).error).toContain("No such file");
  });

  test("a search that meets a limit says so", async () => {
    const backend = createBashkitBackend({ maxOutputBytes: 100, files: { "/n": "x\n".repeat(100) } });
    expect(await backend.grep("x", "/n")).toEqual({ error: "there is too much output: ask for less" });
  });

  test("edits of one file at the same time all land", async () => {
    const backend = createBashkitBackend({ files: { "/a": "one two" } });
    await Promise.all([backend.edit("/a", "one", "1"), backend.edit("/a", "two", "2")]);
    expect(backend.bash.readFile("/a")).toBe("1 2");
  });

  test("an edit changes nothing else", async () => {
    const backend = createBashkitBackend({ files: { "/a": "\ufeffx\r\nx", "/b": new Uint8Array([120, 255]) } });
    expect((await backend.edit("/a", "x", "y")).error).toContain("occurs 2 times");
    expect((await backend.edit("/a", "x\nx", "y")).error).toContain("CRLF");
    expect(await backend.edit("/a", "x", "$$&", true)).toMatchObject({ occurrences: 2 });
    expect(backend.bash.readFile("/a")).toBe("\ufeff$$&\r\n$$&");
    expect((await backend.edit("/b", "x", "y")).error).toContain("not UTF-8");
  });

  test("moves bytes in and out", async () => {
    const backend = createBashkitBackend();
    const bytes = new Uint8Array([0, 255]);
    expect(
      await backend.uploadFiles([
        ["/d/b", bytes],
        ["/usr/bin/ls", bytes],
      ]),
    ).toMatchObject([{ error: null }, { error: "permission_denied" }]);
    expect(await backend.downloadFiles(["/d/b", "/d", "/nope"])).toMatchObject([
      { content: bytes },
      { error: "is_directory" },
      { error: "file_not_found" },
    ]);
  });
});
