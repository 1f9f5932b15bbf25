// `--state FILE`
import { existsSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import type { Bash, BashOptions } from "@sandshell/bashkit";
import { Refusal, reasonOf } from "./refusal.ts";

/** The saved folder and variables win over the defaults, but not over `--cwd` and `--env`. */
export function loadState(bash: Bash, file: string, { env = {}, cwd }: Pick<BashOptions, "env" | "cwd">): void {
  if (!existsSync(file)) return;
  try {
    bash.restoreSnapshot(readFileSync(file));
    for (const [name, value] of Object.entries(env)) bash.setEnv(name, value);
    if (cwd !== undefined)
      bash.executeSyncOrThrow('command -p mkdir -p -- "$1" && builtin cd -- "$1"', { args: [cwd] });
  } catch (error) {
    throw new Refusal(`${file}: ${reasonOf(error)}`, 2);
  }
}

/** All or nothing: a sibling file takes the name only once it is safely written. */
export function saveState(bash: Bash, file: string): void {
  const target = existsSync(file) ? realpathSync(file) : file;
  const sibling = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(sibling, bash.snapshot(), { mode: 0o600, flush: true });
    renameSync(sibling, target);
  } catch (error) {
    rmSync(sibling, { force: true });
    throw new Refusal(`${file}: the state was not saved: ${reasonOf(error)}`, 2);
  }
}
