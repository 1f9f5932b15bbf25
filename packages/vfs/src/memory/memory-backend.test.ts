import { Quota, Stop } from "@sandshell/bashkit-base";
import { describe, expect, test } from "vitest";
import { describeBackend, filesOver, NOW, read, run, write } from "../../test/backend-contract.ts";
import { MemoryBackend } from "./memory-backend.ts";

/** Answers every call later, and with copies, as a store across a network would. */
const promising = (backend) =>
  new Proxy(backend, {
    get:
      (target, method) =>
      async (...args) => {
        await undefined;
        const result = target[method](...args);
        return result?.kind ? { ...result, size: result.size, stored: result.stored } : result;
      },
  });

describeBackend("memory", () => new MemoryBackend());
describeBackend("memory, through promises", () => promising(new MemoryBackend()));

function store(limit = 1_000_000, origin = undefined) {
  const quota = new Quota(limit, "the files");
  const backend = new MemoryBackend(quota, origin);
  return { quota, backend, fs: filesOver({ "/": backend }) };
}

describe("a fork", () => {
  test("and its origin do not see each other's changes", async () => {
    const origin = store();
    await run(origin.fs.mkdir("/folder"));
    await run(write(origin.fs, "/folder/shared", "before"));
    const fork = store(undefined, origin.backend);
    await run(write(origin.fs, "/folder/shared", "B"));
    await run(write(origin.fs, "/folder/first", "1"));
    await run(write(fork.fs, "/folder/second", "2"));
    await run(fork.fs.update("/folder/shared", { mode: 0o600 }));
    expect(await run(origin.fs.list("/folder"))).toEqual(["first", "shared"]);
    expect(await run(fork.fs.list("/folder"))).toEqual(["second", "shared"]);
    expect(await run(read(fork.fs, "/folder/shared"))).toBe("before");
    expect(await run(origin.fs.stat("/folder/shared"))).toMatchObject({ mode: 0o644 });
  });

  test("of a fork keeps its own history, whatever is done to the others", async () => {
    let seed = 1;
    const random = (count) => {
      seed = (seed * 48_271) % 2_147_483_647;
      return seed % count;
    };
    const stores = [{ ...store(), model: new Map() }];
    for (let turn = 0; turn < 3000; turn++) {
      const { backend, fs, model } = stores[random(stores.length)];
      const name = `f${random(200)}`;
      if (turn % 300 === 0) stores.push({ ...store(undefined, backend), model: new Map(model) });
      if (model.has(name) && random(3) === 0) {
        await run(fs.unlink(name));
        model.delete(name);
      } else {
        await run(write(fs, name, `${turn},`, "end"));
        model.set(name, `${model.get(name) ?? ""}${turn},`);
      }
    }
    for (const { fs, model } of stores) {
      expect(await run(fs.list("/"))).toEqual([...model.keys()].sort());
      for (const [name, text] of model) expect(await run(read(fs, name))).toBe(text);
    }
  });

  test("is charged for what it starts with", async () => {
    const origin = store();
    await run(write(origin.fs, "file", "x".repeat(5000)));
    expect(store(undefined, origin.backend).quota.used).toBe(origin.quota.used);
    expect(() => store(1000, origin.backend)).toThrow(Stop);
  });
});

describe("the quota", () => {
  test("stops a write that would pass it, and the file stays as it was", async () => {
    const { fs } = store(10_000);
    await run(write(fs, "file", "kept"));
    await expect(run(write(fs, "file", "x".repeat(10_000), "end"))).rejects.toBeInstanceOf(Stop);
    expect(await run(read(fs, "file"))).toBe("kept");
  });

  test("counts empty files and links", async () => {
    for (const make of [(fs, name) => fs.mkfifo(name), (fs, name) => fs.link("first", name)]) {
      const { fs } = store(10_000);
      await run(write(fs, "first", ""));
      const fill = async () => {
        for (let count = 0; count < 1000; count++) await run(make(fs, `${count}`));
      };
      await expect(fill()).rejects.toBeInstanceOf(Stop);
    }
  });

  test("counts a clone, which then goes its own way", async () => {
    const { fs, quota, backend } = store();
    await run(write(fs, "file", "x".repeat(100_000)));
    await run(write(fs, "clone", "old"));
    backend.clone((await run(fs.stat("clone"))).inode, (await run(fs.stat("file"))).inode, NOW);
    expect(quota.used).toBeGreaterThan(200_000);
    await run(write(fs, "file", "y", 99_999));
    expect(await run(read(fs, "clone"))).toBe("x".repeat(100_000));
    for (const name of ["file", "clone"]) await run(fs.unlink(name));
    expect(quota.used).toBe(0);
  });

  test("does not count holes", async () => {
    const { fs } = store(10_000);
    await run(write(fs, "file", "x", 2 ** 32));
    expect(await run(fs.stat("file"))).toMatchObject({ size: 2 ** 32 + 1, blocks: 8 });
  });

  test("gets everything back, once the last name and the last opening are gone", async () => {
    const { fs, quota, backend } = store();
    await run(fs.mkdir("folder"));
    await run(write(fs, "folder/file", "x".repeat(100_000)));
    await run(fs.link("folder/file", "link"));
    await run(fs.symlink("somewhere", "symlink"));
    await run(fs.rename("symlink", "folder/file"));
    const { node } = await run(fs.locate("link"));
    backend.open(node.id);
    backend.truncate(node.id, 70_000, NOW);
    for (const task of [fs.unlink("link"), fs.unlink("folder/file"), fs.rmdir("folder")]) await run(task);
    expect(quota.used).toBeGreaterThan(70_000);
    backend.close(node.id);
    expect(quota.used).toBe(0);
    expect(backend.usage()).toMatchObject({ bytes: 0, files: 1 });
  });
});
