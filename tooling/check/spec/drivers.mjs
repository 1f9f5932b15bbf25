import { Bash } from "@sandshell/bashkit";
import { python } from "@sandshell/bashkit-builtins-python";
import { typescript } from "@sandshell/bashkit-builtins-typescript";
import { MemoryBackend } from "@sandshell/bashkit-vfs";

const env = { LC_ALL: "C.UTF-8", TZ: "UTC" };

/** The folders of spec-cases/ that need an extension: `{ extension, asyncOnly }`, where the latter refuses `executeSync`. */
const OPT_IN = {
  python: { extension: python(), asyncOnly: true },
  node: { extension: typescript(), asyncOnly: true },
};

const driversWith = (extensions) => ({
  execute: (script, options) => new Bash({ env, extensions }).execute(script, options),
  executeSync: (script, options) => new Bash({ env, extensions }).executeSync(script, options),
  promisedFiles: (script, options) =>
    new Bash({ env, extensions, fs: promising(new MemoryBackend()) }).execute(script, options),
});

/** The ways to run a script on a new session. Every spec case must give the same outcome in each. */
export const drivers = driversWith([]);

/** The same for the cases of one file, by its path from the repository's root. */
export function driversFor(label) {
  const optIn = OPT_IN[label.split("/")[1]];
  if (!optIn) return drivers;
  const { executeSync, ...asynchronous } = driversWith([optIn.extension]);
  return optIn.asyncOnly ? asynchronous : { ...asynchronous, executeSync };
}

/** Makes every result and every throw arrive as a promise, as those of a database would. */
function promising(backend) {
  return new Proxy(backend, {
    get(target, name) {
      const member = target[name];
      return typeof member === "function" ? async (...args) => member.apply(target, args) : member;
    },
  });
}
