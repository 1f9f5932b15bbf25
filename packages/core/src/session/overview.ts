import { fromUnicode, toUnicode } from "@sandshell/bashkit-base";
import { normalizePath } from "@sandshell/bashkit-vfs";
import { homeOf } from "../expand/tilde.ts";
import type { Limits } from "../kernel/limits.ts";
import type { Builtin } from "../kit/builtin.ts";
import type { AllowEntry } from "../kit/network.ts";
import type { MountInfo } from "../mounts/mount.ts";
import type { Session } from "./session.ts";

/** What a session offers to scripts. It holds no secret and no path of the host's, so a model may be told all of it. */
export interface SessionOverview {
  /** The folder that the session started in. */
  readonly cwd: string;
  readonly limits: Limits;
  /** The commands in /usr/bin. */
  readonly programs: ReadonlyMap<string, Builtin>;
  /** The names of the host's own commands, and of those of its `extensions`. */
  readonly added: readonly string[];
  readonly mounts: readonly MountInfo[];
  readonly readonlyFilesystem: boolean;
  /** What requests may go to. With nothing here, there is no network. */
  readonly network: {
    readonly allow: readonly AllowEntry[];
    readonly allowAll: boolean;
    /** The variables that stand for secrets, and where each works. */
    readonly placeholders: readonly { readonly env: string; readonly pattern: string }[];
  };
}

export function overviewOf({ options, username, limits, commands, storage }: Session): SessionOverview {
  const extended = options.extensions?.flatMap(({ builtins }) => builtins.map(({ name }) => name)) ?? [];
  return {
    cwd: toUnicode(normalizePath(fromUnicode(options.cwd ?? "."), homeOf(username))),
    limits: { ...limits },
    programs: commands.programs.byName,
    added: Array.from(new Set([...commands.host.keys(), ...extended]), toUnicode),
    mounts: storage.attached.map((mount) => mount.info),
    readonlyFilesystem: options.readonlyFilesystem === true,
    network: {
      allow: options.network?.allow ?? [],
      allowAll: options.network?.allowAll === true,
      placeholders: options.network?.credentialPlaceholders?.map(({ env, pattern }) => ({ env, pattern })) ?? [],
    },
  };
}
