// QuickJS links and runs ES modules itself, and asks here for their names and their code.

import { EvalFlag } from "../../engine/contract.ts";
import { engine } from "../host.ts";
import { path } from "../library/path.ts";
import { pathToFileURL } from "../library/url.ts";
import { expectModuleRejection } from "../rejections.ts";
import { builtinModule } from "./builtins.ts";
import { createRequire } from "./commonjs.ts";
import { forgetSource, resolve, sourceAt } from "./resolve.ts";

const REQUIRE = 'globalThis.process.getBuiltinModule("module").createRequire';
const FAILED = "failed:";

const { stringify } = JSON;
const failures: unknown[] = [];
/** A query makes another module of the same file. */
const withQuery = new Map<string, string>();

/** What the command line runs. `code` is for a module that is in no file. */
export const entry: { name?: string; code?: string; hasTypes?: boolean } = {};

let isChecking = false;

/** Throws if the syntax is wrong. QuickJS would load the imports too, so meanwhile each is an empty module. */
export function checkModule(name: string, code: string): void {
  isChecking = true;
  try {
    engine.evaluate(code, name, EvalFlag.module | EvalFlag.compileOnly);
  } finally {
    isChecking = false;
  }
}

export function resolveImport(importer: string, specifier: string): string {
  if (isChecking) return "empty:";
  expectModuleRejection();
  if (specifier === entry.name) return specifier;
  try {
    const parent = path.resolve(withQuery.get(importer) ?? importer);
    const [, bare = specifier, query = ""] = /^((?:[./]|file:)[^?#]*)([?#].*)$/s.exec(specifier) ?? [];
    const file = resolve(bare, parent, "import", (parent === entry.name && entry.hasTypes) || undefined);
    if (query) withQuery.set(file + query, file);
    return file + query;
  } catch (thrown) {
    return FAILED + (failures.push(thrown) - 1);
  }
}

export function loadImport(key: string): string {
  const name = withQuery.get(key) ?? key;
  if (isChecking) return "";
  if (name.startsWith(FAILED)) throw failures[Number(name.slice(FAILED.length))];
  if (name === entry.name && entry.code !== undefined) return withMeta(name, entry.code);
  if (name.startsWith("node:")) return facade(name, builtinModule(name));
  const source = name.endsWith(".json") ? undefined : sourceAt(name);
  if (source?.format === "module") {
    forgetSource(name);
    return withMeta(name, source.code);
  }
  const exports = createRequire(name)(name);
  return source ? `${facade(name, exports)} export { all as "module.exports" };` : facade(name, {});
}

/** A module that exports what `require` gives: whole as its default, and each property by name. */
function facade(name: string, exports: unknown): string {
  const names = Object.keys(Object(exports)).filter((key) => /^[A-Za-z_$][\w$]*$/.test(key) && key !== "default");
  const each = names.map((key) => `const _${key} = all.${key}; export { _${key} as ${key} };`);
  return `const all = ${REQUIRE}("/")(${stringify(name)}); export default all; ${each.join("")}`;
}

function withMeta(name: string, code: string): string {
  if (!code.includes("import.meta")) return code;
  const meta = {
    dirname: path.dirname(name),
    filename: name,
    url: pathToFileURL(name).href,
    main: name === entry.name,
  };
  const found = `${REQUIRE}(${stringify(name)}).resolve(name)`;
  const resolver = `(name) => new globalThis.URL(/^[./]/.test(name) ? name : ${found}, import.meta.url).href`;
  return `globalThis.Object.assign(import.meta, ${stringify(meta)}, { resolve: ${resolver} }); ${code}`;
}
