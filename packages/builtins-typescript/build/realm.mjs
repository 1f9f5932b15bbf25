// Bundles src/realm, with the libraries that it stands on, into one script for QuickJS.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { join, resolve } from "node:path";
import { build } from "esbuild";

/** The modules whose every missing member should say that it is missing. */
const PARTIAL = `assert buffer child_process console crypto events fs fs/promises module os path perf_hooks process
  querystring readline readline/promises stream timers timers/promises tty url util util/types zlib`.split(/\s+/);

const ours = (file) => `require(${JSON.stringify(resolve("src/realm/library", file))})`;

/** What libraries import to stand in for Node, and we have ourselves. */
const STAND_INS = {
  "process/": "module.exports = globalThis.process",
  "abort-controller": "module.exports = globalThis",
  "util/": `module.exports = ${ours("inspect.ts")}`,
  "./internal/assert/assertion_error": `module.exports = ${ours("assertion-error.ts")}.AssertionError`,
};

/** What the extracted `inspect` lacks outside V8, and src/realm/library/internals.ts supplies. */
const INSPECT_PATCHES = {
  '["Atomics",': "[",
  "getPromiseDetails:()=>[g,void 0]": "getPromiseDetails:t=>natives.promiseDetails(t,g,h)",
  "previewEntries:t=>[[],!1]": "previewEntries:natives.previewEntries",
  "getOwnNonIndexProperties:function": "getOwnNonIndexProperties:natives.namedKeys,replaced:function",
};

const libraries = {
  name: "libraries",
  setup({ onResolve, onLoad }) {
    const namespace = "stand-in";
    onResolve({ filter: /^[a-z]|assertion_error$/ }, ({ path }) =>
      path in STAND_INS ? { path, namespace } : undefined,
    );
    onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: STAND_INS[path], resolveDir: "." }));
    onLoad({ filter: /node-inspect-extracted.dist.inspect\.js$/ }, ({ path }) => {
      let contents = readFileSync(path, "utf8");
      for (const [theirs, patch] of Object.entries(INSPECT_PATCHES)) {
        if (!contents.includes(theirs)) throw new Error(`inspect no longer has ${theirs}`);
        contents = contents.replace(theirs, patch);
      }
      return { contents };
    });
  },
};

export async function bundleRealm() {
  const { outputFiles, metafile } = await build({
    entryPoints: ["src/realm/index.ts"],
    bundle: true,
    write: false,
    metafile: true,
    globalName: "realm",
    platform: "browser",
    target: "es2023",
    // Names stay, since scripts print them.
    minifyWhitespace: true,
    legalComments: "none",
    ignoreAnnotations: true,
    // Libraries keep the real `process` when a script takes that name.
    inject: ["src/realm/lifetime.ts"],
    define: { NODE_MEMBERS: JSON.stringify(nodeMembers()) },
    plugins: [libraries],
    logLevel: "error",
  });
  writeLicences(Object.keys(metafile.inputs));
  return outputFiles[0].text;
}

/** Each of Node's modules, and if we have part of it, whether each of its members is a function. */
function nodeMembers() {
  const membersOf = (name) =>
    Object.entries(Object.getOwnPropertyDescriptors(process.getBuiltinModule(name)))
      .filter(([key, { enumerable }]) => enumerable && !key.startsWith("_"))
      .map(([key, { value }]) => [key, typeof value === "function"])
      // Libraries look at the values of `process` to learn where they run.
      .filter(([, isFunction]) => isFunction || name !== "process");
  const names = builtinModules.filter((name) => /^(?!node:)[a-z]/.test(name));
  return Object.fromEntries(names.map((name) => [name, PARTIAL.includes(name) ? membersOf(name) : []]));
}

function writeLicences(inputs) {
  const folders = inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const notices = ["node_modules/@jitl/quickjs-ng-wasmfile-release-sync", ...new Set(folders)].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `== ${name} ${version} ==\n\n${file ? readFileSync(join(folder, file), "utf8") : license}\n`;
  });
  writeFileSync("dist/node.wasm.LICENSE.txt", `node.wasm holds these packages.\n\n${notices.join("\n")}`);
}
