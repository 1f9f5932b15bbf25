import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  anthropicTool,
  Bash,
  BashTool,
  builtin,
  FileSystem,
  formatOutput,
  getVersion,
  openAiResponsesTool,
  openAiTool,
} from "../src/index.ts";

const run = (commands, options) => new BashTool(options).invoke({ commands });

describe("a BashTool", () => {
  test("is a Bash with the default commands", () => {
    class Mine extends Bash {}
    const tool = new BashTool();
    expect([tool instanceof Bash, tool instanceof Mine, new Bash() instanceof BashTool]).toEqual([true, false, false]);
    expect(tool.executeSync("echo '[1]' | jq .[0]").stdout).toBe("1\n");
  });

  test("keeps its class and options in a fork", async () => {
    const tool = new BashTool({ name: "shell", maxOutputLength: 500 });
    await tool.invoke({ commands: "x=1" });
    const fork = tool.fork();
    expect(fork).toBeInstanceOf(BashTool);
    expect(fork).toMatchObject({ name: "shell", maxOutputLength: 500 });
    expect((await fork.invoke({ commands: "echo $x | cat" })).stdout).toBe("1\n");
  });

  test("comes from a snapshot as a BashTool", async () => {
    const bash = new Bash({ files: { note: "kept" } });
    const tool = BashTool.fromSnapshot(bash.snapshot(), { maxOutputLength: 500 });
    expect(tool.maxOutputLength).toBe(500);
    expect((await tool.invoke({ commands: "cat note" })).stdout).toBe("kept");
  });

  test("checks its own options, which a plain Bash does not take", () => {
    expect(() => new BashTool({ maxOutputLength: 0 })).toThrow('option "maxOutputLength" must be');
    expect(() => new BashTool({ name: "my shell" })).toThrow('option "name" must be');
    expect(() => new BashTool({ maxOutput: 1 })).toThrow(/unknown option "maxOutput".*maxOutputLength/);
    expect(() => new Bash({ maxOutputLength: 1 })).toThrow("unknown option");
  });

  test("has the package's version, and its schemas as text and as objects", () => {
    const { version } = JSON.parse(readFileSync(new URL("../../tool-contract/package.json", import.meta.url), "utf8"));
    const tool = new BashTool();
    expect([tool.version, getVersion()]).toEqual([version, version]);
    expect(tool.definition()).toEqual({
      name: "bash",
      description: tool.description(),
      inputSchema: JSON.parse(tool.inputSchema()),
      outputSchema: JSON.parse(tool.outputSchema()),
    });
  });

  test("runs calls made at once in turn", async () => {
    const tool = new BashTool();
    const outputs = await Promise.all(
      [1, 2, 3].map(() => tool.invoke({ commands: "m=$n; sleep .01; echo $((n=m+1))" })),
    );
    expect(outputs.map(({ stdout }) => stdout)).toEqual(["1\n", "2\n", "3\n"]);
  });
});

describe("the description", () => {
  test("is short, and true of a default session", () => {
    const tool = new BashTool();
    const description = tool.description();
    expect(description.length).toBeLessThan(1024);
    expect(description).toContain(`the ${Number(tool.executeSync("ls /usr/bin | wc -l").stdout)} in /usr/bin`);
    expect(description).toMatch(/Not in \/usr\/bin: .*python3/);
    expect(description).toContain("30 s a call, 256 MiB");
    expect(tool.systemPrompt()).toContain(description);
    expect(tool.help()).toMatch(/^- `grep`: \w+/m);
  });

  test("follows the session's commands, mounts and limits", () => {
    const python3 = builtin({ name: "python3", summary: "run Python", run: (ctx) => ctx.write("") });
    const tool = new BashTool({ profile: "hardened", extensions: [{ name: "python", builtins: [python3] }] });
    tool.addBuiltin("deploy", () => "");
    tool.mount({ path: "/data", root: new FileSystem() });
    tool.mount({ path: "/repo", root: new FileSystem(), overlay: true });
    const description = tool.description();
    expect(description).toContain("Special to this shell: deploy, python3.");
    expect(description).not.toMatch(/Not in .*python3/);
    expect(description).toMatch(/\/data [^.]*read-only.*\/repo [^.]*overlay/);
    expect(description).toContain("5 s a call, 64 MiB of files and variables, 1000000 commands");
    expect(new BashTool({ cwd: "app" }).description()).toContain("folder is /home/user/app.");
    expect(new BashTool({ readonlyFilesystem: true }).description()).toContain("Every file is read-only.");
  });

  test("denies a network that the host has not given", () => {
    expect(new BashTool().description()).toContain("There is no network.");
    const extensions = [{ name: "ssh", builtins: [{ name: "ssh", summary: "log in", *main() {} }] }];
    expect(new BashTool({ extensions }).description()).toContain("There is no HTTP. `ssh --help` lists");
  });

  test("tells nothing of the host's paths or variables", () => {
    const tool = new BashTool({ env: { KEY: "s3cret" }, mounts: [{ path: "/tests", root: import.meta.dirname }] });
    expect(tool.help()).toContain("/tests");
    expect(tool.help()).not.toContain(import.meta.dirname);
    expect(tool.help()).not.toContain("s3cret");
  });
});

describe("input", () => {
  test.each([
    ["ls", "expected a JSON object"],
    [{}, '"commands" is missing'],
    [{ command: "ls" }, 'unknown field "command"; the fields are "commands"'],
    [{ commands: ["ls"] }, "must be one string"],
    [{ commands: "ls", timeout_ms: "5" }, '"timeout_ms" must be a whole number'],
    [{ commands: "ls", timeout_ms: 0 }, '"timeout_ms" must be a whole number'],
  ])("%j is answered", async (input, fault) => {
    expect(await new BashTool().invoke(input)).toMatchObject({ exit_code: 2, error: expect.stringContaining(fault) });
  });

  test("timeout_ms shortens the deadline, and cannot lengthen it", async () => {
    const tool = new BashTool({ timeoutMs: 200 });
    const stop = (timeout_ms) => tool.invoke({ commands: "sleep 5", timeout_ms });
    expect(await stop(20)).toEqual({ stdout: "", stderr: "", exit_code: 124, error: "timed out after 20 ms" });
    expect((await stop(60_000)).error).toBe("timed out after 200 ms");
    expect((await stop(null)).error).toBe("timed out after 200 ms");
  });
});

describe("output", () => {
  test("is cut in the middle, and the note's advice shows what is missing", async () => {
    const { stdout } = await run("seq 100000");
    expect(stdout.length).toBeLessThanOrEqual(100_000);
    const [, head, count, filter, tail] = /^(.*)\n\[\.\.\. (\d+) characters.* or (sed.*) \.\.\.\]\n(.*)$/s.exec(stdout);
    const whole = new Bash().executeSync("seq 100000").stdout;
    const missing = whole.slice(head.length, -tail.length);
    expect(head + missing + tail).toBe(whole);
    expect(missing.length).toBe(Number(count));
    expect(new Bash().executeSync(`seq 100000 | ${filter}`).stdout).toContain(missing);
  });

  test("stays within the limit, in whole characters, and neither stream crowds out the other", async () => {
    const count = fc.integer({ min: 1, max: 400 });
    const property = fc.property(count, count, fc.integer({ min: 500, max: 900 }), async (out, err, limit) => {
      const files = { out: "é日😀".repeat(out), err: "😀".repeat(err) };
      const { stdout, stderr } = await run("cat out; cat err >&2", { files, maxOutputLength: limit });
      expect(stdout.length + stderr.length).toBeLessThanOrEqual(limit);
      expect(stdout + stderr).not.toMatch(/\p{Surrogate}/u);
      expect(stdout).toMatch(/^é.*😀$/su);
      expect(stderr).toMatch(/😀$/u);
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test("says when the sandbox itself discarded some", async () => {
    const { stdout } = await run("echo éééé", { maxOutputBytes: 7 });
    expect(stdout).toBe("ééé\ufffd\n[the sandbox kept only the first 7 bytes of this output]");
  });

  test("is described if it is binary, and shown if it is only in another encoding", async () => {
    expect((await run("printf '\\0\\xff'")).stdout).toMatch(/^\[binary output, 2 bytes, not shown/);
    expect((await run("head -c 999 /dev/urandom | tr '\\0' x", { seed: 1 })).stdout).toMatch(/^\[binary output, 999/);
    expect((await run("printf 'caf\\xe9\\n'")).stdout).toBe(
      "caf\ufffd\n[bytes that are not UTF-8 are shown as \ufffd]",
    );
    expect((await run("printf '\ufffd'")).stdout).toBe("\ufffd");
  });

  test.each([
    ["echo hi", "hi\n"],
    [":", "[no output]"],
    ["printf a; echo b >&2; exit 3", "a\n[stderr]\nb\n[exit code 3]"],
  ])("as text: %s", async (commands, text) => {
    expect(formatOutput(await run(commands))).toBe(text);
  });
});

describe("the model APIs", () => {
  const input = { commands: "echo é日本😀" };
  const text = "é日本😀\n";

  test("OpenAI's Chat Completions", async () => {
    const { definition, handler } = openAiTool(new BashTool());
    expect(definition).toMatchObject({ type: "function", function: { name: "bash", parameters: { type: "object" } } });
    const call = (name, json) => handler({ id: "1", function: { name, arguments: json } });
    expect(await call("bash", JSON.stringify(input))).toEqual({ role: "tool", tool_call_id: "1", content: text });
    expect((await call("bash", '{"commands": "ec')).content).toContain("the arguments are not JSON");
    expect((await call("other", JSON.stringify(input))).content).toContain('this is the tool "bash", not "other"');
  });

  test("OpenAI's Responses", async () => {
    const { definition, handler } = openAiResponsesTool(new BashTool());
    expect(definition).toMatchObject({ type: "function", name: "bash", strict: false });
    const answer = await handler({ call_id: "1", name: "bash", arguments: JSON.stringify(input) });
    expect(answer).toEqual({ type: "function_call_output", call_id: "1", output: text });
  });

  test("Anthropic's Messages", async () => {
    const { definition, handler } = anthropicTool(new BashTool());
    expect(definition).toMatchObject({ name: "bash", input_schema: { required: ["commands"] } });
    const use = { id: "1", name: "bash", input };
    expect(await handler(use)).toEqual({ type: "tool_result", tool_use_id: "1", content: text, is_error: false });
    expect(await handler(use, { signal: AbortSignal.abort() })).toMatchObject({ is_error: true });
  });
});
