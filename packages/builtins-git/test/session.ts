import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { coreutils } from "@sandshell/bashkit-builtins-coreutils";
import { Bash } from "@sandshell/bashkit-core";
import { onTestFinished } from "vitest";
import { git } from "../src/index.ts";

const IDENTITY = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap((role) => [
    [`GIT_${role}_NAME`, "Ann"],
    [`GIT_${role}_EMAIL`, "ann@example.com"],
    [`GIT_${role}_DATE`, "1700000000 +0000"],
  ]),
);

export const REAL_ENV = {
  ...IDENTITY,
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  LC_ALL: "C",
};

export const session = (options = {}) =>
  new Bash({ env: IDENTITY, extensions: [coreutils, git({ config: { "init.defaultBranch": "main" } })], ...options });

/** A session that starts in a real folder. */
export const mounting = (root, mode = {}, options = {}) =>
  session({ cwd: "/work", mounts: [{ path: "/work", root, ...mode }], ...options });

export function realFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "bashkit-git-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a script in the real bash, with the real git, and throws if a command fails. */
export const real = (cwd, script) =>
  execFileSync("bash", ["-ec", script], { cwd, env: REAL_ENV, encoding: "utf8", stdio: "pipe" });

/** The same in a session. */
export const ours = async (bash, script) => (await bash.executeOrThrow(`(set -e; ${script}\n)`)).stdout;

/** Long enough for deltas, with a merge, a tag and every kind of file. */
export const HISTORY = `
  git init -qb main; mkdir -p src/deep; printf '\\0\\377' > bin; echo é > 日本😀; ln -s src link; echo : > run; chmod +x run
  touch src.c src-b src0
  for i in 1 2 3 4 5 6; do seq $((i * 300)) > src/numbers; echo $i > src/deep/$i; git add .; git commit -qm "step $i"; done
  git switch -qc topic HEAD~2; echo t > topic; git add .; git commit -qm topic
  git switch -q main; git merge -q --no-edit topic; git tag -am release v1`;
