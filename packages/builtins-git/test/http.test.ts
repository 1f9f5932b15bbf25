import { createHash } from "node:crypto";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { backend, listen } from "./server.ts";
import { HISTORY, mounting, ours, real, realFolder, session } from "./session.ts";

const allowing = (url, more = {}) => ({ network: { allow: [url], blockPrivateIps: false, ...more } });

/** `work` pushes to the bare repository that is served. */
async function served(wrap = (handle) => handle) {
  const root = realFolder();
  real(
    root,
    `mkdir work; cd work; ${HISTORY}; git clone -q --bare . ../r.git; git -C ../r.git gc -q; git remote add origin ../r.git`,
  );
  return { ...(await listen(wrap(backend(root)))), work: join(root, "work"), bare: join(root, "r.git") };
}

describe("against git http-backend", () => {
  test("a clone is whole", async () => {
    const { url, work } = await served();
    const folder = realFolder();
    await ours(mounting(folder, { writable: true }, allowing(url)), `git clone ${url}/r.git`);
    const look = "git log --all --format=%H; git status -s; git tag; cat src/numbers 日本😀";
    expect(
      real(join(folder, "r"), `git fsck --strict --full 2>&1; git verify-pack .git/objects/pack/*.idx; ${look}`),
    ).toBe(real(work, look));
  });

  test("a push arrives, with only what is new", async () => {
    const { url, bare, requests } = await served();
    const bash = session(allowing(url));
    const id = await ours(
      bash,
      `git clone -q ${url}/r.git; cd r; git switch -qc new; echo n > n; git add n; git commit -qm n; git tag -am t v2; git rev-parse HEAD`,
    );
    expect(await bash.execute("git -C r push -u origin new v2 :topic")).toMatchObject({
      stdout: "branch 'new' set up to track 'origin/new'.\n",
      stderr: `To ${url}/r.git\n - [deleted]         topic\n * [new branch]      new -> new\n * [new tag]         v2 -> v2\n`,
    });
    expect(real(bare, "git fsck --strict --full --no-dangling 2>&1; git rev-parse new; git branch --list topic")).toBe(
      id,
    );
    expect(Number(requests.at(-1).headers["content-length"])).toBeLessThan(1500);
  });

  test("a large push and its clone keep every byte", async () => {
    const { url } = await served();
    const script = `git clone -q ${url}/r.git a; cd a; head -c 3000000 /dev/urandom > big; git add big; git commit -qm big; git push -q; git clone -q ${url}/r.git ../b; cmp big ../b/big; echo same`;
    expect(await ours(session(allowing(url)), script)).toBe("same\n");
  });

  test("a pull brings only what is new, and its tags", async () => {
    const { url, work } = await served();
    const bash = session(allowing(url));
    await ours(bash, `git clone -q ${url}/r.git; cd r; git commit -q --allow-empty -m mine`);
    real(work, "echo more >> src/numbers; git commit -qam more; git tag -am t v2; git push -q origin main v2");
    expect((await bash.execute("git -C r push")).stderr).toContain("main -> main (fetch first)");
    const counts = "for pack in .git/objects/pack/*.pack; do od -An -j11 -N1 -tu1 $pack; done | sort -n | head -1";
    expect(
      await ours(bash, `cd r; git pull -q --no-rebase; git push -q; tail -1 src/numbers; git tag; echo $(${counts})`),
    ).toBe("more\nv1\nv2\n5\n");
  });

  test("a shallow clone can push, and be completed", async () => {
    const { url, bare } = await served();
    const count = "git rev-list --count HEAD";
    const script = `git clone -q --depth 1 ${url}/r.git; cd r; ${count}; git commit -q --allow-empty -m x; git push -q; git fetch -q --unshallow; ${count}; git log -p > /dev/null`;
    expect(await ours(session(allowing(url)), script)).toBe(`1\n${real(bare, count)}`);
  });

  test("an empty repository is cloned and filled", async () => {
    const { url, bare } = await served();
    real(bare, "git init -q --bare -b main ../empty.git");
    await ours(
      session(allowing(url)),
      `git clone -q ${url}/empty.git; cd empty; git commit -q --allow-empty -m first; git push -q`,
    );
    expect(real(bare, "git -C ../empty.git log --format=%s")).toBe("first\n");
  });

  test("the server's refusal is passed on", async () => {
    const { url, bare } = await served();
    real(
      bare,
      "mkdir -p hooks; printf '#!/bin/sh\\necho not today; exit 1' > hooks/pre-receive; chmod +x hooks/pre-receive",
    );
    const { stdout, stderr } = await session(allowing(url)).execute(
      `git clone -q ${url}/r.git; cd r; git commit -q --allow-empty -m x; git push; echo $?; git status -sb`,
    );
    expect(stderr).toBe(
      `remote: not today        \nTo ${url}/r.git\n ! [remote rejected] main -> main (pre-receive hook declined)\nerror: failed to push some refs to '${url}/r.git'\n`,
    );
    expect(stdout).toBe("1\n## main...origin/main [ahead 1]\n");
  });
});

describe("the network policy", () => {
  test("lets nothing out that it does not allow, and no folder is left", async () => {
    const { url, requests } = await served();
    for (const options of [{}, allowing(`${url}/other.git`), { network: { allow: [url] } }]) {
      const { stdout, stderr } = await session(options).execute(`git clone -q ${url}/r.git; echo $?; ls`);
      expect([stdout, stderr]).toEqual(["128\n", expect.stringContaining(`fatal: unable to access '${url}/r.git/': `)]);
    }
    expect(requests).toEqual([]);
  });

  test("can allow fetching without pushing", async () => {
    const { url, bare } = await served();
    const allow = [{ url: `${url}/r.git`, methods: ["GET"] }, `${url}/r.git/git-upload-pack`];
    const { stdout } = await session(allowing(url, { allow })).execute(
      `git clone -q ${url}/r.git; cd r; git push origin main:new; echo $?`,
    );
    expect([stdout, real(bare, "git branch --list new")]).toEqual(["128\n", ""]);
  });

  test("adds credentials that scripts never see", async () => {
    const guarded = (handle) => (request, response) =>
      request.headers.authorization === "Bearer s3cret" ? handle(request, response) : response.writeHead(401).end();
    const { url } = await served(guarded);
    expect((await session(allowing(url)).execute(`git clone -q ${url}/r.git`)).stderr).toBe(
      `fatal: Authentication failed for '${url}/r.git/'\n`,
    );
    const credentials = [{ pattern: url, kind: "bearer", token: "s3cret" }];
    const script = `git clone ${url}/r.git; cd r; git push origin main:new; git config -l; env; cat .git/FETCH_HEAD .git/logs/HEAD || true`;
    const { stdout, stderr } = await session(allowing(url, { credentials })).execute(script);
    expect(stderr).toContain("[new branch]");
    expect(stdout + stderr).not.toContain("s3cret");
  });

  test("checks a redirect, and a login does not follow it to another site", async () => {
    const { url, requests } = await served();
    const old = await listen((request, response) => response.writeHead(301, { location: url + request.url }).end());
    const script = `git clone -q ${old.url.replace("//", "//ann:pw@")}/r.git`;
    expect((await session(allowing(old.url)).execute(script)).exitCode).toBe(128);
    expect(requests).toEqual([]);
    expect(await session(allowing(url, { allow: [url, old.url] })).execute(script)).toMatchObject({
      exitCode: 0,
      stderr: `warning: redirecting to ${url}/r.git/\n`,
    });
    expect(old.requests[0].headers.authorization).toBe(`Basic ${btoa("ann:pw")}`);
    expect(requests.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined]);
  });

  test("other protocols are refused by name", async () => {
    const { stderr } = await session().execute("git clone -q git@host.invalid:r.git; git clone -q 'ext::true' x");
    expect(stderr.match(/a protocol other than HTTP and HTTPS is not supported/g)).toHaveLength(2);
  });
});

describe("a bad server", () => {
  const packet = (text) => (text.length + 4).toString(16).padStart(4, "0") + text;
  const withChecksum = (body) => Buffer.concat([body, createHash("sha1").update(body).digest()]);
  const packOf = (header, data) =>
    withChecksum(Buffer.concat([Buffer.from(`PACK\0\0\0\x02\0\0\0\x01${header}`, "latin1"), deflateSync(data)]));

  async function cloneOf(pack, options = {}) {
    const { url } = await listen(({ method }, response) => {
      const refs = `${packet("# service=git-upload-pack\n")}0000${packet(`${"1".repeat(40)} refs/heads/main\0side-band-64k\n`)}0000`;
      const data = pack.toString("latin1").replace(/.{1,60000}/gs, (piece) => packet(`\x01${piece}`));
      response.writeHead(200, {
        "content-type": `application/x-git-upload-pack-${method === "GET" ? "advertisement" : "result"}`,
      });
      response.end(method === "GET" ? refs : `${packet("NAK\n")}${data}0000`, "latin1");
    });
    return await session({ ...allowing(url), ...options }).execute(`git clone -q ${url}/r; ls`);
  }

  test.for([
    ["cuts its pack short", packOf("\x32", "hi").subarray(0, 16), "corrupt"],
    ["damages it", Buffer.concat([packOf("\x32", "hi").subarray(0, -20), Buffer.alloc(20)]), "fails its checksum"],
    ["understates an object's size", packOf("\x32", Buffer.alloc(1e7)), "wrong length"],
    ["leaves out what was asked for", packOf("\x32", "hi"), "did not send all necessary objects"],
  ])("that %s leaves nothing behind", async ([, pack, message]) => {
    expect(await cloneOf(pack)).toMatchObject({ stdout: "", stderr: expect.stringContaining(message) });
  });

  test("cannot inflate an object past the memory allowed", async () => {
    const { stderr } = await cloneOf(packOf("\xb0\x80\x80\x80\x02", Buffer.alloc(2 ** 26)), { maxMemory: 2 ** 23 });
    expect(stderr).toContain("maxMemory");
  });
});
