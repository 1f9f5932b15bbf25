// Merges the versions of one file: its contents and its mode.
import type { Task } from "@sandshell/bashkit-base";
import { unsupported } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { isRegular, type Version } from "../store/objects.ts";
import { isBinary } from "../text.ts";
import { type MergeStyle, mergeTexts } from "./contents.ts";

export interface MergedVersion {
  readonly version: Version;
  readonly isClean: boolean;
  readonly messages: readonly string[];
}

/** The two sides are of one kind. Where there is no merging them, ours stays. */
export function* mergeVersions(
  repo: Repository,
  path: string,
  [base, ours, theirs]: readonly [Version | undefined, Version, Version],
  style: MergeStyle,
): Task<MergedVersion> {
  const { objects, config } = repo;
  const keepsMode = ours.mode !== theirs.mode && ours.mode !== base?.mode;
  const modesAgree = !keepsMode || theirs.mode === base?.mode;
  const result = (id: string, isClean: boolean, ...messages: string[]): MergedVersion => ({
    version: { mode: keepsMode ? ours.mode : theirs.mode, id },
    isClean: isClean && modesAgree,
    messages,
  });
  if (ours.id === theirs.id || ours.id === base?.id) return result(theirs.id, true);
  if (theirs.id === base?.id) return result(ours.id, true);
  const winner = style.favors === "theirs" ? theirs : ours;
  if (!isRegular(ours.mode)) return result(winner.id, style.favors !== undefined);

  const driver = repo.location.root ? (yield* repo.work.conversion.attributes.of(path)).get("merge") : undefined;
  if (typeof driver === "string" && config.subsections("merge").includes(driver))
    throw unsupported(`${path}: the merge driver '${driver}'`);
  const texts = [
    base && isRegular(base.mode) ? yield* objects.blob(base.id) : "",
    yield* objects.blob(ours.id),
    yield* objects.blob(theirs.id),
  ] as const;
  const news = `Auto-merging ${path}`;
  if (driver === false || driver === "binary" || texts.some(isBinary)) {
    const warning = `warning: Cannot merge binary files: ${path} (${style.labels[1]} vs. ${style.labels[2]})`;
    return style.favors ? result(winner.id, true, news) : result(ours.id, false, warning, news);
  }
  const favors = driver === "union" ? driver : style.favors;
  const { text, isClean } = yield* mergeTexts(
    texts,
    { ...style, favors, layout: config.get("merge.conflictStyle") },
    repo.meter,
  );
  return result(yield* objects.write("blob", text), isClean, news);
}
