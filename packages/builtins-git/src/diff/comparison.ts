import { type Change, indexLines, type Lines, type Task } from "@sandshell/bashkit-base";
import type { Repository } from "../repository.ts";
import { Mode, type Version } from "../store/objects.ts";
import type { FileChange } from "../store/trees.ts";
import { isBinary } from "../text.ts";
import { type EditOptions, findEdits } from "./edits.ts";

/** The two texts of a change. A binary file has no edits. */
export interface Comparison {
  readonly old: Lines;
  readonly fresh: Lines;
  readonly edits: readonly Change[];
  readonly isBinary: boolean;
}

export interface CompareOptions extends EditOptions {
  readonly asText?: boolean | undefined;
}

export function* textOf({ objects }: Repository, version: Version | undefined): Task<string> {
  if (!version) return "";
  return version.mode === Mode.Submodule ? `Subproject commit ${version.id}\n` : yield* objects.blob(version.id);
}

/** Its memory is charged until `use` returns. */
export function* comparing<T>(
  repo: Repository,
  change: FileChange,
  options: CompareOptions,
  use: (comparison: Comparison) => Task<T>,
): Task<T> {
  const { meter } = repo;
  const texts = [yield* textOf(repo, change.before), yield* textOf(repo, change.after)] as const;
  const declared = repo.location.root
    ? (yield* repo.work.conversion.attributes.of(change.path)).get("diff")
    : undefined;
  const binary = !options.asText && (typeof declared === "boolean" ? !declared : texts.some(isBinary));
  const size = texts[0].length + texts[1].length;
  meter.hold(size);
  const [old, fresh] = [yield* indexLines(texts[0], meter), yield* indexLines(texts[1], meter)];
  const edits = binary ? [] : yield* findEdits(old, fresh, meter, options);
  const result = yield* use({ old, fresh, edits, isBinary: binary });
  old.release(meter);
  fresh.release(meter);
  meter.release(size);
  return result;
}
