import { Bash } from "@sandshell/bashkit";
import { expect, test } from "vitest";
import { RUNAWAYS } from "./runaways.mjs";

test.for(RUNAWAYS)("$limit stops $name", async ({ script, limit }) => {
  const isTimed = limit === "timeoutMs";
  for (const driver of ["execute", "executeSync"]) {
    const bash = new Bash({ maxMemory: 16 << 20, maxOutputBytes: 4096 });
    const { error, exitCode, stderr } = await bash[driver](`kept=yes; ${script}`, isTimed ? { timeoutMs: 100 } : {});
    expect(error).toContain(`${limit} raises`);
    expect(stderr).toContain(error);
    expect(exitCode).toBe(isTimed ? 124 : 125);
    expect((await bash[driver]("echo $kept | cat")).stdout).toBe("yes\n");
  }
});

test("a stop at any command leaves no local, binding or redirection behind", () => {
  const script =
    "f() { local x=local; y=bound eval 'g $(echo a | cat)' 3< /dev/null; }; g() { for i in 1 2; do :; done; }; f; f";
  for (let maxCommands = 5; maxCommands < 16; maxCommands++) {
    const bash = new Bash({ maxCommands, env: { x: "global" } });
    expect(bash.executeSync(script).error).toContain("maxCommands");
    expect(bash.executeSync('local z || echo "$x [$y] [$FUNCNAME]"').stdout).toBe("global [] []\n");
  }
});

test("aliases and the folder stack count from call to call", () => {
  for (const keep of ["alias a$((n++))=$big", "pushd -n $big > /dev/null"]) {
    const bash = new Bash({ maxMemory: 1 << 20, env: { big: "a".repeat(50_000) } });
    const errors = Array.from({ length: 30 }, () => bash.executeSync(keep).error);
    expect(errors[0]).toBeUndefined();
    expect(errors.at(-1)).toContain("maxMemory");
  }
});

test("what is given back can be used again", () => {
  const turn =
    'set -- "$big"; trap "#$big" USR1; alias a=$big; eval "f() { :; } #$big"; cat <<< $big | wc -c; : & x=$big; wait';
  const bash = new Bash({ maxMemory: 1 << 20, env: { big: "a".repeat(50_000) } });
  expect(bash.executeSync(`for i in {1..200}; do ${turn}; done`).stdout).toBe("50001\n".repeat(200));
});

test.for([
  ["s=\\'; while :; do s=${s@Q}; done", "escapes"],
  ["s=$(printf %9000000s)", "one value or line"],
  ["s=$(printf '\\\\u%.0s' {1..50000}); : \"${s@P}\"", "without a pause"],
  ["s=$(printf '{a,b}%.0s' {1..70000}); eval \": $s\"", "brace expansion"],
])("what could not pause is refused: %s", ([script, message]) => {
  expect(new Bash({ profile: "hardened" }).executeSync(script).error).toContain(message);
});
