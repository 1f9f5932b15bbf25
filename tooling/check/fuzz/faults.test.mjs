import { Bash, SystemError } from "@sandshell/bashkit";
import { MemoryBackend } from "@sandshell/bashkit-vfs";
import { describe, expect, test } from "vitest";

const OLD = "b\na\n".repeat(20_000);
const OTHER = "other\n";

/** What must hold however a job ends. `files` has what `/data/file`, `/data/other` and `/tmp/file` then hold. */
const JOBS = {
  "sed -i s/a/c/ file": ({ file }) => [OLD, OLD.replaceAll("a", "c")].includes(file),
  "mv file other": ({ file, other }) => (file === OLD && other === OTHER) || (file === undefined && other === OLD),
  "mv file /tmp/file": ({ file, outside }) => file === OLD || outside === OLD,
  "mv /tmp/file other": ({ other, outside }) => other === OLD || (other === OTHER && outside === OLD),
  "sort -o other file": ({ file }) => file === OLD,
  "tar -C /tmp -c file | tar -x": ({ other, outside }) => other === OTHER && outside === OLD,
};

/** A session on a store whose calls, once `arm` is called, are counted and shown to `interfere` first. */
function rig(script) {
  const store = new MemoryBackend();
  let interfere = () => {};
  let calls = 0;
  const root = new Proxy(store, {
    get(target, name) {
      if (typeof target[name] !== "function") return target[name];
      return (...args) => (name === "close" ? undefined : interfere(++calls, name)) ?? target[name](...args);
    },
  });
  const bash = new Bash({ cwd: "/data", mounts: [{ path: "/data", root, writable: true }] });
  bash.writeFile("/data/file", OLD);
  bash.writeFile("/data/other", OTHER);
  bash.writeFile("/tmp/file", script === "mv file /tmp/file" ? OTHER : OLD);
  const read = (path) => (bash.exists(path) ? bash.readFile(path) : undefined);
  return async (fault, options) => {
    [calls, interfere] = [0, fault];
    const result = await bash.execute(script, options);
    const callsMade = calls;
    interfere = () => {};
    expect((await bash.execute("echo usable")).stdout).toBe("usable\n");
    const files = { file: read("/data/file"), other: read("/data/other"), outside: read("/tmp/file") };
    return { result, callsMade, files };
  };
}

const fail = (error) => {
  throw error;
};
const FAULTS = {
  "fails once": (moment) => (call) => (call === moment ? fail(new Error("secret")) : undefined),
  "fails from then on": (moment) => (call) => (call >= moment ? Promise.reject(new SystemError("EIO")) : undefined),
  "fills up": (moment) => (call, method) =>
    call >= moment && ["write", "create", "clone"].includes(method) ? fail(new SystemError("ENOSPC")) : undefined,
  "hangs until the call is cancelled": (moment, cancel) => (call) =>
    call === moment ? new Promise(cancel) : undefined,
  "goes on while the call is cancelled": (moment, cancel) => (call) => (call === moment ? cancel() : undefined),
};

describe.each(Object.entries(JOBS))("%s", (script, isWhole) => {
  test.each(Object.entries(FAULTS))("loses nothing if, at any of its calls, the backend %s", async (_, faultAt) => {
    const clean = await rig(script)(() => {});
    expect(clean.result.exitCode).toBe(0);
    for (let moment = 1; moment <= clean.callsMade; moment++) {
      const stopper = new AbortController();
      const fault = faultAt(moment, () => stopper.abort());
      const { result, files } = await rig(script)(fault, { signal: stopper.signal });
      const where = `call ${moment}: ${result.stderr}`;
      expect(isWhole(files), where).toBe(true);
      expect(result.stderr).not.toMatch(/secret|internal error/);
      if (result.success) expect(JSON.stringify(files) === JSON.stringify(clean.files), where).toBe(true);
      else expect(result.stderr, where).not.toBe("");
    }
  });
});

test.each(["sed -i s/a/cc/ file", "sort -o file file file", "tar -c file | tar -x --transform s/file/copy/"])(
  "%s says that maxMemory is used up, and spares what the real tool would",
  (script) => {
    const bash = new Bash({ maxMemory: 2e6, files: { file: OLD } });
    bash.executeSync("while printf %10000s >> filler; do :; done");
    const { success, stderr } = bash.executeSync(script);
    expect([success, stderr]).toEqual([false, expect.stringMatching(/maxMemory|No space/)]);
    // GNU sort too truncates its output before it writes.
    if (!script.startsWith("sort")) expect(bash.readFile("file") === OLD).toBe(true);
    expect(bash.executeSync("rm filler; echo usable > note; cat note").stdout).toBe("usable\n");
  },
);
