import { expect, test } from "vitest";

/** Every property of the global object, and of each global and its prototype. */
function describeGlobals() {
  const owners = Object.entries(Object.getOwnPropertyDescriptors(globalThis))
    .filter(([name, { value }]) => /^[A-Z]/.test(name) && Object(value) === value)
    .flatMap(([name, { value }]) => [
      [name, value],
      [`${name}.prototype`, value.prototype ?? {}],
    ]);
  const properties = owners.flatMap(([owner, object]) =>
    Reflect.ownKeys(object).map((key) => [
      `${owner}.${String(key)}`,
      Object.getOwnPropertyDescriptor(object, key).value,
    ]),
  );
  return new Map([...properties, ["names", Object.keys(globalThis).join()], ["env", JSON.stringify(process.env)]]);
}

const before = describeGlobals();
const { Bash } = await import("@sandshell/bashkit");
const { COMMANDS } = await import("./sweep.mjs");

/** Each prints NAME, by way of some table of names. */
const USES = [
  "NAME=NAME; echo $NAME",
  "echo ${NAME-NAME}",
  "export NAME=NAME; bash -c 'printenv NAME'",
  "env NAME=NAME envsubst <<< '$NAME'",
  "declare -A m=([NAME]=1); echo ${!m[@]}",
  "declare -A m; echo ${m[NAME]-NAME}",
  "((NAME == 0 && ++NAME == 1)) && echo NAME",
  "NAME() { echo $FUNCNAME; }; NAME",
  "type -t NAME || echo NAME",
  "shopt -s expand_aliases; alias NAME='echo NAME'\nNAME",
  "mkdir NAME; echo NAME > NAME/NAME; cat */*",
  "touch NAME; tar czf a.tgz NAME; rm NAME; tar xvf a.tgz",
  "awk 'BEGIN { a[\"NAME\"]; for (k in a) print k }'",
  'awk \'BEGIN { if (!("NAME" in a) && NAME == "") print "NAME" }\'',
  "awk 'function NAME(x) { return x } BEGIN { print NAME(\"NAME\") }'",
  "echo NAME | sed 'b NAME; d; :NAME'",
  "echo NAME NAME | tsort",
  "jq -rn --arg NAME NAME '{NAME: $NAME} | .NAME'",
  "echo '{\"NAME\": {\"polluted\": 1}}' | jq -r '{} * . | keys[]'",
];

const NAMES = ["__proto__", "constructor", "toString"];

test.for(USES)("a name of JavaScript's is ordinary data in: %s", async (use) => {
  for (const name of NAMES) {
    const result = await new Bash().execute(use.replaceAll("NAME", name).replace(`FUNC${name}`, "FUNCNAME"));
    expect(result).toMatchObject({ stdout: `${name}\n`, stderr: "" });
  }
});

test.for(COMMANDS)("$name takes a name of JavaScript's as it takes any other", ({ name, options = {} }) => {
  const letters = Object.values(options).flatMap(({ short, value }) => (short && value ? [short[0]] : []));
  const forms = ["@", "@ @", "--@", "-o @", "@=@", ...letters.map((letter) => `-${letter} @`)];
  const outcome = (form, word) => {
    const bash = new Bash({ timeoutMs: 50, maxOutputBytes: 100 });
    const { exitCode, error } = bash.executeSync(`'${name}' ${form.replaceAll("@", word)}`, { stdin: "a\n" });
    return { form, exitCode, error };
  };
  for (const form of forms) {
    expect.soft(outcome(form, "__proto__")).toEqual(outcome(form, "__prota__"));
    expect.soft(outcome(form, "constructor")).toEqual(outcome(form, "constructar"));
  }
});

test("the host's own objects take them as data too", () => {
  const bash = new Bash({ env: JSON.parse('{"__proto__": "a"}'), files: JSON.parse('{"__proto__": "b"}') });
  expect(bash.executeSync("echo $__proto__ $(< __proto__)").stdout).toBe("a b\n");
  expect(Object.hasOwn(bash.shellState().variables, "__proto__")).toBe(true);
});

test("a script sees nothing of the host, or of another session", () => {
  new Bash().executeSync("export secret=1; echo 1 > /tmp/secret");
  const script = `env | cut -d= -f1 | sort | xargs; ls /tmp; test -e '${import.meta.filename}' || echo hidden`;
  expect(new Bash().executeSync(script).stdout).toBe("HOME PATH PWD SHLVL USER _\nhidden\n");
});

test("after all that, no global of the host's has changed", () => {
  const after = describeGlobals();
  const globals = new Set([...before.keys()].map((key) => key.split(".")[0]));
  // Node makes some globals at their first use.
  const changed = [...after].filter(
    ([key, value]) => globals.has(key.split(".")[0]) && !Object.is(before.get(key), value),
  );
  expect(changed).toEqual([]);
});
