import { python } from "@sandshell/bashkit-builtins-python";
import { Bash } from "@sandshell/bashkit-core";

export const session = (options = {}, externalFunctions = {}) =>
  new Bash({ ...options, extensions: [python({ externalFunctions })] });

/** Runs a program on a new session. Its `sys.argv[1:]` is `args`. */
export const run = (code, { args = [], externalFunctions = {}, ...options } = {}) =>
  session(options, externalFunctions).execute('python3 -c "$@"', { args: [code, ...args] });
