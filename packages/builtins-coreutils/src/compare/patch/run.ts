import type { TimeZone } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import type { Options } from "./options.ts";
import type { Source } from "./source.ts";
import type { Voice } from "./voice.ts";
import type { Workspace } from "./workspace.ts";

/** What the patches of all files in one input share. */
export interface Run {
  readonly ctx: Context;
  readonly options: Options;
  readonly source: Source;
  readonly voice: Voice;
  readonly workspace: Workspace;
  /** The file to patch, if the command line names it. */
  readonly target: string | undefined;
  readonly maxFuzz: number;
  readonly backsUpMismatches: boolean;
  readonly zone: TimeZone;
}
