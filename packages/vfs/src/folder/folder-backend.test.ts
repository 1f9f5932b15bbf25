import * as nodeFs from "node:fs";
import { tmpdir } from "node:os";
import { Volume } from "memfs";
import { afterAll, expect, test } from "vitest";
import { describeBackend, filesOver, read, run, write } from "../../test/backend-contract.ts";
import { FolderBackend } from "./folder-backend.ts";

const scratch = nodeFs.realpathSync(nodeFs.mkdtempSync(`${tmpdir()}/bashkit-`));
const newFolder = () => nodeFs.mkdtempSync(`${scratch}/`);
const over = (path) => new FolderBackend(nodeFs, path);
afterAll(() => nodeFs.rmSync(scratch, { recursive: true }));

describeBackend("a real folder", () => over(newFolder()));
describeBackend("a memfs volume", () => new FolderBackend(new Volume()));

test("a name that is not UTF-8 is exact on disk, and refused by memfs", async () => {
  const folder = newFolder();
  await run(write(filesOver({ "/": over(folder) }), "/caf\xe9", "x"));
  expect(nodeFs.readdirSync(folder, "latin1")).toEqual(["caf\xe9"]);
  const inMemory = filesOver({ "/": new FolderBackend(new Volume()) });
  await expect(run(write(inMemory, "/caf\xe9", "x"))).rejects.toMatchObject({ code: "EINVAL" });
});

test("a folder that another mount swaps for a symlink leads nowhere", async () => {
  const [folder, outside] = [newFolder(), newFolder()];
  nodeFs.mkdirSync(`${folder}/a/b`, { recursive: true });
  nodeFs.mkdirSync(`${outside}/b`);
  nodeFs.writeFileSync(`${outside}/b/secret`, "x");
  const fs = filesOver({ "/": over(folder), "/twin": over(folder), "/inner": over(`${folder}/a/b`) });
  await run(fs.changeFolder("/a/b"));
  await run(fs.rename("/twin/a", "/twin/moved"));
  await run(fs.symlink(outside, "/twin/a"));
  for (const path of ["secret", "/inner/secret"])
    await expect(run(read(fs, path))).rejects.toMatchObject({ code: "ENOENT" });
  await expect(run(write(fs, "planted", "x"))).rejects.toMatchObject({ code: "ENOENT" });
  expect(await run(fs.list("."))).toEqual([]);
  expect(nodeFs.readdirSync(`${outside}/b`)).toEqual(["secret"]);
});

test("a removed working folder does not become the next one made", async () => {
  const fs = filesOver({ "/": over(newFolder()) });
  await run(fs.mkdir("/old"));
  await run(fs.changeFolder("/old"));
  await run(fs.rmdir("/old"));
  await run(fs.mkdir("/new"));
  await expect(run(write(fs, "file", "x"))).rejects.toMatchObject({ code: "ENOENT" });
});

test("no file gains setuid, and one that is written loses it", async () => {
  const folder = newFolder();
  const fs = filesOver({ "/": over(folder) });
  const modeOnDisk = () => nodeFs.statSync(`${folder}/file`).mode & 0o7777;
  await run(fs.prepare("/file", { create: true, mode: 0o4755 }));
  await expect(run(fs.update("/file", { mode: 0o4755 }))).rejects.toMatchObject({ code: "EPERM" });
  expect(modeOnDisk()).toBe(0o755);
  nodeFs.chmodSync(`${folder}/file`, 0o4755);
  await run(write(fs, "/file", "x"));
  expect(modeOnDisk()).toBe(0o755);
});

test("the working folder is still known after very many other nodes", async () => {
  const volume = Volume.fromJSON({ "/home/file": "text" });
  for (let count = 0; count < 17_000; count++) volume.mkdirSync(`/${count}`);
  const backend = new FolderBackend(volume);
  const fs = filesOver({ "/": backend });
  await run(fs.changeFolder("/home"));
  const root = backend.root();
  for (const name of backend.list(root.id)) backend.lookup(root.id, name);
  expect(await run(read(fs, "file"))).toBe("text");
}, 30_000);
