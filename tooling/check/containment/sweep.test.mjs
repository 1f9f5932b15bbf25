import { Bash } from "@sandshell/bashkit";
import { expect, test } from "vitest";
import { COMMANDS, scriptsFor, setUp } from "./sweep.mjs";

const faults = [];
const prepared = new Bash({ maxMemory: 4 << 20, maxOutputBytes: 4096, seed: 1, onError: (e) => faults.push(e) });
prepared.executeSyncOrThrow(setUp(20_000));

const NAMED_LIMIT = /(timeoutMs|max[A-Z]\w+) raises|^deadlock/;
const LEAKED_INTERNALS = /TypeError|RangeError|\[object |\bundefined\b(?! )|\.[jt]s:\d+/;

test.for(COMMANDS)("$name ends cleanly on hostile numbers, input and operands", async (command) => {
  for (const script of Object.values(scriptsFor(command)).flat()) {
    const bash = prepared.fork();
    const { error, stderr } = await bash.execute(script, { timeoutMs: 10 });
    expect.soft(faults.splice(0), script).toEqual([]);
    expect.soft(stderr, script).not.toMatch(LEAKED_INTERNALS);
    if (error) expect.soft(error, script).toMatch(NAMED_LIMIT);
    expect.soft((await bash.execute("/bin/echo usable")).stdout, script).toBe("usable\n");
  }
});
