import { BashTool, ScriptedTool } from "@sandshell/bashkit";
import * as ai from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { describe, expect, test } from "vitest";
import { createBashTool, createScriptedTool } from "../src/index.ts";

const usage = { inputTokens: {}, outputTokens: {} };

describe("the AI SDK", () => {
  /** Settings with a model that makes these turns of tool calls, and then stops. */
  function settings(bash, ...turns) {
    let calls = 0;
    const callOf = (input) => ({
      type: "tool-call",
      toolCallId: `call-${calls++}`,
      toolName: "bash",
      input: JSON.stringify(typeof input === "string" ? { commands: input } : input),
    });
    function reply() {
      const content = (turns.shift() ?? []).map(callOf);
      return { content, finishReason: { unified: content.length > 0 ? "tool-calls" : "stop" }, usage, warnings: [] };
    }
    function doStream() {
      const { content, finishReason } = reply();
      return { stream: ReadableStream.from([...content, { type: "finish", finishReason, usage }]) };
    }
    const model = new MockLanguageModelV4({ doGenerate: async () => reply(), doStream: async () => doStream() });
    return { model, tools: { bash }, stopWhen: ai.isStepCount(9), messages: [{ role: "user", content: "Go." }] };
  }

  /** The tool results that the model saw last. */
  const seenBy = ({ doGenerateCalls, doStreamCalls }) =>
    [...doGenerateCalls, ...doStreamCalls]
      .at(-1)
      .prompt.flatMap(({ role, content }) => (role === "tool" ? content.map(({ output }) => output.value) : []));

  test("generateText keeps one session from turn to turn, and through parallel calls", async () => {
    const count = "m=$n; sleep .01; n=$((m + 1))";
    const run = settings(
      createBashTool({ files: { name: "é日本😀" } }),
      [count, count],
      ["echo $n $(cat name); false"],
    );
    const { steps } = await ai.generateText(run);
    expect(seenBy(run.model).at(-1)).toBe("2 é日本😀\n[exit code 1]");
    expect(steps[1].toolResults[0].output).toEqual({ stdout: "2 é日本😀\n", stderr: "", exit_code: 1 });
    expect(run.model.doGenerateCalls[0].tools).toMatchObject([{ inputSchema: { required: ["commands"] } }]);
  });

  test("streamText tells the model what is wrong with its input", async () => {
    const run = settings(createBashTool(), [{ command: "ls" }], ["echo mended"]);
    await ai.streamText(run).consumeStream();
    expect(seenBy(run.model)).toEqual([expect.stringContaining('unknown field "command"'), "mended\n"]);
  });

  test("a scripted tool's callbacks see the context", async () => {
    const shop = new ScriptedTool({ name: "shop" });
    shop.addTool("customer", "The customer", async (_params, _stdin, { context }) => context);
    const run = settings(createScriptedTool(shop, { needsApproval: { allow: ["customer", "jq"] } }), [
      "customer | jq -r .user",
    ]);
    await ai.generateText({ ...run, toolsContext: { bash: { user: "Ada" } } });
    expect(seenBy(run.model)).toEqual(["Ada\n"]);
  });

  test("an abort stops the script", async () => {
    const controller = new AbortController();
    const session = new BashTool({ timeoutMs: Infinity, customBuiltins: { abort: () => controller.abort() } });
    const run = settings(createBashTool(session), ["abort; sleep 1000"]);
    await ai.generateText({ ...run, abortSignal: controller.signal }).catch(() => {});
    expect(session.shellState().lastExitCode).toBe(130);
  });

  test.each([true, false])("a script waits for its approval, which is %s", async (approved) => {
    const session = new BashTool({ files: { notes: "" } });
    const run = settings(createBashTool(session, { needsApproval: { allow: ["ls"] } }), ["ls"], ["rm notes"]);
    const result = await ai.generateText(run);
    expect([seenBy(run.model), session.exists("notes")]).toEqual([["notes\n"], true]);
    const { approvalId } = result.content.find(({ type }) => type === "tool-approval-request");
    const response = { role: "tool", content: [{ type: "tool-approval-response", approvalId, approved }] };
    const history = result.responseMessages;
    await ai.generateText({ ...run, messages: [...run.messages, ...history, response] });
    expect(session.exists("notes")).toBe(!approved);
  });
});

describe("approval", () => {
  const asks = (needsApproval, commands) => createBashTool({}, { needsApproval }).needsApproval({ commands });

  test.each([
    ["ls | xargs echo 2>/dev/null", false],
    ["echo $(rm x)", true],
    ["ls | xargs rm", true],
    ["echo > notes", true],
    ["$command", true],
    ["rm x\nif", true],
  ])("by a list: %s", async (script, expected) => {
    expect(await asks({ allow: ["ls", "echo", "xargs"] }, script)).toBe(expected);
  });

  test("by a function, which an opaque script cannot slip past", async () => {
    const rule = ({ commandNames }) => commandNames.includes("rm");
    expect(await Promise.all(["ls", "rm x", "$r x"].map((script) => asks(rule, script)))).toEqual([false, true, true]);
  });

  test("is judged while another call is running", async () => {
    const tool = createBashTool({}, { needsApproval: { allow: ["ls"] } });
    const running = tool.execute({ commands: "sleep .05" }, {});
    expect(await tool.needsApproval({ commands: "ls" })).toBe(false);
    await running;
  });

  test("cannot be lost to a misspelling", () => {
    expect(() => createBashTool({}, { approval: true })).toThrow('unknown option "approval"');
    expect(() => createBashTool({ needsApproval: true })).toThrow('unknown option "needsApproval"');
  });
});
