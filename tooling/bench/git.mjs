// node git.mjs
// Times git on a mounted repository of 5,000 files, beside the real git.
import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { Bash } from "@sandshell/bashkit";
import { git } from "@sandshell/bashkit-builtins-git";
import { figure, heading, inFolder, medianMs, row } from "./measure.mjs";

const [FILES, COMMITS] = [5000, 200];
const COMMANDS = ["status", "log -20", "log -20 --stat", "diff", "grep -n needle"];
const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1", LC_ALL: "C" };

const pathOf = (number) => `part${number % 50}/module${(number % 500) >> 6}/file${number}.ts`;
const textOf = (number) =>
  Array.from({ length: 40 }, (_, line) => `export const value${line} = ${number * line};\n`).join("");
const files = { ".gitignore": "*.log\nnode_modules/\n/dist\n" };
for (let number = 0; number < FILES; number++) files[pathOf(number)] = textOf(number);

await inFolder(files, async (root) => {
  const real = (words) => execFileSync("git", words.split(" "), { cwd: root, env, encoding: "utf8" });
  const touch = (number) => appendFileSync(join(root, pathOf((number * 37) % FILES)), `// needle ${number}\n`);
  for (const words of [
    "init -qb main",
    "config user.name Ann",
    "config user.email ann@example.com",
    "config gc.auto 0",
    "add .",
  ])
    real(words);
  for (let number = 0; number < COMMITS; number++) {
    touch(number);
    real(`commit -qam step-${number}`);
  }
  real("gc -q");
  for (let number = 0; number < 10; number++) touch(COMMITS + number);

  const session = (mode) => new Bash({ cwd: "/work", mounts: [{ path: "/work", root, ...mode }], extensions: [git()] });
  console.log(heading(["ms", "Real git", "First call", "Read-only", "Overlay", "`executeSync`", "Read-only / real"]));
  for (const words of COMMANDS) {
    const script = `git ${words}`;
    const start = performance.now();
    const { stdout } = await session().execute(script);
    const first = performance.now() - start;
    if (stdout !== real(words)) throw new Error(`${script} differs from the real git`);
    const times = [
      await medianMs(() => real(words)),
      first,
      await medianMs(() => session().execute(script)),
      await medianMs(() => session({ overlay: true }).execute(script)),
      await medianMs(() => session().executeSync(script)),
    ];
    console.log(row([`\`${script}\``, ...times.map(figure), `${figure(times[2] / times[0])}x`]));
  }
});
