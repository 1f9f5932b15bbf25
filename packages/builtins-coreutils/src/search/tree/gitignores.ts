import { Failure, ready, type Task } from "@sandshell/bashkit-base";
import type { Context, WalkEntry } from "@sandshell/bashkit-core";
import { joinPath, READ } from "@sandshell/bashkit-vfs";
import { Rules } from "../rg/rules.ts";

/** The .gitignore files of the folders that a walk is in. */
export class Gitignores {
  private readonly byFolder = new WeakMap<WalkEntry, Rules>();

  constructor(private readonly ctx: Context) {}

  *enter(folder: WalkEntry): Task<void> {
    const { ctx } = this;
    const path = joinPath(folder.path, ".gitignore");
    if ((yield* ctx.fs.find(path))?.kind !== "file" || !(yield* ctx.fs.allows(path, READ))) return;
    const rules = new Rules(ctx.meter);
    const input = yield* ctx.openInput(path);
    yield* input.eachLine((line) => {
      try {
        rules.add(line, false);
      } catch (thrown) {
        // As for git, a malformed pattern matches nothing.
        if (!(thrown instanceof Failure)) throw thrown;
      }
    });
    yield* ctx.close(input);
    this.byFolder.set(folder, rules);
  }

  *ignores(entry: WalkEntry): Task<boolean> {
    const names = [entry.name];
    for (let folder = entry.parent; folder; folder = folder.parent) {
      const verdict = yield* this.byFolder.get(folder)?.verdict(names, entry.stat.kind === "directory") ??
        ready(undefined);
      if (verdict !== undefined) return verdict;
      names.unshift(folder.name);
      this.ctx.meter.step(1 + (names.length >> 4));
    }
    return false;
  }
}
