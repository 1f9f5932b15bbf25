// The ways to run a script on a new session. Every spec case must give the same outcome in each, on every runtime.
import { Bash } from "@sandshell/bashkit";
import { MemoryBackend } from "@sandshell/bashkit-vfs";

const env = { LC_ALL: "C.UTF-8", TZ: "UTC" };

/** Options for a test's call, so that the outcome does not depend on how busy the machine is. */
export const UNHURRIED = { timeoutMs: 150_000 };

export const driversWith = (extensions) => ({
  execute: (script, options) => new Bash({ env, extensions }).execute(script, options),
  executeSync: (script, options) => new Bash({ env, extensions }).executeSync(script, options),
  promisedFiles: (script, options) =>
    new Bash({ env, extensions, fs: promising(new MemoryBackend()) }).execute(script, options),
});

/** Makes every result and every throw arrive as a promise, as those of a database would. */
function promising(backend) {
  return new Proxy(backend, {
    get(target, name) {
      const member = target[name];
      return typeof member === "function" ? async (...args) => member.apply(target, args) : member;
    },
  });
}
