// Node's rules for finding a module. From TypeScript, also those of its compiler: `./a` and `./a.js` find a.ts.
import { exports as exportedBy, imports as importedBy, type Package } from "resolve.exports";
import { codedError, unavailable } from "../errors.ts";
import { host } from "../host.ts";
import { readFileSync } from "../library/fs/contents.ts";
import { kindAt } from "../library/fs/stats.ts";
import { path } from "../library/path.ts";
import { fileURLToPath } from "../library/url.ts";
import { process } from "../lifetime.ts";
import { builtinName } from "./builtins.ts";
import { compile, type Format, isTypeScript, prepare, type Source } from "./sources.ts";

export type Loader = "require" | "import";
type Manifest = Package & {
  readonly type?: Format;
  readonly main?: string;
  readonly scripts?: Record<string, unknown>;
};

const EXTENSIONS = [".js", ".json", ".ts"];

const manifests = new Map<string, Manifest | undefined>();
/** Those that have been read to learn their format, and have yet to run. */
const sources = new Map<string, Source>();

/** Gives `node:NAME`, or the real path of a file. `parent` is the absolute path of the file that asks. */
export function resolve(specifier: string, parent: string, loader: Loader, isLenient = isTypeScript(parent)): string {
  const found = builtinName(specifier) ?? findFile(specifier, path.dirname(parent), loader, isLenient);
  if (found) return found.startsWith("node:") ? found : host.realPath(found);
  if (loader === "require") {
    const error = new Error(`Cannot find module '${specifier}'\nRequire stack:\n- ${parent}`);
    throw Object.assign(error, { code: "MODULE_NOT_FOUND", requireStack: [parent] });
  }
  const what = isPath(specifier) ? `module '${path.resolve(parent, "..", specifier)}'` : `package '${specifier}'`;
  throw codedError("ERR_MODULE_NOT_FOUND", `Cannot find ${what} imported from ${parent}`);
}

const isPath = (specifier: string): boolean => /^(\.\.?(\/|$)|\/)/.test(specifier);

function findFile(specifier: string, folder: string, loader: Loader, isLenient: boolean): string | undefined {
  const find = loader === "require" || isLenient ? guessFile : exactFile;
  const conditions = { require: loader === "require" };
  if (specifier.startsWith("file:")) return exactFile(fileURLToPath(specifier));
  if (/^[a-z]+:/.test(specifier)) throw unavailable(`The module '${specifier}'`);
  if (isPath(specifier)) return find(path.resolve(folder, specifier));
  if (specifier.startsWith("#")) {
    const scope = ancestors(folder).find(manifestIn);
    const [target] = (scope && importedBy(manifestIn(scope)!, specifier, conditions)) || [];
    return target && findFile(target, scope!, loader, isLenient);
  }
  const [, name = "", subpath = ""] = /^((?:@[^/]+\/)?[^/]*)(.*)$/s.exec(specifier)!;
  const shelves = ancestors(folder).map((above) => path.join(above, "node_modules"));
  if (loader === "require") shelves.push(...(process.env.NODE_PATH?.split(":").filter(Boolean) ?? []));
  for (const root of shelves.map((shelf) => path.resolve(shelf, name))) {
    const manifest = manifestIn(root);
    const [target] = (manifest?.exports && exportedBy(manifest, `.${subpath}`, conditions)) || [];
    const found = target ? exactFile(path.join(root, target)) : subpath ? find(root + subpath) : guessFile(root);
    if (found) return found;
  }
  return undefined;
}

function exactFile(file: string): string | undefined {
  return (kindAt(file) ?? "directory") === "directory" ? undefined : file;
}

export function guessFile(base: string): string | undefined {
  const withExtension = (stem: string): string | undefined =>
    [stem, ...EXTENSIONS.map((extension) => stem + extension), stem.replace(/\.([cm]?)js$/, ".$1ts")].find(exactFile);
  const within = (folder: string): string | undefined => withExtension(path.join(folder, "index"));
  const byManifest = (): string | undefined => {
    const main = manifestIn(base)?.main;
    return main ? (withExtension(path.join(base, main)) ?? within(path.join(base, main))) : undefined;
  };
  return withExtension(base) ?? byManifest() ?? within(base);
}

export const ancestors = (folder: string): string[] =>
  folder === "/" ? [folder] : [folder, ...ancestors(path.dirname(folder))];

export function manifestIn(folder: string): Manifest | undefined {
  const file = path.join(folder, "package.json");
  if (!manifests.has(file)) manifests.set(file, exactFile(file) ? (readJson(file) as Manifest) : undefined);
  return manifests.get(file);
}

export function readJson(file: string): unknown {
  const text = `${readFileSync(file, "utf8")}`.replace(/^\ufeff/, "");
  try {
    return JSON.parse(text);
  } catch (thrown) {
    throw new SyntaxError(`${file}: ${(thrown as Error).message}`);
  }
}

export function sourceAt(file: string, hasTypes = isTypeScript(file)): Source {
  if (/\.([jt]sx|node|wasm)$/.test(file)) throw unavailable(`Loading a ${path.extname(file)} file`);
  if (!sources.has(file))
    sources.set(file, compile(file, prepare(file, `${readFileSync(file, "utf8")}`, hasTypes), formatOf(file)));
  return sources.get(file)!;
}

/** So that a file is read again, if it leaves `require.cache` or is imported under another query. */
export const forgetSource = (file: string): void => void sources.delete(file);

function formatOf(file: string): Format | undefined {
  if (/\.m[jt]s$/.test(file)) return "module";
  if (/\.c[jt]s$/.test(file)) return "commonjs";
  const scope = ancestors(path.dirname(file)).find(manifestIn);
  const type = scope ? manifestIn(scope)!.type : undefined;
  // TypeScript is written with `import` even where it is compiled to CommonJS.
  return type === "commonjs" && isTypeScript(file) ? undefined : type;
}
