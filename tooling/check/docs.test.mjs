// Runs the manual's examples. In a ```ts block, `console.log(x); // text` asserts that it prints `text`.
// One that hands a `model` to a framework gets the mock of apps/examples, which runs `echo 8` and repeats the output.
// A ```console block's `$ bashkit …` lines run in a shell, and must print the lines that follow them.
import { execFile } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { transform } from "esbuild";
import { describe, expect, onTestFinished, test } from "vitest";

const root = resolve(import.meta.dirname, "../..");
const examples = join(root, "apps/examples");
const run = promisify(execFile);

/** By the package that an example imports: the mock's file, and the call that it makes. */
const MODELS = {
  ai: ["ai-sdk.mjs", "bash", "echo 8"],
  langchain: ["langchain.mjs", "bash", { commands: "echo 8" }],
  deepagents: ["langchain.mjs", "execute", { command: "echo 8" }],
};

const pages = [
  "README.md",
  ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`),
  ...readdirSync(join(root, "packages")).map((name) => `packages/${name}/README.md`),
].filter((page) => page.endsWith(".md") && existsSync(join(root, page)));

const read = (page) => readFileSync(join(root, page), "utf8");

/** As GitHub makes them of headings. */
const anchorsIn = (page) =>
  Array.from(read(page).matchAll(/^#+ (.*)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

function examplesIn(page) {
  const text = read(page);
  return Array.from(text.matchAll(/^```(ts|console)\n(.*?)^```$/gms), ({ 1: language, 2: code, index }) => ({
    place: `${page}:${text.slice(0, index).split("\n").length}`,
    language,
    code,
  }));
}

function modelFor(code) {
  const framework = Object.keys(MODELS).find((name) => code.includes(`from "${name}"`));
  if (!framework) return "";
  const [file, ...call] = MODELS[framework];
  const mocks = pathToFileURL(join(examples, "mock-models", file));
  return `const model = (await import("${mocks}")).mockModel(...${JSON.stringify(call)});\n`;
}

/** An empty folder to work in, below one that has the `bashkit` command and the packages of `lender`. */
function workspace(lender = import.meta.dirname) {
  const top = mkdtempSync(join(tmpdir(), "bashkit-docs-"));
  onTestFinished(() => rmSync(top, { recursive: true, force: true }));
  symlinkSync(join(lender, "node_modules"), join(top, "node_modules"));
  symlinkSync(join(root, "packages/cli/bin.js"), join(top, "bashkit"));
  mkdirSync(join(top, "work"));
  return {
    top,
    options: {
      cwd: join(top, "work"),
      // With no other variables, no framework finds a key or turns on its tracing.
      env: { NO_COLOR: "1", PATH: top + delimiter + process.env.PATH },
    },
  };
}

async function checkModule(code) {
  const model = modelFor(code);
  const { top, options } = workspace(model ? examples : undefined);
  writeFileSync(join(top, "example.mjs"), model + (await transform(code, { loader: "ts" })).code);
  const { stdout } = await run(process.execPath, [join(top, "example.mjs")], options);
  let rest = stdout;
  for (const [, promised] of code.matchAll(/^\s*console\.log\(.*\); \/\/ (.*)$/gm)) {
    expect(rest).toContain(promised);
    rest = rest.slice(rest.indexOf(promised) + promised.length);
  }
}

async function checkTranscript(transcript) {
  const { options } = workspace();
  for (const [, command, output] of transcript.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
    const { stdout } = await run("sh", ["-c", `exec 2>&1 </dev/null; ${command}\ntrue`], options);
    expect(stdout, command).toBe(output);
  }
}

describe("the manual", () => {
  test.for(pages.flatMap(examplesIn))("$place", ({ language, code }) =>
    language === "ts" ? checkModule(code) : checkTranscript(code),
  );

  test.for(pages)("%s links only to what exists", (page) => {
    const links = read(page).matchAll(/\]\(([^)#:\s]*)(?:#([^)\s]+))?\)/g);
    const broken = links.filter(([, path, anchor]) => {
      const target = path ? join(page, "..", path) : page;
      return !existsSync(join(root, target)) || (anchor && !anchorsIn(target).includes(anchor));
    });
    expect(Array.from(broken, ([link]) => link)).toEqual([]);
  });
});
