import { typescript } from "@sandshell/bashkit-builtins-typescript";
import { Bash } from "@sandshell/bashkit-core";

export const session = (options = {}, settings = {}) => new Bash({ ...options, extensions: [typescript(settings)] });

export const node = (code, options?, settings?) => session(options, settings).execute('node -e "$1"', { args: [code] });

/** Code that prints what each expression gives, or the message of what it throws. */
export const attempts = (...expressions) =>
  expressions.map((it) => `try { console.log(${it}) } catch (error) { console.log(error.message) }`).join("\n");
