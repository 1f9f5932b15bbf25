import type { Task } from "@sandshell/bashkit-base";
import type { Repository } from "../repository.ts";
import type { Ref } from "../store/refs.ts";

export interface RemoteRef extends Ref {
  /** What an annotated tag leads to. */
  readonly peeled?: string | undefined;
}

/** `NO_ID` stands for a ref that does not exist. */
export interface RefUpdate {
  readonly name: string;
  readonly before: string;
  readonly after: string;
}

/** Another repository, with the refs that it had when it was reached. */
export interface Connection {
  readonly refs: readonly RemoteRef[];
  /** The ref that its HEAD stands for, if it says. */
  readonly head: string | undefined;
  /** Stores in `repo` all that the ids lead to, or only so many commits of each history. */
  download(repo: Repository, wanted: readonly string[], depth?: number): Task<void>;
  /** Gives the reason for each update that is refused. */
  upload(repo: Repository, updates: readonly RefUpdate[]): Task<Map<string, string>>;
}
