import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { git } from "../src/index.ts";
import { ours, session } from "./session.ts";

const START = "git init -q; echo a > a; git add a; git commit -qm first";

/** Writes a loose object as a script could, and gives its id. */
async function plant(bash, type, data, chosenId) {
  const stored = Buffer.concat([Buffer.from(`${type} ${data.length}\0`), data]);
  const id = chosenId ?? createHash("sha1").update(stored).digest("hex");
  await bash.execute(
    `mkdir -p .git/objects/${id.slice(0, 2)}; base64 -d > .git/objects/${id.slice(0, 2)}/${id.slice(2)}`,
    { stdin: deflateSync(stored).toString("base64") },
  );
  return id;
}

const entry = (mode, name, id) => Buffer.concat([Buffer.from(`${mode} ${name}\0`), Buffer.from(id, "hex")]);
const commitOf = (bash, tree, more = "", id = undefined) =>
  plant(bash, "commit", Buffer.from(`tree ${tree}\n${more}author A <a> 1 +0000\ncommitter A <a> 1 +0000\n\nx\n`), id);

async function started(options) {
  const bash = session(options);
  await ours(bash, START);
  return bash;
}

describe("programs", () => {
  test("a hook is skipped, with a warning", async () => {
    const bash = await started();
    const script =
      "echo 'touch ran; exit 1' > .git/hooks/pre-commit; chmod +x .git/hooks/pre-commit; git commit -q --allow-empty -m x; echo $?; ls";
    expect(await bash.execute(script)).toMatchObject({
      stdout: "0\na\n",
      stderr: "warning: the pre-commit hook was skipped: hooks do not run in this sandbox\n",
    });
  });

  test.for([
    ["git -c 'alias.x=!touch ran' x", "the alias 'x'"],
    ["git -c 'core.editor=touch ran' commit --allow-empty", "the editor 'touch ran'"],
    ["git -c commit.gpgSign=true -c 'gpg.program=touch ran' commit --allow-empty -m x", "signing"],
    ["echo 'a filter=f' > .git/info/attributes; echo b > a; git -c 'filter.f.clean=touch ran' add a", "the filter 'f'"],
    ["git rebase main", "'rebase' is not a git command"],
    ["git branch $(printf 'a/%.0s' {1..60000})x", "not a valid branch name"],
    ["git add $(printf 'a/%.0s' {1..60000})x", "File name too long"],
    ["git add -p", "switch `p'"],
  ])("%s is an error that names it", async ([script, name]) => {
    const { stdout, stderr } = await (await started()).execute(`${script} || ls`);
    expect([stdout, stderr]).toEqual(["a\n", expect.stringContaining(name)]);
  });

  test("pagers, monitors and diff tools are not run", async () => {
    const settings = "for key in core.pager core.fsmonitor diff.external; do git config $key 'touch ran'; done";
    expect(await ours(await started(), `${settings}; echo b > a; git status -s; git diff | tail -1; ls`)).toBe(
      " M a\n+b\na\n",
    );
  });
});

describe("what a script writes in .git", () => {
  test("cannot inflate past the memory allowed", async () => {
    const bash = await started({ maxMemory: 2 ** 23 });
    const id = await plant(bash, "blob", Buffer.alloc(2 ** 26));
    expect((await bash.execute(`git show ${id}`)).stderr).toContain("maxMemory");
    expect(await ours(bash, "git log --format=%s")).toBe("first\n");
  });

  test("cannot unfold a few trees into more files than that", async () => {
    const bash = await started({ maxMemory: 2 ** 23 });
    let id = await plant(bash, "blob", Buffer.from(""));
    for (let level = 0; level < 12; level++)
      id = await plant(
        bash,
        "tree",
        Buffer.concat([..."abcdefghij"].map((name) => entry(level ? 40000 : 100644, name, id))),
      );
    expect((await bash.execute(`git checkout ${await commitOf(bash, id)}`)).stderr).toContain("maxMemory");
  });

  test("cannot make a walk go round for ever", async () => {
    const bash = await started();
    const [tree, commit] = ["1".repeat(40), "2".repeat(40)];
    await plant(bash, "tree", entry(40000, "d", tree), tree);
    await commitOf(bash, tree, `parent ${commit}\n`, commit);
    expect(await bash.execute(`git log --format=%s ${commit}; git checkout ${commit}`)).toMatchObject({
      stdout: "x\n",
      stderr: "fatal: exceeded maximum allowed tree depth\n",
    });
  });

  test.for(["..", ".git", ".GIT"])("cannot check out a file under %s", async (name) => {
    const bash = await started();
    const inner = await plant(bash, "tree", entry(100644, "planted", await plant(bash, "blob", Buffer.from("x"))));
    const commit = await commitOf(bash, await plant(bash, "tree", entry(40000, name, inner)));
    expect(await bash.execute(`git checkout ${commit}; ls; find /home -name planted`)).toMatchObject({
      stdout: "a\n",
      stderr: `error: invalid path '${name}/planted'\n`,
    });
  });

  test.for([
    ["echo junk > .git/index; git status", "index file corrupt"],
    ["echo '[' >> .git/config; git status", "bad config line"],
    ["for f in .git/objects/??/*; do echo junk > $f; done; git log", "is corrupt"],
    ["touch .git/index.lock; git add a", "File exists"],
  ])("%s is reported", async ([script, message]) => {
    expect(await (await started()).execute(script)).toMatchObject({
      exitCode: 128,
      stderr: expect.stringContaining(message),
    });
  });
});

describe("git(options)", () => {
  test("config gives settings that a repository can override", async () => {
    const bash = session({ extensions: [git({ config: { "user.name": "Zoë", "core.abbrev": 9 } })] });
    expect(
      await ours(
        bash,
        "git init -q; git config user.name; git config core.abbrev; git config user.name Bo; git config user.name",
      ),
    ).toBe("Zoë\n9\nBo\n");
  });

  test.for([
    [{ author: "x" }, "author"],
    [{ config: { name: "x" } }, "name"],
    [{ config: { "a.b": {} } }, "a.b"],
  ])("%j is refused", ([options, name]) => {
    expect(() => git(options)).toThrow(name);
  });

  test("commits are dated by the session's clock", async () => {
    const bash = session({ env: {}, clock: new Date("2020-02-03T04:05:06Z") });
    expect(
      await ours(
        bash,
        "git init -q; git -c user.name=A -c user.email=a commit -q --allow-empty -m x; git log --format=%aI",
      ),
    ).toBe("2020-02-03T04:05:06+00:00\n");
  });
});
