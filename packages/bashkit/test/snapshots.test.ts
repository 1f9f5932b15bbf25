import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import {
  Bash,
  FileSystem,
  snapshotMeta,
  snapshotParents,
  snapshotPlanCheckout,
  snapshotReachable,
} from "../src/index.ts";

const KEY = Buffer.from("key");
const fixture = (name) => readFileSync(new URL(`fixtures/version-1.${name}`, import.meta.url));

const PROBE = `declare -p | grep -Ev '^declare -[-a-zA-Z]+ (_|BASH[A-Z_]*|EPOCH.*|S?RANDOM|PPID|PIPESTATUS)(=|$)'
declare -f; declare -F; alias; shopt; umask; dirs; df / | tail -1 | cut -c1-10
find /home /tmp -printf '%p %y %m %n %i %s %b %T@ %C@ %l\\n'; find /home /tmp -type f -size -1000 -exec cksum {} +`;
const probe = (bash) => bash.fork().executeSyncOrThrow(PROBE).stdout;

function sessionAfter(script, options = {}) {
  const bash = new Bash({ clock: 0, seed: 1, ...options });
  bash.executeSync(script);
  return bash;
}

function refusal(bash, action) {
  const before = bash.commit().id;
  const room = () => bash.fork().executeSync("df -B1 /").stdout;
  const roomBefore = room();
  let error: unknown;
  try {
    action();
  } catch (thrown) {
    error = thrown;
  }
  expect([bash.commit().id, room()]).toEqual([before, roomBefore]);
  return error?.code ?? error?.message;
}

describe("format version 1", () => {
  const expected = () => probe(sessionAfter(fixture("sh")));

  test("a snapshot opens", () => {
    const bash = Bash.fromSnapshotKeyed(fixture("snapshot"), KEY, { clock: 0 });
    expect(probe(bash)).toBe(expected());
    expect(bash.executeSync("greet a; tail -c4 holes; echo $SECONDS $ref").stdout).toBe(
      "hi a\nthere\nend\n5 é日本😀\n",
    );
  });

  test("a commit opens, also without node:crypto", () => {
    const { id, objects } = JSON.parse(fixture("commit.json"));
    const stored = new Map(Object.entries(objects).map(([name, text]) => [name, Buffer.from(text, "base64")]));
    const bash = new Bash({ clock: 0 });
    const lookUp = vi.spyOn(process, "getBuiltinModule").mockReturnValue(undefined);
    bash.checkout(id, stored);
    lookUp.mockRestore();
    expect(probe(bash)).toBe(expected());
    expect(snapshotMeta(id, stored)).toEqual({ turn: "é" });
  });
});

// biome-ignore format: a table
const STEPS = [
  "echo $RANDOM > P", "seq 3000 >> P", "mkdir -p P", "rm -rf P", "mv P Q", "ln P Q", "ln -s P Q", "cp -r P Q", "mkfifo P",
  "chmod 750 P", "truncate -s 200000 P", "touch P{1..40}", "sleep 1.5", "N=$RANDOM", "N[RANDOM]=é", "unset N", "export N",
  "declare -A N; N[$RANDOM]=1", "declare -i N", "N() { echo $(ls P) <<< $'\\n'; }", "alias N=P", "unset SECONDS",
  "shopt -s nullglob", "umask 077", "unset IFS", "IFS=:", "pushd .",
];

function randomScript(seed, length) {
  let state = seed;
  const pick = (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
  const path = () => pick(["a", "b", "a/a", "a/é", "b/c", "a/a/d"]);
  const step = () =>
    pick(STEPS)
      .replace(/\bP\b/g, path())
      .replace(/\bQ\b/g, path())
      .replace(/\bN\b/g, pick(["x", "y"]));
  return Array.from({ length }, step).join("\n");
}

const SEEDS = Array.from({ length: 30 }, (_, index) => 1000 + 7919 * index);

test.each(SEEDS)("seed %i: a restored session is equal, and stays so", (seed) => {
  const bash = sessionAfter(randomScript(seed, 40));
  const copy = Bash.fromSnapshot(bash.snapshot(), { clock: 9, seed: 2 });
  expect(probe(copy)).toBe(probe(bash));
  expect(copy.commit().id).toBe(bash.commit().id);
  for (const session of [bash, copy]) session.executeSync(randomScript(seed + 1, 20));
  expect(probe(copy)).toBe(probe(bash));
  expect(probe(Bash.fromSnapshot(bash.snapshot(), { clock: 0 }))).toBe(probe(bash));
});

test.each(SEEDS)("seed %i: diff agrees with a listing of both", (seed) => {
  const listing = (bash) => {
    const list = "find /home ! -type d -printf '%p %y%m%l' \\( -type f -exec cksum {} \\; -o -printf '\\n' \\)";
    const lines = bash.fork().executeSyncOrThrow(list).stdout.split("\n");
    return new Map(lines.map((line) => [line.split(" ")[0], line]));
  };
  const bash = sessionAfter(randomScript(seed, 40));
  const fork = bash.fork();
  fork.executeSync(randomScript(seed + 1, 20));
  const [old, now] = [listing(bash), listing(fork)];
  const diff = bash.diff(fork);
  expect(diff.filesAdded).toEqual([...now.keys()].filter((path) => !old.has(path)).sort());
  expect(diff.filesRemoved).toEqual([...old.keys()].filter((path) => !now.has(path)).sort());
  expect(diff.filesModified.filter((path) => old.has(path))).toEqual(
    [...old.keys()].filter((path) => now.has(path) && now.get(path) !== old.get(path)).sort(),
  );
  expect(Bash.fromSnapshot(bash.snapshot()).diff(fork)).toEqual(diff);
});

test("fromSnapshot makes the class that it is called on", () => {
  class Mine extends Bash {}
  expect(Mine.fromSnapshot(new Bash().snapshot())).toBeInstanceOf(Mine);
});

test("what is excluded", () => {
  const data = sessionAfter("x=1; f() { :; }; touch a").snapshot({ excludeFilesystem: true, excludeFunctions: true });
  const bash = sessionAfter("touch b; g() { :; }");
  bash.restoreSnapshot(data);
  expect(bash.executeSync("echo $x *; declare -F").stdout).toBe("1 b\n");
});

test("restoring gives back the room of what it replaces", () => {
  const bash = sessionAfter("seq 50000 > f; x=$(<f)", { maxMemory: 2 ** 20 });
  const data = bash.snapshot();
  for (let turn = 0; turn < 10; turn++) bash.restoreSnapshot(data);
  expect(bash.executeSync("cp f g; cp f h").error).toContain("maxMemory");
});

describe("refusals name their cause and change nothing", () => {
  const data = sessionAfter("x=1; echo hi > f").snapshot();
  const bash = sessionAfter("y=2; touch g", { maxMemory: 2 ** 20 });
  const restoring = (bytes) => refusal(bash, () => bash.restoreSnapshot(bytes));

  test("cut off or altered, anywhere", () => {
    for (let at = 0; at < data.length; at += 7) {
      expect(restoring(data.subarray(0, at))).toBe("TRUNCATED");
      expect(restoring(data.with(at, data[at] ^ 1))).toMatch(at < 100 ? /^[A-Z_]+$/ : /ALTERED/);
    }
  });

  test("foreign, newer, too large or wrongly keyed", () => {
    expect(restoring(Buffer.from("{}"))).toBe("NOT_A_SNAPSHOT");
    expect(restoring(Buffer.from("bashkit snapshot 2 whatever"))).toBe("NEWER_VERSION");
    expect(restoring(sessionAfter("seq 20000 > f; for i in {1..20}; do cp f $i; done").snapshot())).toBe("TOO_LARGE");
    expect(restoring(bash.snapshotKeyed(KEY))).toBe("WRONG_KEY");
    expect(refusal(bash, () => bash.restoreSnapshotKeyed(data, KEY))).toBe("WRONG_KEY");
    expect(refusal(bash, () => bash.restoreSnapshotKeyed(bash.snapshotKeyed(KEY), Buffer.from("x")))).toBe("WRONG_KEY");
  });

  const text = (value) => `${value.length} ${value}`;
  const list = (items) => `${items.length} ${items.join("")}`;
  const inode = (id, kind, names, rest = "") =>
    `${id} ${kind} 493 0 0 0 ${list(names.map(([folder, name]) => `${folder} ${text(name)}`))}${rest}`;

  function checkingOut({ inodes = [], functions = [], repeats = 1 }) {
    const objects = {};
    const put = (kind, parts, fields) => {
      const bytes = Buffer.from(text(kind) + list(parts.map(text)) + fields, "latin1");
      const id = createHash("sha256").update(bytes).digest("hex");
      objects[id] = bytes;
      return id;
    };
    const shell = put("shell", [], `0 0 ${list(functions.map((body) => `0 0 1 ${text(body)}`))}0 0 1 /0 18 0 0 0 0 `);
    const files = put("branch", Array(repeats).fill(put("inodes", [], list([inode(1, 1, []), ...inodes]))), "");
    const target = bash.fork();
    return () => target.checkout(put("commit", [shell, files], "1 9 0 0 "), objects);
  }

  test("a well-made commit passes", () => {
    expect(checkingOut({ inodes: [inode(2, 1, [[1, "a"]])], functions: ["f() { :; }"] })).not.toThrow();
  });

  // biome-ignore format: a table
  test.each([
    ["inside itself", { inodes: [inode(2, 1, [[3, "a"]]), inode(3, 1, [[2, "b"]])] }],
    ["2 names", { inodes: [inode(2, 1, [[1, "a"], [2, "b"]])] }],
    ["impossible name", { inodes: [inode(2, 3, [[1, ".."]])] }],
    ["impossible name", { inodes: [inode(2, 3, [[1, "a/b"]])] }],
    ["impossible name", { inodes: [inode(2, 3, [[1, "a"], [1, "a"]])] }],
    ["in no folder", { inodes: [inode(2, 3, [[2, "a"]])] }],
    ["out of range", { inodes: [inode(9, 3, [[1, "a"]])] }],
    ["out of place", { inodes: [inode(2, 0, [[1, "a"]], "1 1 0 2 ab")] }],
    ["form a tree", { repeats: 2 }],
    ["not one definition", { functions: ["f() { :; }; touch /tmp/x"] }],
    ["not one definition", { functions: ["f() { :; }\ntouch /tmp/x"] }],
  ])("malformed: %s", (cause, contents) => expect(checkingOut(contents)).toThrow(cause));
});

describe("files that are not the session's own", () => {
  function withOverlay() {
    const root = new FileSystem();
    for (const name of ["a", "b", "c"]) root.writeFile(`/${name}`, "mounted");
    return new Bash({ mounts: [{ path: "/mnt/p", root, overlay: true }] });
  }

  test("a mount is left out, and stays", () => {
    const bash = withOverlay();
    expect(Buffer.from(bash.snapshot()).includes("mounted")).toBe(false);
    bash.restoreSnapshot(new Bash().snapshot());
    expect(bash.readFile("/mnt/p/a")).toBe("mounted");
    expect(refusal(bash, () => bash.restoreSnapshot(sessionAfter("touch /mnt").snapshot()))).toContain("cannot mount");
  });

  test("an overlay's changes are compared, and never dropped", () => {
    const bash = withOverlay();
    const fork = bash.fork();
    fork.executeSyncOrThrow("cd /mnt/p; rm a; echo >> b; touch c d");
    const changes = { filesRemoved: ["/mnt/p/a"], filesModified: ["/mnt/p/b"], filesAdded: ["/mnt/p/d"] };
    expect(bash.diff(fork)).toMatchObject({ ...changes, shellChanged: true });
    expect(() => fork.snapshot()).toThrow("the overlay at /mnt/p has changes");
  });

  test("a backend of the host's is refused", () => {
    const bash = new Bash({ fs: new FileSystem() });
    expect(() => bash.snapshot()).toThrow("excludeFilesystem");
    expect(() => bash.restoreSnapshot(new Bash().snapshot())).toThrow('"fs" backend');
    bash.restoreSnapshot(bash.snapshot({ excludeFilesystem: true }));
  });

  test("a lazy file is loaded, or refused until it has been", async () => {
    const bash = new Bash({ files: { now: () => "1", later: async () => "2" } });
    expect(() => bash.snapshot()).toThrow("lazy file");
    await bash.execute("cat later");
    expect(Bash.fromSnapshot(bash.snapshot()).executeSync("cat now later").stdout).toBe("12");
  });
});

test("commits share objects through a store", () => {
  const bash = sessionAfter("touch {1..2000}; seq 100000 > log");
  const first = bash.commit();
  const store = new Map(Object.entries(first.objects));
  bash.executeSync("echo more >> log; touch new");
  const second = bash.commit({ parents: [first.id], have: store });
  expect([first.selfContained, second.selfContained]).toEqual([true, false]);
  expect(second.storedBytes).toBeLessThan(first.storedBytes / 5);
  expect(refusal(bash, () => bash.checkout(second.id, second.objects))).toBe("MISSING_OBJECT");
  for (const [id, bytes] of Object.entries(second.objects)) store.set(id, bytes);

  const fetched = {};
  for (let ids = [second.id]; ids.length > 0; ids = snapshotPlanCheckout(second.id, fetched)) {
    for (const id of ids) fetched[id] = store.get(id);
  }
  expect(Object.keys(fetched).sort()).toEqual(snapshotReachable(second.id, store).sort());
  expect(snapshotParents(second.id, fetched)).toEqual([first.id]);
  const other = new Bash({ clock: 0 });
  other.checkout(second.id, fetched);
  expect(probe(other)).toBe(probe(bash));
});
