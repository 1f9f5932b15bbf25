import { execFileSync } from "node:child_process";
import * as nodeFs from "node:fs";
import { homedir } from "node:os";
import { Bash, FileSystem } from "@sandshell/bashkit";
import { MemoryBackend } from "@sandshell/bashkit-vfs";
import { memfs, Volume } from "memfs";
import { describe, expect, test, vi } from "vitest";
import { folderWith } from "./folders.ts";

const { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } = nodeFs;
const mounting = (root, more = {}) => new Bash({ cwd: "/m", mounts: [{ path: "/m", root, ...more }] });
const output = (bash, script) => bash.executeSync(`{ ${script}\n} 2>&1`).stdout;

describe("a real folder", () => {
  test("is read-only by default", () => {
    const root = folderWith({ a: "1\n" });
    const lines = output(mounting(root), "cat a; echo > a; touch b; mkdir c; chmod +x a; mv a d").trim().split("\n");
    expect(lines).toEqual(["1", ...Array(5).fill(expect.stringMatching(/Read-only file system$/))]);
    expect(readdirSync(root)).toEqual(["a"]);
  });

  test("takes exact bytes when writable", () => {
    const root = folderWith();
    output(mounting(root, { writable: true }), "mkdir é; printf '\\0\\xff' > é/日本😀; chmod 444 é/*; cp é/* copy");
    expect([...readFileSync(`${root}/é/日本😀`), ...readFileSync(`${root}/copy`)]).toEqual([0, 255, 0, 255]);
  });

  test("shows the host's changes at once, even a root that is made anew", () => {
    const root = folderWith({ "d/a": "1" });
    const bash = mounting(root);
    expect(output(bash, "cat d/a")).toBe("1");
    rmSync(root, { recursive: true });
    nodeFs.mkdirSync(`${root}/d`, { recursive: true });
    writeFileSync(`${root}/d/a`, "2");
    expect(output(bash, "cat d/a")).toBe("2");
  });

  test("shows at once what a host command has done", () => {
    const root = folderWith({ a: "1" });
    const bash = mounting(root);
    bash.addBuiltin("drop", () => rmSync(`${root}/a`) ?? "");
    expect(output(bash, "[ -e a ] && drop; [ -e a ] || echo gone")).toBe("gone\n");
  });

  test.each([{}, { writable: true }, { overlay: true }])("has links that work and never lead out: %o", (mode) => {
    const outer = folderWith({ secret: "secret", "root/lib/tool": "echo ran" });
    nodeFs.chmodSync(`${outer}/root/lib/tool`, 0o755);
    symlinkSync("lib/tool", `${outer}/root/tool`);
    symlinkSync("../secret", `${outer}/root/relative`);
    symlinkSync(`${outer}/secret`, `${outer}/root/absolute`);
    const text = output(mounting(`${outer}/root`, mode), "./tool; cat relative absolute ../secret; echo x > absolute");
    expect(text).toMatch(/^ran\n(.*No such file or directory\n){4}$/);
    expect(text).not.toContain(outer);
    expect(readFileSync(`${outer}/secret`, "utf8")).toBe("secret");
  });

  test.skipIf(process.platform === "win32")("opens and makes no FIFO", () => {
    const root = folderWith();
    execFileSync("mkfifo", [`${root}/pipe`]);
    expect(output(mounting(root, { writable: true }), "cat pipe; mkfifo new; grep -r x .; rm pipe; ls")).toBe(
      "cat: pipe: No such device or address\nmkfifo: cannot create fifo 'new': Operation not permitted\n",
    );
  });

  test.skipIf(!existsSync("/proc/self/fd")).each([{ writable: true }, { overlay: true }])(
    "leaves no descriptor open, even when stopped: %o",
    (mode) => {
      const root = folderWith({ a: "1\n", b: "2\n" });
      const before = readdirSync("/proc/self/fd").length;
      const script = "exec 3<a 4>>a 5<b; rm b; tail -f a & cat a > c; while :; do :; done";
      expect(mounting(root, mode).executeSync(script, { timeoutMs: 50 }).exitCode).toBe(124);
      expect(readdirSync("/proc/self/fd")).toHaveLength(before);
    },
  );
});

describe("sensitive roots", () => {
  test("are refused by every way of mounting", () => {
    const root = folderWith({ "me/.ssh/key": "" });
    symlinkSync(`${root}/me/.ssh`, `${root}/innocent`);
    for (const path of ["/", "/etc", homedir(), root, `${root}/me`, `${root}/me/.ssh`, `${root}/innocent`]) {
      expect(() => mounting(path)).toThrow("allowedMountPaths");
      expect(() => new Bash().mount(path, "/m")).toThrow("allowedMountPaths");
      expect(() => FileSystem.real(path)).toThrow("allowedMountPaths");
    }
    expect(() => mounting(nodeFs)).toThrow("give its path");
  });

  test("are allowed by allowedMountPaths, which then refuses all else", () => {
    const root = folderWith({ "a/.ssh/key": "k", "ab/file": "" });
    const bash = new Bash({ allowedMountPaths: [`${root}/a`] });
    bash.mount(`${root}/a/.ssh`, "/keys");
    expect(bash.readFile("/keys/key")).toBe("k");
    expect(() => bash.mount(`${root}/ab`, "/other")).toThrow("outside allowedMountPaths");
  });
});

describe("mounting", () => {
  test("and unmounting cover and uncover a folder", () => {
    const shared = new FileSystem();
    const bash = new Bash({ files: { "/mnt/x/under": "" } });
    bash.mount("/mnt/x", shared);
    bash.mount("/deep/er/y", shared, true);
    expect(output(bash, "touch /mnt/x/over; ls /deep/er/y; rm /deep/er/y/over")).toMatch(/^over\n.*Read-only/);
    expect(bash.mounts()).toEqual([
      { path: "/mnt/x", mode: "writable" },
      { path: "/deep/er/y", mode: "read-only" },
    ]);
    bash.unmount("/mnt/x/");
    expect(bash.ls("/mnt/x")).toEqual(["under"]);
    expect(() => bash.unmount("/mnt/x")).toThrow("nothing is mounted");
  });

  test.each([
    [{ path: "m" }, "absolute"],
    [{ path: "/" }, '"fs"'],
    [{ path: "/dev" }, "already"],
    [{ path: "/bin/x" }, "Not a directory"],
    [{ root: "/no/such/folder" }, "no such folder"],
    [{ root: undefined }, '"root"'],
    [{ writeable: true }, "writeable"],
  ])("refuses %o, and changes nothing", (fault, message) => {
    const bash = new Bash();
    expect(() => bash.mount({ path: "/m", root: new FileSystem(), ...fault })).toThrow(message);
    expect(bash.mounts()).toEqual([]);
    expect(output(bash, "echo fine")).toBe("fine\n");
  });

  test("takes memfs, as a volume or as its fs", () => {
    for (const root of [Volume.fromJSON({ "/é": "1" }), memfs({ "/é": "1" }).fs]) {
      output(mounting(root, { writable: true }), "cp é b; echo 2 >> b");
      expect(root.readFileSync("/b", "utf8")).toBe("12\n");
    }
  });

  test("lasts through a fork, which shares it, but not through a reset", () => {
    const bash = mounting(folderWith(), { writable: true });
    bash.mount("/later", new FileSystem());
    output(bash.fork(), "touch /m/a /later/b");
    expect([...bash.ls("/m"), ...bash.ls("/later")]).toEqual(["a", "b"]);
    bash.reset();
    expect(bash.mounts()).toEqual([{ path: "/m", mode: "writable" }]);
  });

  test("readonlyFilesystem covers the root and every mount, but not /dev/null", () => {
    const bash = new Bash({ readonlyFilesystem: true, files: { a: "1\n" } });
    bash.mount("/m", new FileSystem());
    expect(output(bash, "cat a; echo > /dev/null; rm a; touch /m/b")).toMatch(/^1\n(.*Read-only file system\n){2}$/);
    expect(() => bash.writeFile("c", "")).toThrow("Read-only");
  });

  test("fs takes a FileSystem, and leaves a read-only one untouched", () => {
    const fs = new FileSystem();
    output(new Bash({ fs }), "echo 1 > /tmp/a");
    expect(fs.readFile("/tmp/a")).toBe("1\n");
    const root = folderWith({ a: "1\n" });
    expect(output(new Bash({ fs: FileSystem.real(root) }), "cat /a; rm /a")).toMatch(/^1\n.*Read-only/);
    expect(readdirSync(root)).toEqual(["a"]);
  });

  test.each(["lookup", "read", "list"])(
    "a backend whose %s throws gives EIO, and tells only the host",
    async (method) => {
      const error = new Error("password");
      for (const fail of [() => Promise.reject(error), vi.fn().mockThrow(error)]) {
        const backend = new MemoryBackend();
        new FileSystem(backend).writeFile("/a", "1");
        backend[method] = fail;
        const onError = vi.fn();
        const bash = new Bash({ onError, mounts: [{ path: "/m", root: backend }] });
        const { stdout, stderr } = await bash.execute("cat /m/a >/dev/null; ls /m >/dev/null; [ -e /m/a ]; echo on");
        expect([stdout, stderr]).toEqual(["on\n", expect.stringMatching(/^(.*Input\/output error\n)+$/)]);
        expect(onError).toHaveBeenCalledWith(error);
      }
    },
  );
});

describe("a lazy file", () => {
  test("is loaded once, when first needed, for a session and its forks", async () => {
    const load = vi.fn(async () => "é\n");
    const bash = new Bash({ files: { "/d/a": load, "/d/b": () => Uint8Array.of(0, 255) } });
    expect((await bash.execute("echo /d/*")).stdout).toBe("/d/a /d/b\n");
    expect(load).not.toHaveBeenCalled();
    const fork = bash.fork();
    expect((await bash.execute("stat -c %s /d/a; echo more >> /d/a; cat /d/a")).stdout).toBe("3\né\nmore\n");
    expect(await fork.promises.readFile("/d/a")).toBe("é\n");
    expect([...bash.readFileBytes("/d/b")]).toEqual([0, 255]);
    expect(load).toHaveBeenCalledOnce();
  });

  test("that fails is EIO, and is tried again", async () => {
    const [error, onError] = [new Error("password"), vi.fn()];
    const bash = new Bash({ onError, files: { a: vi.fn(async () => "1").mockRejectedValueOnce(error) } });
    expect(await bash.execute("cat a; cat a")).toMatchObject({ stdout: "1", stderr: "cat: a: Input/output error\n" });
    expect(onError).toHaveBeenCalledWith(error);
  });

  test("counts towards maxMemory", () => {
    const bash = new Bash({ maxMemory: 100_000, files: { a: () => "x".repeat(200_000) } });
    expect(bash.executeSync("wc -c a").error).toContain("maxMemory");
  });
});
