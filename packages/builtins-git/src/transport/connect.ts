import type { Task } from "@sandshell/bashkit-base";
import { normalizePath } from "@sandshell/bashkit-vfs";
import { openAt } from "../discovery.ts";
import { fatal, unsupported } from "../errors.ts";
import { type Invocation, loadConfig } from "../invocation.ts";
import type { Repository } from "../repository.ts";
import type { Connection } from "./connection.ts";
import { connectHttp, type Service } from "./http.ts";
import { connectLocal } from "./local.ts";
import { withoutLogin } from "./remotes.ts";

const UNREADABLE =
  "fatal: Could not read from remote repository.\n\nPlease make sure you have the correct access rights\nand the repository exists.";

export const isPath = (url: string): boolean => !/^[^/]*:/.test(url);

export function* openLocal(git: Invocation, url: string, base: string): Task<Repository | undefined> {
  const path = normalizePath(url.replace(/^file:\/\//, ""), base);
  const plain = { ...git, gitDir: undefined, workTree: undefined, overrides: [] };
  return (yield* openAt(plain, path)) ?? (yield* openAt(plain, `${path}.git`));
}

/** A relative path starts at the top of `repo`. */
export function* connect(
  git: Invocation,
  repo: Repository | undefined,
  url: string,
  service: Service,
): Task<Connection> {
  if (/^https?:\/\//.test(url))
    return yield* connectHttp(git.ctx, repo?.config ?? (yield* loadConfig(git)), url, service);
  if (!isPath(url) && !url.startsWith("file://"))
    throw unsupported(`'${withoutLogin(url)}': a protocol other than HTTP and HTTPS`);
  const other = yield* openLocal(git, url, repo?.location.root ?? git.ctx.fs.workingFolder);
  if (!other) throw fatal(`'${url.replace(/^file:\/\//, "")}' does not appear to be a git repository\n${UNREADABLE}`);
  return yield* connectLocal(other);
}
