import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { Bash, bufferedCommand, builtin } from "@sandshell/bashkit";
import { describe, expect, test } from "vitest";

const copy = async (ctx) => {
  for await (const bytes of ctx.stdin) await ctx.stdout.write(bytes);
};
const never = () => new Promise(() => {});

describe("buffered commands", () => {
  test("see Unicode arguments, input, environment and folder", () => {
    const show = ({ name, argv, stdin, env, cwd }) => JSON.stringify([name, argv, stdin, env.V, cwd]);
    const bash = new Bash({ customBuiltins: { é: show }, cwd: "/日本" });
    expect(JSON.parse(bash.executeSync("echo 😀 | V=é é 日本").stdout)).toEqual(["é", ["日本"], "😀\n", "é", "/日本"]);
    expect(JSON.parse(bash.executeSync("é").stdout)[2]).toBeNull();
  });

  test("pass any byte both ways", async () => {
    const bash = new Bash({ customBuiltins: { same: async ({ stdinBytes }) => stdinBytes } });
    expect([...(await bash.execute("printf '\\0\\377' | same")).stdoutBytes]).toEqual([0, 255]);
  });

  test("may give a status and an error message", () => {
    const bash = new Bash({ customBuiltins: { no: () => ({ stdout: "out\n", stderr: "err\n", exitCode: 3 }) } });
    expect(bash.executeSync("no 2>&1; echo $?").stdout).toBe("out\nerr\n3\n");
  });

  test("leave input that they do not look at", () => {
    const bash = new Bash({ customBuiltins: { say: ({ argv }) => `${argv[0]},` } });
    const script = "seq 3 | while read -r n; do say $n; done; seq 2 > f; while read -r n; do say $n; done < f";
    expect(bash.executeSync(script).stdout).toBe("1,2,3,1,2,");
  });

  test("get all of an input that is larger than a pipe", () => {
    const bash = new Bash({ customBuiltins: { size: ({ stdin }) => `${stdin.length}` } });
    expect(bash.executeSync("head -c 1000000 /dev/zero | size").stdout).toBe("1000000");
  });

  test("fail without showing the script why, and tell the host", async () => {
    const errors = [];
    const secret = new Error("password is hunter2");
    const bash = new Bash({
      onError: (error) => errors.push(error),
      customBuiltins: { late: () => Promise.reject(secret), odd: () => 5 },
    });
    const result = await bash.execute("late; echo $?; odd; echo $?");
    expect(result).toMatchObject({ stdout: "1\n1\n", stderr: "late: failed in the host\nodd: failed in the host\n" });
    expect(errors).toEqual([secret, expect.any(TypeError)]);
  });

  test("stop executeSync if they return a promise", () => {
    const bash = new Bash({ customBuiltins: { late: async () => "" } });
    expect(bash.executeSync("echo before; late")).toMatchObject({
      stdout: "before\n",
      exitCode: 125,
      error: expect.stringContaining("execute()"),
    });
    expect(bash.executeSync("echo ok").stdout).toBe("ok\n");
  });
});

describe("live commands", () => {
  test("stream through pipes and redirections", async () => {
    const bash = new Bash({ commands: { copy } });
    expect((await bash.execute("seq 20000 | copy | copy > f; tail -1 f")).stdout).toBe("20000\n");
  });

  test("end with 141 when their reader goes", async () => {
    const bash = new Bash({ commands: { copy } });
    expect((await bash.execute("yes | copy | head -1; echo ${PIPESTATUS[*]}")).stdout).toBe("y\n141 141 0\n");
  });

  test("read at most 4 KiB from a pipe at a time", async () => {
    const sizes = [];
    const measure = async ({ stdin }) => {
      for await (const bytes of stdin) sizes.push(bytes.length);
    };
    await new Bash({ commands: { measure } }).execute("head -c 100000 /dev/zero | measure");
    expect(Math.max(...sizes)).toBeLessThanOrEqual(4096);
  });

  test("keep the order of writes that they do not await", async () => {
    const chatter = ({ stdout, stderr }) => {
      void stdout.write("a");
      void stderr.write("b");
      void stdout.write("c");
      return { exitCode: 2 };
    };
    expect(await new Bash({ commands: { chatter } }).execute("chatter 2>&1")).toMatchObject({
      stdout: "abc",
      exitCode: 2,
    });
  });

  test("can wrap one of ours", async () => {
    const seen = [];
    const sort = (ctx) => {
      seen.push(ctx.argv);
      return ctx.runOriginal([...ctx.argv, "-r"]);
    };
    const bash = new Bash({ commands: { sort } });
    expect((await bash.execute("seq 3 | sort -n")).stdout).toBe("3\n2\n1\n");
    expect(seen).toEqual([["-n"]]);
    bash.removeBuiltin("sort");
    expect((await bash.execute("seq 2 | sort -n")).stdout).toBe("1\n2\n");
  });

  test("lose their streams, files and context when they end", async () => {
    const kept = {};
    const bash = new Bash({
      commands: { keep: (ctx) => void Object.assign(kept, { ctx, fs: ctx.fs, context: ctx.context }) },
    });
    await bash.execute("keep", { context: "tenant" });
    expect(kept.context).toBe("tenant");
    expect(() => kept.ctx.context).toThrow("has ended");
    expect(() => kept.fs.ls()).toThrow("has ended");
    await expect(kept.ctx.stdout.write("x")).rejects.toThrow("has ended");
    await expect(kept.ctx.stdin.readChunk()).rejects.toThrow("has ended");
  });

  test.each([
    ["the deadline", "hang", 124, 200],
    ["timeout", "timeout 0.01 hang", 124],
    ["kill", "hang & sleep 0.01; kill $!; wait $!", 143],
  ])("are aborted by %s", async (_, script, exitCode, timeoutMs = 10_000) => {
    const signals = [];
    const hang = (ctx) => {
      signals.push(ctx.signal);
      return never();
    };
    expect(await new Bash({ commands: { hang }, timeoutMs }).execute(script)).toMatchObject({ exitCode });
    expect(signals[0].aborted).toBe(true);
  });

  test("keep the caller's async context, even behind another call", async () => {
    const request = new AsyncLocalStorage();
    const who = async ({ stdout }) => {
      await sleep(1);
      await stdout.write(request.getStore());
    };
    const bash = new Bash({ commands: { who } });
    const results = await Promise.all(
      ["a", "b"].map((name) => request.run(name, () => bash.execute("sleep 0.01; who"))),
    );
    expect(results.map(({ stdout }) => stdout)).toEqual(["a", "b"]);
  });

  test("get an error, not a deadlock, from their own session", async () => {
    const errors = [];
    const again = async () => {
      await sleep(1);
      await bash.execute("echo inner");
    };
    const bash = new Bash({ commands: { again }, onError: (error) => errors.push(error.message) });
    expect((await bash.execute("again")).exitCode).toBe(1);
    expect(errors).toEqual([expect.stringContaining("its own host command")]);
  });
});

test("commands are found in order: functions, special builtins, the host's, builtins, PATH, the resolver", () => {
  const host = ({ name }) => `host ${name}\n`;
  const bash = new Bash({
    customBuiltins: { f: host, eval: host, pwd: host, cat: host },
    commandResolver: {
      resolve: (name) => (name === "nope" ? undefined : bufferedCommand(name, () => `resolved ${name}\n`)),
    },
  });
  const { stdout, exitCode } = bash.executeSync(
    "f() { echo function; }; f; eval echo special; pwd; env cat; seq 1; other; nope",
  );
  expect(stdout).toBe("function\nspecial\nhost pwd\nhost cat\n1\nresolved other\n");
  expect(exitCode).toBe(127);
});

test("type and command -v know what the resolver supplies", () => {
  const resolve = (name) => (name === "api" ? bufferedCommand(name, () => "") : undefined);
  const { stdout } = new Bash({ commandResolver: { resolve } }).executeSync("command -v api nope; type -a api");
  expect(stdout).toBe("api\napi is a shell builtin\n");
});

test("a host's option table gives parsing and --help", () => {
  const bash = new Bash();
  const options = { loud: { short: "l", help: "shout" } };
  bash.addBuiltin(
    builtin({
      name: "greet",
      summary: "say hello",
      options,
      run: (ctx, args) => ctx.write(args.options.loud ? "HI" : "hi"),
    }),
  );
  expect(bash.executeSync("greet --lo").stdout).toBe("HI");
  expect(bash.executeSync("greet --help").stdout).toMatch(/-l, --loud +shout/);
  expect(bash.builtinNames()).toEqual(expect.arrayContaining(["greet", "cd", "grep"]));
});

describe("hooks", () => {
  test.each([
    "rm f",
    "/bin/rm f",
    "echo f | xargs rm",
    "find . -name f -exec rm {} +",
    "eval 'rm f'",
    "awk 'BEGIN { system(\"rm f\") }'",
    "env timeout 5 bash -c 'exec -a ls rm f'",
    "cp /usr/bin/rm x; ./x f",
  ])("beforeTool can refuse %s", async (script) => {
    const beforeTool = async ({ name }) => (name === "rm" ? { veto: "no deleting" } : undefined);
    const bash = new Bash({ files: { f: "" }, hooks: { beforeTool } });
    expect((await bash.execute(script)).stderr).toContain("rm: refused by the host: no deleting");
    expect(bash.exists("f")).toBe(true);
  });

  test("see each call and each command", () => {
    const events = [];
    const hooks = {
      beforeExec: ({ script }) => void events.push(script),
      beforeTool: ({ name, argv }) => void events.push([name, ...argv]),
      afterTool: ({ exitCode }) => events.push(exitCode),
      afterExec: ({ result }) => events.push(result.stdout),
    };
    new Bash({ hooks }).executeSync("x=é; echo $x; ls nope");
    expect(events).toEqual(["x=é; echo $x; ls nope", ["echo", "é"], 0, ["ls", "nope"], 2, "é\n"]);
  });

  test("a hook that throws refuses", () => {
    const beforeExec = () => JSON.parse("{");
    expect(new Bash({ hooks: { beforeExec } }).executeSync("echo hi")).toMatchObject({ stdout: "", exitCode: 126 });
  });
});

describe("host calls", () => {
  test("arrive as events", async () => {
    const execution = new Bash({ hostCalls: ["ask"] }).startExecution("echo 2 | ask double | cat; echo done");
    const call = await execution.nextEvent();
    expect(call).toMatchObject({ type: "hostCall", name: "ask", argv: ["double"], stdin: "2\n" });
    expect(() => execution.resume(call.id + 1, "")).toThrow("no host call");
    execution.resume(call.id, "4\n");
    expect(await execution.nextEvent()).toMatchObject({ type: "complete", result: { stdout: "4\ndone\n" } });
  });

  test("are under the deadline", async () => {
    const execution = new Bash({ hostCalls: ["ask"], timeoutMs: 50 }).startExecution("ask");
    const { id } = await execution.nextEvent();
    expect((await execution.nextEvent()).result.exitCode).toBe(124);
    expect(() => execution.resume(id, "")).toThrow("no host call");
  });

  test("fail at once under execute", async () => {
    expect(await new Bash({ hostCalls: ["ask"] }).execute("ask")).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining("startExecution"),
    });
  });
});
