// node layers.mjs [ROOT]
// Checks that imports keep to the layers, to the manifests and to public exports, and that they form no cycle.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";

// A package may use only those of earlier rows, which also rules out a cycle between packages. Apps come last.
const ROWS = [
  ["base"],
  ["vfs"],
  ["core"],
  ["builtins-coreutils"],
  ["builtins-data", "builtins-archive", "builtins-net"],
  ["guest"],
  ["builtins-sqlite", "builtins-typescript", "builtins-python", "builtins-git", "builtins-ssh"],
  ["terminal"],
  ["tool-contract"],
  ["bashkit"],
  ["langchain", "ai-sdk", "cli"],
];
const TEST_TOOLS = ["vitest", "fast-check", "esbuild"];

// Patterns are enough because the formatter gives every import the same shape.
const STATIC_IMPORT = /^(?:import|export) (?<type>type )?(?:[\w\s{},*$]+ from )?"(?<specifier>[^"\n]+)"/gm;
const DYNAMIC_IMPORT = /(?<type>typeof )?\bimport\("(?<specifier>[^"\n]+)"\)/g;

const entriesOf = (folder, options) => (existsSync(folder) ? readdirSync(folder, options).sort() : []);
const isTest = (file) => /\.test\.\w+$|[\\/](test|testing)[\\/.]/.test(file);
const isNodeAdapter = (file) => /[\\/]node[\\/.]/.test(file);

function readPackages() {
  const within = (parent) =>
    entriesOf(parent)
      .map((name) => join(parent, name))
      .filter((folder) => existsSync(join(folder, "package.json")));
  const rowOf = (folder) => ROWS.findIndex((row) => row.includes(basename(folder)));
  return [
    ...within("packages").map((folder) => readPackage(folder, rowOf(folder))),
    ...within("apps").map((folder) => readPackage(folder, ROWS.length)),
  ];
}

function readPackage(folder, row) {
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = ["src", "test"]
    .flatMap((part) => entriesOf(join(folder, part), { recursive: true }).map((name) => join(folder, part, name)))
    .filter((file) => /\.(ts|mjs)$/.test(file));
  const { dependencies, peerDependencies, optionalDependencies, devDependencies } = manifest;
  const installed = Object.keys({ ...dependencies, ...peerDependencies, ...optionalDependencies });
  const declared = [...installed, ...Object.keys(devDependencies ?? {})];
  return { folder, row, manifest, installed, declared, imports: files.flatMap(readImports) };
}

function readImports(file) {
  const text = readFileSync(file, "utf8");
  return [...text.matchAll(STATIC_IMPORT), ...text.matchAll(DYNAMIC_IMPORT)].map(({ index, groups }) => ({
    file,
    line: text.slice(0, index).split("\n").length,
    specifier: groups.specifier,
    target: groups.specifier.startsWith(".") ? join(dirname(file), groups.specifier) : undefined,
    isTypeOnly: groups.type !== undefined,
  }));
}

function manifestFaults(owner, packages) {
  if (owner.row === -1) return ["this package has no row in tooling/check/layers.mjs"];
  return packages
    .filter((other) => owner.declared.includes(other.manifest.name) && other.row >= owner.row)
    .map((other) => `depends on ${other.manifest.name}, which is not in an earlier layer`);
}

function importFault({ file, specifier, target }, owner, packages) {
  if (target) return target.startsWith(owner.folder + sep) ? undefined : "reaches outside its package";
  if (specifier in (owner.manifest.imports ?? {})) return undefined;
  if (specifier.startsWith("node:")) {
    const mayUseNode = basename(owner.folder) === "cli" || isTest(file) || isNodeAdapter(file);
    return mayUseNode ? undefined : "is only for the CLI, tests, and files or folders named `node`";
  }
  const [, name, subpath] = /^((?:@[^/]+\/)?[^/]*)(.*)$/.exec(specifier);
  const other = packages.find(({ manifest }) => manifest.name === name);
  if (other && !(`.${subpath}` in (other.manifest.exports ?? {}))) return `is not a public export of ${name}`;
  // A package imports its own subpath to let conditional exports choose a file.
  if (other === owner && (subpath || isTest(file))) return undefined;
  if (isTest(file) && TEST_TOOLS.includes(name)) return undefined;
  if (other && other.row >= owner.row) return "is not in an earlier layer";
  // A library that the build bundles is a devDependency, but our own packages are never bundled.
  const allowed = other && !isTest(file) ? owner.installed : owner.declared;
  return allowed.includes(name) ? undefined : `is not a dependency in ${join(owner.folder, "package.json")}`;
}

function findCycles(imports) {
  const targets = new Map(imports.map(({ file }) => [file, new Set()]));
  for (const { file, target, isTypeOnly } of imports) if (target && !isTypeOnly) targets.get(file).add(target);
  const cycles = [];
  const visited = new Set();
  function visit(file, trail) {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file]);
    if (visited.has(file)) return;
    visited.add(file);
    for (const target of targets.get(file) ?? []) visit(target, [...trail, file]);
  }
  for (const file of targets.keys()) visit(file, []);
  return cycles;
}

function* faults(packages) {
  for (const owner of packages) {
    for (const fault of manifestFaults(owner, packages)) yield `${join(owner.folder, "package.json")}: ${fault}`;
    for (const entry of owner.imports) {
      const fault = importFault(entry, owner, packages);
      if (fault) yield `${entry.file}:${entry.line}: "${entry.specifier}" ${fault}`;
    }
    for (const cycle of findCycles(owner.imports)) yield `import cycle: ${cycle.join("\n  -> ")}`;
  }
}

process.chdir(process.argv[2] ?? join(import.meta.dirname, "../.."));
for (const fault of faults(readPackages())) {
  console.error(fault);
  process.exitCode = 1;
}
