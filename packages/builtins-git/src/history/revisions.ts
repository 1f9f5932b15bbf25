// Names for objects, as gitrevisions(7) has them.
import { compileRegex, type Task, toLowerCase } from "@sandshell/bashkit-base";
import { fatal } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { isId, type ObjectType } from "../store/objects.ts";
import { HEADS, meaningsOf } from "../store/refs.ts";
import { lookUp } from "../store/trees.ts";
import { fromTop } from "../work/pathspec.ts";
import { requireUpstream } from "./upstream.ts";
import { Walk } from "./walk.ts";

const STEP = /\^\{([^}]*)\}|([~^])(\d*)/y;

/** The whole name of the ref that a short one means. */
export function* expandRef(repo: Repository, short: string): Task<string | undefined> {
  const name = short === "@" ? "HEAD" : ((yield* previousBranch(repo, short)) ?? short);
  const [, branch] = /^(.*)@\{(?:u|upstream)\}$/.exec(name) ?? [];
  if (branch !== undefined) return yield* requireUpstream(repo, branch);
  for (const full of meaningsOf(name)) if (yield* repo.refs.get(full)) return full;
  return undefined;
}

/** What `@{-1}` stands for: a branch's name, or an id. */
export function* previousBranch(repo: Repository, text: string): Task<string | undefined> {
  const count = /^@\{-([1-9]\d*)\}$/.exec(text)?.[1];
  if (!count) return undefined;
  const left = (yield* repo.refs.readLog("HEAD")).flatMap(
    ({ message }) => /^checkout: moving from ([^ ]+)/.exec(message)?.[1] ?? [],
  );
  return left.at(-Number(count));
}

/** Undefined if it names nothing. */
export function* resolve(repo: Repository, text: string): Task<string | undefined> {
  if (text.startsWith(":/"))
    return yield* searchMessages(
      repo,
      (yield* repo.refs.list()).map(({ id }) => id),
      text.slice(2),
    );
  const { revision, path } = splitAtColon(repo, text);
  if (path === undefined) return yield* resolveSteps(repo, text);
  if (revision === "") {
    const [, stage = "0", name = ""] = /^(?:([0-3]):)?(.*)/s.exec(path)!;
    const index = yield* repo.index();
    return (stage === "0" ? index.entries.get(name) : index.conflicts.get(name)?.[Number(stage) - 1])?.id;
  }
  const tree = yield* resolveAs(repo, revision, "tree");
  return tree && (yield* lookUp(repo, tree, path))?.id;
}

export function splitAtColon(repo: Repository, text: string): { revision: string; path: string | undefined } {
  const colon = text.replace(/\{[^{}]*\}/g, (braced) => " ".repeat(braced.length)).indexOf(":");
  if (colon < 0) return { revision: text, path: undefined };
  const path = text.slice(colon + 1);
  return { revision: text.slice(0, colon), path: /^\.\.?\//.test(path) ? fromTop(repo, path) : path };
}

export function* resolveAs(repo: Repository, text: string, type: ObjectType): Task<string | undefined> {
  const id = yield* resolve(repo, text);
  return id && (yield* peelTo(repo, id, type));
}

export function* peelTo(repo: Repository, start: string, wanted: string): Task<string | undefined> {
  const own = (yield* repo.objects.find(start))?.type;
  if (!own || own === wanted || wanted === "object") return own && start;
  const { id, type } = yield* repo.objects.peel(start);
  if (type === "commit" && wanted === "tree") return yield* repo.treeOf(id);
  return type === wanted || wanted === "" ? id : undefined;
}

function* resolveSteps(repo: Repository, text: string): Task<string | undefined> {
  const start = text.search(/[~^]|$/);
  let id = yield* resolveName(repo, text.slice(0, start));
  for (let at = start; id && at < text.length;) {
    STEP.lastIndex = at;
    const [step, type, sign, digits] = STEP.exec(text) ?? [];
    if (!step) return undefined;
    at += step.length;
    const count = Number(digits || 1);
    if (type !== undefined)
      id = yield* type[0] === "/" ? searchMessages(repo, [id], type.slice(1)) : peelTo(repo, id, type);
    else id = yield* peelTo(repo, id, "commit");
    if (id && sign === "^" && count > 0) id = (yield* repo.objects.commit(id)).parents[count - 1];
    for (let left = sign === "~" ? count : 0; id && left > 0; left--) id = (yield* repo.objects.commit(id)).parents[0];
  }
  return id;
}

function* resolveName(repo: Repository, name: string): Task<string | undefined> {
  if (isId(name)) return name;
  const [, logged, back] = /^(.*)@\{(\d+)\}$/.exec(name) ?? [];
  if (logged !== undefined) {
    const ref = logged === "" ? (yield* repo.refs.follow("HEAD")).name : yield* expandRef(repo, logged);
    const log = ref ? yield* repo.refs.readLog(ref) : [];
    if (log.length > 0 && Number(back) >= log.length)
      throw fatal(`log for '${logged || ref!.slice(HEADS.length)}' only has ${log.length} entries`);
    return log.at(-1 - Number(back))?.after;
  }
  const ref = yield* expandRef(repo, name);
  if (ref) return yield* repo.refs.get(ref);
  const digits = /(?:^|-g)([0-9a-fA-F]{4,40})$/.exec((yield* previousBranch(repo, name)) ?? name)?.[1];
  const ids = digits ? yield* repo.objects.idsWith(toLowerCase(digits)) : [];
  if (ids.length > 1) yield* repo.ctx.writeError(`error: short object ID ${digits} is ambiguous\n`);
  return ids.length === 1 ? ids[0] : undefined;
}

function* searchMessages(repo: Repository, starts: readonly string[], pattern: string): Task<string | undefined> {
  const regex = compileRegex(pattern, { syntax: "extended" });
  const walk = yield* Walk.start(repo, { include: starts });
  for (let commit = yield* walk.next(); commit; commit = yield* walk.next())
    if (yield* regex.test(commit.message, repo.meter)) return commit.id;
  return undefined;
}
