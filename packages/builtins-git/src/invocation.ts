import type { Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { Config, globalFiles, readSettings, type Setting } from "./config/config.ts";

/** One run of git, as the words before the subcommand have set it up. */
export interface Invocation {
  readonly ctx: Context;
  /** The host's. */
  readonly defaults: readonly Setting[];
  /** From `-c`. */
  readonly overrides: readonly Setting[];
  readonly gitDir: string | undefined;
  readonly workTree: string | undefined;
  /** Whether a command that only looks may bring the index's file stamps up to date. */
  readonly savesStamps: boolean;
}

/** `localFile` is the repository's own. */
export function* loadConfig({ ctx, defaults, overrides }: Invocation, localFile?: string): Task<Config> {
  const groups = [defaults];
  for (const file of globalFiles(ctx)) groups.push(yield* readSettings(ctx, file, "global"));
  if (localFile) groups.push(yield* readSettings(ctx, localFile, "local"));
  return new Config([...groups.flat(), ...overrides]);
}
