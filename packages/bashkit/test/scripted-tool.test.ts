import { describe, expect, test } from "vitest";
import { ScriptedTool } from "../src/index.ts";

const SCHEMA = {
  type: "object",
  properties: {
    user_id: { type: "integer", minimum: 1, description: "Whose orders" },
    zip: { type: "string", pattern: "^\\d{5}$" },
    name: { type: "string", maxLength: 2, pattern: "^[\\u00e0-\\u{1f600}]+$" },
    slow: { type: "string", pattern: "^(a+)+$" },
    ratio: { anyOf: [{ type: "number", multipleOf: 0.1 }, { type: "null" }] },
    open: { type: "boolean" },
    sort: { enum: ["new", "old"] },
    ids: { type: "array", items: { type: "integer" }, uniqueItems: true },
    to: { $ref: "#/$defs/address" },
  },
  $defs: { address: { type: "object", properties: { city: { type: "string" } }, required: ["city"] } },
};

function shop(options) {
  const tool = new ScriptedTool({ name: "shop", ...options });
  tool.addTool("orders", "List a user's orders", (params) => params, SCHEMA);
  tool.addTool("shout", "Raise the input's voice", (_, stdin) => `${stdin?.toUpperCase()}`);
  tool.addTool("later", "Echo the flags, slowly", async (params) => params);
  tool.addTool("broken", "Always fail", () => Promise.reject(new Error("password hunter2")));
  return tool;
}

describe("flags", () => {
  test.each([
    ["--user_id 7", { user_id: 7 }],
    ["--user-id=07", { user_id: 7 }],
    ["--zip 01234 --name é😀", { zip: "01234", name: "é😀" }],
    ["--ratio -.3", { ratio: -0.3 }],
    ["--ratio null", { ratio: null }],
    ["--open --sort old", { open: true, sort: "old" }],
    ["--open false", { open: false }],
    ["--no-open", { open: false }],
    ["--ids 1", { ids: [1] }],
    ["--ids 1 --ids '[2,3]'", { ids: [1, 2, 3] }],
    [`--to '{"city":"Kraków"}'`, { to: { city: "Kraków" } }],
  ])("%s is typed", (flags, params) => {
    expect(JSON.parse(shop().executeSyncOrThrow(`orders ${flags}`).stdout)).toEqual(params);
  });

  test.each([
    ["--user_id é", '--user_id must be of type integer, not "é"'],
    ["--user_id 1.5", "--user_id must be of type integer, not 1.5"],
    ["--user_id 0", "--user_id must be at least 1"],
    ["--user_id 9007199254740993", "--user_id holds a number too large"],
    ["--user_id", "--user_id needs a value"],
    ["--user_id 1 --user_id 2", "--user_id is given twice"],
    ["--zip $'01234\\n'", "--zip must match"],
    [`--slow ${"a".repeat(60)}b`, "--slow must match"],
    ["--name ééé", "--name must have at most 2 characters"],
    ["--ratio .25", "--ratio must be a multiple of 0.1, or"],
    ["--sort best", '--sort must be one of "new", "old", not "best"'],
    ["--ids 1 --ids x", "--ids[1] must be of type integer"],
    ["--ids 1 --ids 1", "--ids must not repeat an item"],
    ["--to {}", "--to.city is required"],
    ["--to '{city}'", "--to is not valid JSON"],
    ["--nope 1", "unknown flag '--nope'"],
    ["7", "unexpected argument '7'"],
  ])("%s is refused", (flags, message) => {
    const { stdout, stderr, exitCode } = shop().executeSync(`orders ${flags}`);
    expect([stdout, exitCode]).toEqual(["", 1]);
    expect(stderr).toContain(`orders: ${message}`);
    expect(stderr).toContain("orders --help");
  });

  test("may be required, or have a default", () => {
    const tool = new ScriptedTool({ name: "t" });
    tool.addTool("page", "", (params) => params, { properties: { n: {}, size: { default: 9 } }, required: ["n"] });
    expect(tool.executeSync("page").stderr).toContain("--n is required");
    expect(tool.executeSync("page --n 1").stdout).toBe('{"n":"1","size":9}\n');
  });

  test("are all strings without a schema, whatever their names", async () => {
    const { stdout } = await shop().execute("later --a 1 --__proto__ x --b");
    expect(stdout).toBe('{"a":"1","__proto__":"x","b":true}\n');
  });
});

describe("a script", () => {
  test("loops over a tool, which leaves the loop its input", async () => {
    const script = "seq 3 | while read id; do later --id $id; done | jq -r .id | paste -sd+ | shout";
    expect((await shop().execute(script)).stdout).toBe("1+2+3\n");
    expect(shop().executeSync("shout; echo é | shout").stdout).toBe("undefinedÉ\n");
  });

  test("starts clean, but for env()", async () => {
    const tool = shop();
    tool.env("REGION", "eu");
    await tool.execute("x=1; REGION=us; touch f");
    expect((await tool.invoke({ commands: "echo $x$REGION; ls" })).stdout).toBe("eu\n");
  });

  test("runs beside another, each with its own context", async () => {
    const tool = new ScriptedTool({ name: "t" });
    const waiting = [];
    tool.addTool("meet", "", async (_params, _stdin, { context }) => {
      await new Promise((resolve) => waiting.push(resolve) === 2 && waiting.map((wake) => wake()));
      return context;
    });
    const outputs = await Promise.all(["a", "b"].map((context) => tool.invoke({ commands: "meet" }, { context })));
    expect(outputs.map(({ stdout }) => stdout)).toEqual(["a", "b"]);
  });

  test("sees a callback's error only if the host says so", async () => {
    const errors = [];
    const hidden = await shop({ onError: (error) => errors.push(error.message) }).execute("broken");
    expect([hidden.stderr, hidden.exitCode, errors]).toEqual(["broken: failed in the host\n", 1, ["password hunter2"]]);
    expect((await shop({ exposeErrors: true }).execute("broken")).stderr).toBe("broken: password hunter2\n");
  });

  test("finds the tools", () => {
    const stdout = (script) => shop().executeSyncOrThrow(script).stdout;
    expect(stdout("help | cut -f1 | xargs")).toBe("orders shout later broken\n");
    expect(stdout("discover USER order")).toBe("orders\tList a user's orders\n");
    expect(stdout("help --json orders | jq -r '.[0].schema.properties.zip.type'")).toBe("string\n");
    expect(stdout("orders --help")).toMatch(/^Usage: orders \[--user_id INTEGER\].*--user_id INTEGER +Whose orders/s);
    expect(stdout("help orders")).toBe(stdout("orders --help"));
    expect(shop().executeSync("discover unicorns").exitCode).toBe(1);
  });
});

describe("the host", () => {
  test("gets descriptions that list every tool", () => {
    const tool = shop({ shortDescription: "Our shop." });
    expect(tool.toolCount()).toBe(4);
    expect(tool.definition()).toMatchObject({ name: "shop", description: tool.description() });
    for (const text of [tool.description(), tool.systemPrompt(), tool.help()])
      expect(text).toMatch(/Our shop\..*\[--sort new\|old\].*List a user's orders.*shout/s);
  });

  test.each([
    ["two words", {}, "cannot be a tool's name"],
    ["export", {}, "cannot be a tool's name"],
    ["a", { properties: { x: { contains: {} } } }, '"contains" is not supported'],
    ["a", { $ref: "#/nope" }, "leads to nothing"],
    ["a", { properties: { x: { pattern: "(" } } }, "the pattern ("],
  ])("cannot add %s with %j", (name, schema, message) => {
    expect(() => shop().addTool(name, "", () => "", schema)).toThrow(message);
  });
});
