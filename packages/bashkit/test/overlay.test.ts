import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { Bash } from "@sandshell/bashkit";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { folderWith } from "./folders.ts";

const mounting = (root, mode = { overlay: true }, options = {}) =>
  new Bash({ cwd: "/m", mounts: [{ path: "/m", root, ...mode }], ...options });
const listed = (changes) => changes.map(({ status, reason, path }) => `${reason ?? status} ${path.slice(3)}`);
const TREE = "find . -mindepth 1 -printf '%p %y %m %l\\n'; find . -type f -exec md5sum {} +";
const treeIn = (bash) => Buffer.from(bash.executeSync(TREE).stdoutBytes).toString("latin1");
const treeAt = (root) => treeIn(mounting(root, {}));

const PROJECT = {
  "src/a.txt": "1\n2\n3\n4\n5\n6\n7\n8\n9\n",
  "src/deep/b.txt": "no newline",
  crlf: "\ufeffa\r\nb\r\n",
  binary: Uint8Array.of(0, 255, 1),
  "old binary": Uint8Array.of(0),
  empty: "",
  tool: "echo\n",
  "to-folder": "x\n",
  "to-link": "x\n",
  "to-file/inner": "x\n",
};
const EDITS = String.raw`
  sed -i s/5/five/ src/a.txt; echo ' now' >> src/deep/b.txt; mv src/deep src/moved; sed -i s/b/é/ crlf
  head -c 70000 /dev/urandom >> binary; rm 'old binary' empty; : > new-empty; chmod +x tool; printf 'caf\xe9\n' > latin1
  rm to-folder to-link; mkdir to-folder; echo y > to-folder/inner; ln -s tool to-link; rm -r to-file; echo z > to-file
  for name in 'a b' 'é日本😀' $'new\nline' '"q\' $'\xff' ' ' -x; do echo odd > "./$name"; : > "./$name empty"; done`;

describe("an overlay", () => {
  test("lists what changed, and leaves the disk alone", () => {
    const root = folderWith({ a: "1", b: "2", same: "3", "d/e": "4" });
    const [before, bash] = [treeAt(root), mounting(root)];
    bash.executeSyncOrThrow("echo >> a; rm -r d; mv b c; touch same; printf 3 > same; touch temp; rm temp");
    expect(listed(bash.changes())).toEqual(["modified a", "removed b", "added c", "removed d", "removed d/e"]);
    expect(treeAt(root)).toBe(before);
  });

  test("gives a patch that git applies, and reverses", () => {
    const root = folderWith(PROJECT);
    const [before, bash] = [treeAt(root), mounting(root)];
    bash.executeSyncOrThrow(EDITS.replace(/rm to-folder.*/, "rm to-link; ln -s tool to-link"));
    const [input, edited] = [bash.changes({ format: "patch" }), treeIn(bash)];
    execFileSync("git", ["apply", "--whitespace=nowarn"], { cwd: root, input });
    expect(treeAt(root)).toBe(edited);
    execFileSync("git", ["apply", "--whitespace=nowarn", "-R", "--exclude=to-link"], { cwd: root, input });
    const others = (tree) => tree.split("\n").filter((line) => !line.includes("to-link"));
    expect(others(treeAt(root))).toEqual(others(before));
  });

  test.each([
    [
      "git apply",
      (bash, cwd) =>
        execFileSync("git", ["apply", "--whitespace=nowarn"], { cwd, input: bash.changes({ format: "patch" }) }),
    ],
    ["applyChanges", (bash) => expect([bash.applyChanges().refused, bash.changes()]).toEqual([[], []])],
  ])("reaches the disk exactly through %s", (_, apply) => {
    const root = folderWith(PROJECT);
    const bash = mounting(root);
    bash.executeSyncOrThrow(EDITS);
    const edited = treeIn(bash);
    apply(bash, root);
    expect([treeAt(root), treeIn(bash)]).toEqual([edited, edited]);
  });

  test("behaves as a writable folder does, whatever is done to it", async () => {
    const path = fc.constantFrom("a", "b", "d", "d/a", "d/e", "d/e/a", "n", "n/a");
    const verb = fc.constantFrom(
      "echo 1 >> $1",
      "echo 2 > $1",
      "rm -r $1",
      "mkdir $1",
      "mv -T $1 $2",
      "cp -rT $1 $2",
      "chmod 700 $1",
      "exec 3<$1; echo 3 >>$1; rm $1; cat <&3",
      "apply",
    );
    const property = fc.property(fc.array(fc.tuple(verb, path, path), { maxLength: 12, size: "max" }), (steps) => {
      const [below, twin] = [folderWith({ a: "a", b: "b", "d/a": "da", "d/e/a": "dea" }), folderWith()];
      cpSync(below, twin, { recursive: true });
      const [overlay, direct] = [mounting(below), mounting(twin, { writable: true })];
      for (const [script, ...args] of steps) {
        if (script === "apply") expect(overlay.applyChanges().refused).toEqual([]);
        const [ours, theirs] = [overlay, direct].map((bash) => bash.executeSync(script, { args }));
        expect([ours.stdout, ours.exitCode, treeIn(overlay)]).toEqual([theirs.stdout, theirs.exitCode, treeIn(direct)]);
      }
      expect(overlay.applyChanges().refused).toEqual([]);
      expect(treeAt(below)).toBe(treeAt(twin));
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  }, 60_000);

  test("forks with the session, and is emptied by a reset", () => {
    const bash = mounting(folderWith({ a: "1", b: "2" }));
    bash.executeSync("rm a");
    const fork = bash.fork();
    fork.executeSync("echo >> b");
    bash.executeSync("touch c");
    expect(listed(fork.changes())).toEqual(["removed a", "modified b"]);
    expect(listed(bash.changes())).toEqual(["removed a", "added c"]);
    bash.reset();
    expect(bash.changes()).toEqual([]);
  });

  test("is charged to maxMemory, until it is applied or unmounted", () => {
    const bash = mounting(folderWith({ big: "x".repeat(2e6) }), undefined, { maxMemory: 1e6 });
    expect(bash.executeSync("echo >> big").error).toContain("maxMemory");
    expect(bash.changes()).toEqual([]);
    bash.executeSyncOrThrow("head -c 700000 big > a");
    bash.applyChanges();
    bash.executeSyncOrThrow("head -c 700000 big > b; cd /");
    bash.unmount("/m");
    expect(bash.executeSync("head -c 700000 /dev/zero > c").exitCode).toBe(0);
  });

  test("will not spell out endless nesting", () => {
    const bash = mounting(folderWith(), undefined, { maxMemory: 1e6 });
    const nest = "(for ((i = 0; i < $1; i++)); do mkdir -p a; cd a; done)";
    bash.executeSyncOrThrow(nest, { args: ["70"] });
    expect(bash.applyChanges().refused).toHaveLength(5);
    bash.executeSyncOrThrow(nest, { args: ["1200"] });
    expect(() => bash.changes()).toThrow("maxMemory");
  });

  test("will not spell out a huge hole", () => {
    const bash = mounting(folderWith());
    bash.executeSyncOrThrow("truncate -s 100G hole");
    expect(() => bash.changes({ format: "patch" })).toThrow("maxMemory");
    expect(listed(bash.applyChanges().refused)).toEqual(["failed hole"]);
  });
});

describe("applyChanges", () => {
  test("refuses what changed on disk meanwhile, and keeps it", () => {
    const root = folderWith({ edited: "1", "d/removed": "1", read: "1", gone: "1", fine: "1" });
    const bash = mounting(root);
    bash.executeSyncOrThrow("echo 2 | tee edited gone fine added; rm -r d; text=$(<read)");
    for (const name of ["edited", "d/removed", "added"]) writeFileSync(`${root}/${name}`, "3");
    writeFileSync(`${root}/read`, "33");
    rmSync(`${root}/gone`);
    bash.executeSyncOrThrow('echo "$text" > read');
    const { applied, refused } = bash.applyChanges();
    const conflicts = ["added", "d", "d/removed", "edited", "gone", "read"];
    expect([listed(applied), listed(refused)]).toEqual([
      ["modified fine"],
      conflicts.map((name) => `conflict ${name}`),
    ]);
    expect(bash.changes()).toHaveLength(conflicts.length);
    expect(readdirSync(root).sort()).toEqual(["added", "d", "edited", "fine", "read"]);
    expect([readFileSync(`${root}/edited`, "utf8"), bash.readFile("edited")]).toEqual(["3", "2\n"]);
  });

  test("writes nothing through a folder that has become a link", () => {
    const [root, outside] = [folderWith({ "d/a": "" }), folderWith()];
    const bash = mounting(root);
    bash.executeSyncOrThrow("touch d/new");
    rmSync(`${root}/d`, { recursive: true });
    symlinkSync(outside, `${root}/d`);
    expect(listed(bash.applyChanges().refused)).toEqual(["conflict d/new"]);
    expect(readdirSync(outside)).toEqual([]);
  });

  test.each([
    [".git/hooks/pre-commit", "touch $1"],
    [".git/config", "echo >> $1"],
    [".git/commondir", "touch $1"],
    ["d/.git", "echo gitdir: x > $1"],
    ["d/.GIT/config", "mkdir d/.GIT; touch $1"],
    ["checks/pre-push", "touch $1"],
    ["d/config", "touch d/HEAD $1"],
    ["link", "ln -s /etc $1"],
    ["d/link", "ln -s ../../x $1"],
    ["link", "ln -s . here; ln -s here/.. $1"],
    ["link", "ln -s out/x $1"],
  ])("refuses %s after `%s`, unless told otherwise", (path, script) => {
    const config = "[core]\n\thooksPath = checks\n";
    const root = folderWith({ ".git/config": config, ".git/hooks/a": "", "checks/a": "", "d/a": "" });
    symlinkSync("..", `${root}/out`);
    const bash = mounting(root);
    bash.executeSyncOrThrow(script, { args: [path] });
    expect(listed(bash.applyChanges().refused)).toContain(`unsafe ${path}`);
    expect(
      path === ".git/config" ? readFileSync(`${root}/${path}`, "utf8") !== config : existsSync(`${root}/${path}`),
    ).toBe(false);
    expect(bash.applyChanges({ allowUnsafe: true }).refused).toEqual([]);
    expect(bash.changes()).toEqual([]);
  });

  test("writes links that stay inside, and git's data", () => {
    const bash = mounting(folderWith({ ".git/HEAD": "", "d/a": "" }));
    bash.executeSyncOrThrow(
      "ln -s ../d/a d/link; mkdir -p .git/refs/heads config; touch .git/refs/heads/config .gitignore",
    );
    expect(bash.applyChanges().refused).toEqual([]);
  });
});
