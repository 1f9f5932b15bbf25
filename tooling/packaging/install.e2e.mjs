// Installs the packages as users will, in empty folders outside the checkout, and runs the main job there.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { allCases, allPassed, saved } from "../runtimes/cases.mjs";
import { entryPoints, npmInstall, pack, packages, root, run } from "./tarballs.mjs";

const scratch = mkdtempSync(join(tmpdir(), "bashkit-install-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const JOB = `echo '[{"name":"Zoë"},{"name":"Ada"}]' | gzip | zcat | jq -r '.[].name' | sort | sed 's/^/hi /'`;
const ANSWER = "hi Ada\nhi Zoë\n";

/** An adapter's peers, at the versions that we test with. */
const frameworksOf = ({ manifest }) =>
  Object.keys(manifest.peerDependencies ?? {})
    .filter((name) => !name.startsWith("@sandshell/"))
    .map((name) => `${name}@${manifest.devDependencies[name]}`);

function emptyProject() {
  const folder = mkdtempSync(join(scratch, "project-"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  return folder;
}

function runFile(folder, name, code) {
  writeFileSync(join(folder, name), code);
  return run(process.execPath, [name], folder);
}

const printing = (script, options = "") =>
  `process.stdout.write(new Bash(${options}).executeSyncOrThrow(${JSON.stringify(script)}).stdout);`;

function checkTypes(folder, code, compilerOptions) {
  const strictest = { strict: true, exactOptionalPropertyTypes: true, noUncheckedIndexedAccess: true };
  const settings = { ...strictest, target: "esnext", module: "nodenext", noEmit: true, types: [], ...compilerOptions };
  writeFileSync(join(folder, "consumer.ts"), code);
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions: settings, files: ["consumer.ts"] }));
  return run(join(root, "node_modules/.bin/tsc"), [], folder);
}

/** What must hold however the library and the CLI were installed. */
function testTheMainJob(library, project) {
  test("import", async () => {
    expect(await runFile(project(), "main.mjs", `import { Bash } from "${library}"; ${printing(JOB)}`)).toBe(ANSWER);
  });

  test("require", async () => {
    const code = `const { Bash } = require("${library}"); ${printing(JOB)}`;
    expect(await runFile(project(), "main.cjs", code)).toBe(ANSWER);
  });

  test.for([{ module: "nodenext" }, { module: "preserve" }])("a strict TypeScript consumer, as $module", (settings) => {
    const code = `import { Bash, BashTool, type ExecResult } from "${library}";
      const result: ExecResult = await new Bash({ customBuiltins: { hi: ({ argv }) => argv.join() } }).execute("hi");
      export const status: number = result.exitCode;
      export const name: string = new BashTool().name;
      // @ts-expect-error: the types are real, not \`any\`
      new Bash({ timeoutMs: "soon" });`;
    return checkTypes(project(), code, settings);
  });

  test("npx bashkit", async () => {
    // These flags keep npx from fetching the stranger's package of that name.
    expect(await run("npx", ["--offline", "--no", "--", "bashkit", "-c", JOB], project())).toBe(ANSWER);
  });
}

describe("from the tarballs", () => {
  let tarballs;
  let folder;

  /** The tarballs of a package and of all that it needs. */
  function neededBy(name) {
    const { dependencies = {} } = packages.find(({ manifest }) => manifest.name === name).manifest;
    const ours = Object.keys(dependencies).filter((other) => tarballs.has(other));
    return [...new Set([tarballs.get(name), ...ours.flatMap(neededBy)])];
  }

  beforeAll(async () => {
    tarballs = await pack(scratch);
    folder = emptyProject();
    await npmInstall(folder, ...tarballs.values(), ...packages.flatMap(frameworksOf));
  });

  testTheMainJob("@sandshell/bashkit", () => folder);

  const specifiers = (list) => list.flatMap(entryPoints).map(({ specifier }) => specifier);

  test.for(specifiers(packages).filter((name) => !name.endsWith("/worker")))("%s can be required", async (name) => {
    const count = await runFile(folder, "entry.cjs", `console.log(Object.keys(require("${name}")).length)`);
    expect(Number(count)).toBeGreaterThan(0);
  });

  test("each folder of spec cases finds its commands, workers and wasm", async () => {
    const cases = [...Map.groupBy(allCases, ({ label }) => label.split("/")[1]).values()].map(([first]) => first);
    for (const part of ["check/spec", "runtimes/hosts"])
      cpSync(join(root, "tooling", part), join(folder, part), { recursive: true });
    saved(cases, folder);
    const code = `import { driversFor } from "./check/spec/drivers.mjs";
      import { runCases } from "./runtimes/hosts/run-cases.mjs";
      import cases from "./cases.json" with { type: "json" };
      console.log(JSON.stringify(await runCases(cases, driversFor)));`;
    expect(JSON.parse(await runFile(folder, "cases.mjs", code))).toEqual(allPassed(cases));
  });

  test("our declarations need no types but those of the language and the web", () => {
    const ours = specifiers(packages.filter((entry) => frameworksOf(entry).length === 0));
    return checkTypes(folder, ours.map((name, index) => `export * as entry${index} from "${name}";`).join("\n"));
  });

  test("core runs with only its own dependencies, and then with an extension", async () => {
    const small = emptyProject();
    const core = 'import { Bash } from "@sandshell/bashkit-core";';
    await npmInstall(small, ...neededBy("@sandshell/bashkit-core"));
    expect(readdirSync(join(small, "node_modules/@sandshell"))).toEqual([
      "bashkit-base",
      "bashkit-core",
      "bashkit-vfs",
    ]);
    expect(await runFile(small, "main.mjs", core + printing("echo $((6 * 7)); jq 2> /dev/null; echo $?"))).toBe(
      "42\n127\n",
    );

    await npmInstall(small, ...neededBy("@sandshell/bashkit-builtins-data"));
    const code = `${core} import { data } from "@sandshell/bashkit-builtins-data";`;
    expect(await runFile(small, "main.mjs", code + printing("jq -n '6 * 7'", "{ extensions: [data] }"))).toBe("42\n");
  });

  test("the CLI runs without its optional packages", async () => {
    const small = emptyProject();
    await npmInstall(small, ...neededBy("@sandshell/bashkit-cli"));
    expect(await run(join(small, "node_modules/.bin/bashkit"), ["-c", JOB])).toBe(ANSWER);
  });
});

describe("from git", () => {
  let folder;

  /** A repository of the working tree, so that what is not yet committed is tested too. */
  async function commitACopy() {
    const repository = join(scratch, "repository");
    mkdirSync(repository);
    const files = (await run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], root)).split(
      "\0",
    );
    for (const file of files.filter((file) => file && existsSync(join(root, file))))
      cpSync(join(root, file), join(repository, file));
    const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgSign=false"];
    for (const args of [["init"], ["add", "."], ["commit", "-m", "All"]])
      await run("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], repository);
    return repository;
  }

  beforeAll(async () => {
    folder = emptyProject();
    await npmInstall(folder, `git+${pathToFileURL(await commitACopy())}`);
  });

  testTheMainJob("bashkit", () => folder);

  test("each package is a subpath", async () => {
    const code = 'import { Bash } from "bashkit/core"; import { data } from "bashkit/builtins-data";';
    expect(await runFile(folder, "parts.mjs", code + printing("jq -n '6 * 7'", "{ extensions: [data] }"))).toBe("42\n");
  });
});
