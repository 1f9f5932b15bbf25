// git can be told to run hooks, editors and signers. Ours runs none, and says so where one would have mattered.
import { type Task, toLowerCase } from "@sandshell/bashkit-base";
import { normalizePath } from "@sandshell/bashkit-vfs";
import { Refusal, unsupported } from "./errors.ts";
import type { Repository } from "./repository.ts";

export const NO_VERIFY = { help: "do not mention the hooks that are skipped" } as const;

export function* skipHooks(repo: Repository, ...names: string[]): Task<void> {
  const chosen = repo.config.get("core.hooksPath");
  const folder = chosen ? normalizePath(chosen, repo.location.root ?? repo.location.gitDir) : repo.path("hooks");
  for (const name of names)
    if (((yield* repo.ctx.fs.find(`${folder}/${name}`))?.mode ?? 0) & 0o111)
      yield* repo.warn(`the ${name} hook was skipped: hooks do not run in this sandbox`);
}

/** Passes only if the editor is one that would leave the message as it is. */
export function skipEditor({ ctx, config }: Repository): void {
  const editor =
    ctx.env.get("GIT_EDITOR") ?? config.get("core.editor") ?? ctx.env.get("VISUAL") ?? ctx.env.get("EDITOR");
  if (/^(?::|(?:\/usr)?(?:\/bin\/)?true)$/.test(editor ?? "")) return;
  const problem = editor ? `the editor '${editor}' does not run in this sandbox` : "Terminal is dumb, but EDITOR unset";
  throw new Refusal(`error: ${problem}\nPlease supply the message using either -m or -F option.\n`, 1);
}

export function refuseSigning(repo: Repository, kind: "commit" | "tag"): void {
  const key = `${kind}.gpgSign`;
  if (repo.config.flag(key)) throw unsupported(`signing, which ${toLowerCase(key)} asks for,`);
}
