// Our repositories under the real git, and its repositories under ours.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { HISTORY, mounting, ours, real, realFolder } from "./session.ts";

const FSCK = "git fsck --strict --full --no-dangling 2>&1";
const LOOK =
  "git status -s; git log --all --stat -p --format='%H %P %s'; git show-ref; git ls-files -s; git grep -c 9 v1; git show HEAD~3:src/numbers";

describe("what we write", () => {
  test("passes fsck, and is what the real git would have written", async () => {
    const [folder, twin] = [realFolder(), realFolder()];
    const script = `${HISTORY}; echo x >> run; echo u > u; git stash -qu; git revert --no-edit HEAD~ > /dev/null`;
    await ours(mounting(folder, { writable: true }), script);
    real(twin, script);
    expect(real(folder, FSCK)).toBe("");
    expect(real(folder, `${LOOK}; git stash list`)).toBe(real(twin, `${LOOK}; git stash list`));
  });

  test("packs pass verify-pack", async () => {
    const folder = realFolder();
    await ours(mounting(folder, { writable: true }), `mkdir a; cd a; ${HISTORY}; git clone -q . ../b`);
    expect(real(join(folder, "b"), `${FSCK}; git verify-pack .git/objects/pack/*.idx; git status -s`)).toBe("");
  });

  test("either git can finish the other's conflict", async () => {
    const folder = realFolder();
    const bash = mounting(folder, { writable: true });
    const fork =
      "git init -qb main; echo 0 > f; git add f; git commit -qm 0; git switch -qc x; echo x > f; git commit -qam x; echo y > y; git add y; git commit -qm y; git switch -q main; echo m > f; git commit -qam m";
    const finish =
      "echo both > f; git add f; GIT_EDITOR=true git cherry-pick --continue > /dev/null; git log --format=%s";
    await ours(bash, `${fork}; git tag start; ! git cherry-pick main..x`);
    expect(real(folder, finish)).toBe("y\nx\nm\n0\n");
    real(folder, "git reset -q --hard start; ! git cherry-pick main..x");
    expect(await ours(bash, finish)).toBe("y\nx\nm\n0\n");
  });
});

describe("a packed repository", () => {
  const packed = (more = "") => {
    const folder = realFolder();
    real(folder, `${HISTORY}; git gc -q --aggressive; echo changed >> run; echo new > new; ${more}`);
    return folder;
  };

  test.for([
    ["as gc leaves it", ""],
    ["with deltas by id", "git -c repack.useDeltaBaseOffset=false repack -qadf"],
    ["with an index of version 4", "git update-index --index-version 4"],
  ])("reads the same through a read-only mount, %s", async ([, more]) => {
    const folder = packed(more);
    expect(readdirSync(join(folder, ".git/objects")).sort()).toEqual(["info", "pack"]);
    expect(real(folder, "git verify-pack -v .git/objects/pack/*.idx")).toContain("chain length");
    expect(await ours(mounting(folder), LOOK)).toBe(real(folder, LOOK));
  });

  test("refuses changes through a read-only mount", async () => {
    const { stderr, exitCode } = await mounting(packed()).execute("git commit -am x");
    expect([stderr, exitCode]).toEqual([
      "fatal: Unable to create '/work/.git/index.lock': Read-only file system\n",
      128,
    ]);
  });

  test("takes changes through an overlay, which the real folder never sees", async () => {
    const folder = packed();
    const before = real(folder, LOOK);
    const script = `git add .; git commit -qm more; git branch -qd topic; git switch -qc old HEAD~3; git switch -q main; ${LOOK}`;
    const seen = await ours(mounting(folder, { overlay: true }), script);
    expect(real(folder, LOOK)).toBe(before);
    expect(seen).toBe(real(folder, script));
  });
});
