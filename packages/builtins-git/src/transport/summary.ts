// What fetch and push say of each ref.
import type { Task } from "@sandshell/bashkit-base";
import type { Repository } from "../repository.ts";

export interface Outcome {
  /** "!" for a refusal. */
  readonly sign: string;
  readonly summary: string;
  readonly note?: string | undefined;
}

export const SUMMARY_WIDTH = 17;

export function* rangeOf(repo: Repository, before: string, after: string, isForced: boolean): Task<Outcome> {
  const summary = `${yield* repo.abbreviate(before)}${isForced ? "..." : ".."}${yield* repo.abbreviate(after)}`;
  return isForced ? { sign: "+", summary, note: "forced update" } : { sign: " ", summary };
}
