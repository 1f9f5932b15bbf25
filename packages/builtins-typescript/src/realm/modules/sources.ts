// From a file's text to something that can run.
import { EvalFlag } from "../../engine/contract.ts";
import { engine, host } from "../host.ts";

export type Format = "commonjs" | "module";
export type Wrapper = (this: unknown, ...locals: unknown[]) => void;
export type Source =
  { readonly format: "commonjs"; readonly run: Wrapper } | { readonly format: "module"; readonly code: string };

const texts = new Map<string, string>();

/** As it was written, for quoting in a report. */
export const sourceOf = (name: string): string | undefined => texts.get(name);

export const isTypeScript = (path: string): boolean => /\.[cm]?ts$/.test(path);

/** Plain JavaScript with the same lines. */
export function prepare(name: string, text: string, hasTypes: boolean): string {
  texts.set(name, text);
  const code = text.replace(/^\ufeff/, "").replace(/^#!/, "//");
  return (hasTypes ? stripTypes(name, code) : code).replaceAll("\0", "\\x00");
}

function stripTypes(name: string, code: string): string {
  try {
    return host.stripTypes(code);
  } catch (thrown) {
    const [, message = (thrown as Error).message, place] =
      /^(.*) \((\d+:\d+)\)$/s.exec((thrown as Error).message) ?? [];
    const stack = `SyntaxError: ${message}\n    at ${name}${place ? `:${place}` : ""}`;
    throw Object.assign(new SyntaxError(message), { stack });
  }
}

/** As in Node, code of no stated format is a module if it does not compile as CommonJS. That gives undefined. */
export function unlessModule<T>(code: string, format: Format | undefined, compile: () => T): T | undefined {
  if (format === "module") return undefined;
  try {
    return compile();
  } catch (thrown) {
    if (!(thrown instanceof SyntaxError) || !/\b(import|export|await)\b/.test(code)) throw thrown;
    if (format === undefined) return undefined;
    thrown.stack += "\n(This is CommonJS, which has no import or export statements and no top-level await.)";
    throw thrown;
  }
}

export function compile(name: string, code: string, format: Format | undefined): Source {
  const wrapped = `(function (exports, require, module, __filename, __dirname) {${code}\n})`;
  const run = unlessModule(code, format, () => engine.evaluate(wrapped, name, EvalFlag.script) as Wrapper);
  return run ? { format: "commonjs", run } : { format: "module", code };
}
