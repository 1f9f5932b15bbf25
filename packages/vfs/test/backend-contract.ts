// What every backend must do, as seen through `Files`.
import { fromUnicode, type Task, UNMETERED } from "@sandshell/bashkit-base";
import { beforeEach, describe, expect, test } from "vitest";
import { answer, type Backend } from "../src/backend.ts";
import { Files } from "../src/files.ts";
import { NO_MOUNTS, withMount } from "../src/mounts.ts";

export const NOW = 1_700_000_000_000;

/** A filesystem with a backend at each path. */
export function filesOver(backends: Record<string, Backend>): Files {
  const mounts = Object.entries(backends).reduce(
    (tree, [path, backend], index) =>
      withMount(tree, path, { backend, device: index + 1, readOnly: false, system: false }),
    NO_MOUNTS,
  );
  return new Files({ mounts, stamp: () => NOW }, UNMETERED);
}

export async function run<T>(task: Task<T>): Promise<T> {
  let step = task.next();
  while (!step.done) {
    const wait = step.value;
    step = await Promise.resolve(wait.kind === "host" ? wait.promise : undefined).then(
      (value) => task.next(value),
      (error) => task.throw!(error),
    );
  }
  return step.value;
}

export function* write(fs: Files, path: string, text: string, offset: number | "end" = 0): Task<number> {
  const { volume, node } = yield* fs.prepare(path, { write: true, create: true });
  yield* answer(volume.backend.open(node.id, true));
  try {
    return yield* answer(volume.backend.write(node.id, offset, text, NOW));
  } finally {
    yield* answer(volume.backend.close(node.id));
  }
}

export function* read(fs: Files, path: string): Task<string> {
  const { volume, node } = yield* fs.prepare(path, { read: true });
  yield* answer(volume.backend.open(node.id, false));
  let text = "";
  for (let chunk = "start"; chunk !== ""; text += chunk)
    chunk = yield* answer(volume.backend.read(node.id, text.length, 50_000));
  yield* answer(volume.backend.close(node.id));
  return text;
}

const refuses = (task: Task<unknown>, code: string): Promise<void> => expect(run(task)).rejects.toMatchObject({ code });

/** `makeBackend` gives a new, empty store each time. */
export function describeBackend(name: string, makeBackend: () => Backend): void {
  describe(name, () => {
    let backend: Backend;
    let fs: Files;

    beforeEach(async () => {
      backend = makeBackend();
      fs = filesOver({ "/": backend });
      await run(fs.mkdir("/folder"));
      await run(write(fs, "/folder/file", "text"));
    });

    test("any bytes survive, in names and contents", async () => {
      const name = fromUnicode("é日本😀 \n");
      const text = `${name}\0\xff\r\n`.repeat(20_000);
      await run(write(fs, name, text));
      expect(await run(fs.list("/"))).toEqual(["folder", name]);
      expect(await run(read(fs, name))).toBe(text);
      expect(await run(fs.stat(name))).toMatchObject({ kind: "file", size: text.length, links: 1 });
    });

    test("a write overwrites, appends, or leaves a hole", async () => {
      expect(await run(write(fs, "/folder/file", "E", 1))).toBe(2);
      expect(await run(write(fs, "/folder/file", "!", "end"))).toBe(5);
      await run(write(fs, "/folder/file", "far", 70_000));
      expect(await run(read(fs, "/folder/file"))).toBe(`${"tExt!".padEnd(70_000, "\0")}far`);
    });

    test("what is cut off does not come back", async () => {
      const { node } = await run(fs.locate("/folder/file"));
      await backend.truncate(node.id, 2, NOW);
      await backend.truncate(node.id, 4, NOW);
      expect(await run(read(fs, "/folder/file"))).toBe("te\0\0");
      await run(fs.prepare("/folder/file", { write: true, truncate: true }));
      expect(await run(read(fs, "/folder/file"))).toBe("");
    });

    test("a name is made only where it is free", async () => {
      await refuses(fs.mkdir("/folder"), "EEXIST");
      await refuses(fs.prepare("/folder/file", { create: true, exclusive: true }), "EEXIST");
      await refuses(fs.mkdir("/missing/below"), "ENOENT");
      await refuses(fs.mkdir("/folder/file/below"), "ENOTDIR");
      await refuses(fs.mkdir("x".repeat(256)), "ENAMETOOLONG");
    });

    test("names such as __proto__ are ordinary", async () => {
      expect(await run(fs.find("constructor"))).toBeUndefined();
      await run(write(fs, "__proto__", "plain"));
      expect(await run(read(fs, "__proto__"))).toBe("plain");
    });

    test("a folder is removed only when it is empty", async () => {
      await refuses(fs.rmdir("/folder"), "ENOTEMPTY");
      await refuses(fs.unlink("/folder"), "EISDIR");
      await refuses(fs.rmdir("/folder/file"), "ENOTDIR");
      await run(fs.unlink("/folder/file"));
      await run(fs.rmdir("/folder"));
      expect(await run(fs.list("/"))).toEqual([]);
    });

    test("hard links share one file, which outlives either name", async () => {
      await run(fs.link("/folder/file", "/other"));
      await run(write(fs, "/other", "T"));
      const { inode } = await run(fs.stat("/other"));
      expect(await run(fs.stat("/folder/file"))).toMatchObject({ inode, links: 2 });
      await run(fs.unlink("/folder/file"));
      expect(await run(read(fs, "/other"))).toBe("Text");
      expect(await run(fs.stat("/other"))).toMatchObject({ links: 1 });
      await refuses(fs.link("/folder", "/twin"), "EPERM");
    });

    test("an open file outlives its last name", async () => {
      const { node } = await run(fs.locate("/folder/file"));
      await backend.open(node.id, true);
      await run(fs.unlink("/folder/file"));
      await backend.write(node.id, "end", "!", NOW);
      expect(await backend.read(node.id, 0, 10)).toBe("text!");
      await backend.close(node.id);
    });

    test("a rename keeps the file, and replaces its like", async () => {
      const { inode } = await run(fs.stat("/folder/file"));
      await run(write(fs, "/old", "old"));
      await run(fs.mkdir("/empty"));
      await refuses(fs.rename("/old", "/empty"), "EISDIR");
      await refuses(fs.rename("/empty", "/old"), "ENOTDIR");
      await refuses(fs.rename("/empty", "/folder"), "ENOTEMPTY");
      await refuses(fs.rename("/folder", "/folder/inside"), "EINVAL");
      await run(fs.rename("/folder", "/empty"));
      await run(fs.rename("/empty/file", "/old"));
      expect(await run(fs.list("/"))).toEqual(["empty", "old"]);
      expect(await run(fs.stat("/old"))).toMatchObject({ inode, size: 4 });
    });

    test("symlinks are resolved inside the namespace, before `..`", async () => {
      await run(fs.mkdir("/folder/inner"));
      await run(fs.symlink("../../../folder/inner", "/link"));
      expect(await run(fs.readLink("/link"))).toBe("../../../folder/inner");
      expect(await run(fs.lstat("/link"))).toMatchObject({ kind: "symlink" });
      expect(await run(fs.realPath("/link/../file"))).toBe("/folder/file");
    });

    test("a dangling symlink is written through, and a loop is an error", async () => {
      await run(fs.symlink("new", "/dangling"));
      await run(fs.symlink("loop", "/loop"));
      await run(write(fs, "/dangling", "made"));
      expect(await run(read(fs, "/new"))).toBe("made");
      await refuses(fs.stat("/loop"), "ELOOP");
    });

    test("modes are kept, less the umask, and obeyed", async () => {
      expect(await run(fs.stat("/folder/file"))).toMatchObject({ mode: 0o644 });
      await run(fs.update("/folder/file", { mode: 0o400 }));
      await refuses(write(fs, "/folder/file", "no"), "EACCES");
      await run(fs.update("/folder", { mode: 0o500 }));
      await refuses(fs.unlink("/folder/file"), "EACCES");
      await run(fs.update("/folder", { mode: 0o600 }));
      await refuses(fs.stat("/folder/file"), "EACCES");
      await run(fs.update("/folder", { mode: 0o700 }));
    });

    test("times are set one by one, and a change moves them on", async () => {
      await run(fs.update("/folder/file", { atime: 1000, mtime: 2000 }));
      await run(fs.update("/folder/file", { atime: 3000 }));
      await run(fs.update("/folder", { mtime: 2000 }));
      expect(await run(fs.stat("/folder/file"))).toMatchObject({ atime: 3000, mtime: 2000 });
      await run(write(fs, "/folder/file", "x"));
      await run(fs.mkdir("/folder/new"));
      for (const path of ["/folder/file", "/folder"]) expect((await run(fs.stat(path))).mtime).toBeGreaterThan(2000);
    });

    test("a located folder serves as a base, and sees later changes", async () => {
      const base = await run(fs.locate("/folder"));
      await run(fs.mkdir({ base, relative: "new" }));
      await run(fs.unlink({ base, relative: "file" }));
      expect(await run(fs.list("/folder"))).toEqual(["new"]);
      await run(fs.update("/folder", { mode: 0o600 }));
      await refuses(fs.stat({ base, relative: "new" }), "EACCES");
      await run(fs.update("/folder", { mode: 0o700 }));
    });

    test("mounted, it is a device of its own", async () => {
      fs = filesOver({ "/": backend, "/folder/mount": makeBackend() });
      await run(write(fs, "/folder/mount/inside", "x"));
      expect(await run(fs.list("/folder"))).toEqual(["file", "mount"]);
      expect(await run(read(fs, "/folder/mount/../file"))).toBe("text");
      await refuses(fs.rename("/folder/mount/inside", "/outside"), "EXDEV");
      await refuses(fs.link("/folder/mount/inside", "/outside"), "EXDEV");
      await refuses(fs.rmdir("/folder/mount"), "EBUSY");
    });
  });
}
