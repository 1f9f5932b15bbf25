// Archives pass both ways between Bashkit and the system's tools. A test whose tool is missing is skipped.
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { Bash } from "../src/index.ts";

const lacks = (...tools) => tools.some((tool) => spawnSync(tool, ["--help"]).error);
const system = (script, options) =>
  execFileSync("bash", ["-ec", script], { maxBuffer: 1 << 26, env: { ...process.env, LC_ALL: "C.UTF-8" }, ...options });
const digest = (bytes) => createHash("sha1").update(bytes).digest("hex");

function ours(script, stdin, bash = new Bash()) {
  const result = bash.executeSync(`set -eo pipefail; ${script}`, { stdin });
  expect([result.stderr, result.exitCode]).toEqual(["", 0]);
  return Buffer.from(result.stdoutBytes);
}

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "bashkit-archive-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const noise = createHash("shake128", { outputLength: 150_000 }).digest();
const text = Buffer.from(Array.from({ length: 20_000 }, (_, n) => `line ${(n * n) % 977} é日本😀\r\n`).join(""));
const SAMPLES = [
  Buffer.of(),
  Buffer.of(0, 255),
  Buffer.alloc(300_000),
  Buffer.alloc(120_000, "ab"),
  Buffer.concat([text, noise, text]),
];

afterEach(() => vi.restoreAllMocks());

function withoutZlib() {
  const { getBuiltinModule } = process;
  vi.spyOn(process, "getBuiltinModule").mockImplementation((id) =>
    id === "node:zlib" ? undefined : getBuiltinModule(id),
  );
}

// These come first, since the way to compute a CRC is chosen only once.
describe.for([
  ["without node:zlib", withoutZlib],
  ["with node:zlib", () => {}],
])("deflate %s", ([, arrange]) => {
  test.skipIf(lacks("bash", "gzip"))("gzip passes both ways, member after member", () => {
    arrange();
    const all = digest(Buffer.concat(SAMPLES));
    expect(digest(ours("gunzip", Buffer.concat(SAMPLES.map((input) => system("gzip", { input })))))).toBe(all);
    expect(digest(system("gunzip", { input: Buffer.concat(SAMPLES.map((it) => ours("gzip", it))) }))).toBe(all);
  });

  test("a zip entry ends with its data", () => {
    arrange();
    expect(digest(ours("cat > a; zip -q z a; unzip -p z", text))).toBe(digest(text));
  });

  test("a stream that is cut anywhere is an error", () => {
    arrange();
    const whole = gzipSync(text.subarray(0, 300));
    for (let length = 0; length < whole.length; length++)
      expect(new Bash().executeSync("gzip -t", { stdin: whole.subarray(0, length) }).stderr).toContain(
        "unexpected end",
      );
  });

  test("a bomb is stopped by the memory limit, and its source stays", () => {
    arrange();
    const bash = new Bash({ maxMemory: 8 << 20, files: { "/tmp/a.gz": gzipSync(Buffer.alloc(32 << 20)) } });
    const { stderr, error } = bash.executeSync("gunzip /tmp/a.gz");
    expect(error ?? stderr).toMatch(/maxMemory|No space/);
    expect(bash.ls("/tmp")).toEqual(["a.gz"]);
  });
});

describe("the other compressors", () => {
  for (const command of [
    "bzip2 -1",
    "xz -1",
    "xz -C crc32 --block-size=99999 -T2",
    "xz --lzma2=dict=4096,lc=1,lp=2,pb=4",
    "zstd",
    "zstd -12 --no-check",
  ]) {
    const [tool] = command.split(" ");
    test.skipIf(lacks("bash", tool))(`we expand what ${command} made`, () => {
      const packed = Buffer.concat(SAMPLES.map((input) => system(command, { input })));
      expect(digest(ours(`${tool} -d`, packed))).toBe(digest(Buffer.concat(SAMPLES)));
    });
  }

  test.skipIf(lacks("bash", "bzip2"))("bzip2 expands what we made", () => {
    const input = Buffer.concat(SAMPLES.map((sample) => ours("bzip2 -1", sample)));
    expect(digest(system("bunzip2", { input }))).toBe(digest(Buffer.concat(SAMPLES)));
  });

  test("bzip2 gives back any text, however it repeats", async () => {
    const unit = fc.string({ unit: fc.constantFrom("a", "b", "\0"), maxLength: 30 });
    const property = fc.property(unit, fc.nat(9), (word, count) => {
      expect(String(ours("bzip2 -1 | bunzip2", word.repeat(count)))).toBe(word.repeat(count));
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  for (const tool of ["gzip", "bzip2", "xz", "zstd"])
    test.skipIf(lacks("bash", tool))(`a damaged byte never gets wrong data past ${tool}`, () => {
      const input = text.subarray(0, 500);
      const packed = system(tool, { input });
      for (let at = 0; at < packed.length; at++) {
        const result = new Bash().executeSync(`${tool} -d`, {
          stdin: packed.map((byte, index) => (index === at ? byte ^ 0x14 : byte)),
        });
        expect(result.error).toBeUndefined();
        if (result.exitCode === 0) expect(digest(result.stdoutBytes)).toBe(digest(input));
      }
    });

  test("zstd's window is charged before it is allocated", () => {
    const stdin = Buffer.from("28b52ffd00a0010000", "hex");
    expect(new Bash().executeSync("zstd -d", { stdin }).error).toContain("maxMemory");
  });
});

// The scripts that build and describe the tree need GNU's tools.
describe.skipIf(process.platform !== "linux")("trees of files", () => {
  const long = "n".repeat(120);
  const BUILD = `umask 022; mkdir -p tree/empty tree/${long}; cd tree
    seq 200000 > ${long}/${long}; printf '\\0\\377' > 'é日本😀 x'; touch nothing; echo run > tool; chmod 751 tool
    ln -s ${long}/${long} link; touch -d @1000000000 nothing tool empty é* ${long}/*; cd ..`;
  const DESCRIBE = `find tree -printf '%p %y %m %l\\n' | LC_ALL=C sort
    find tree -type f -printf '%T@\\n'; find tree -type f -exec md5sum {} + | LC_ALL=C sort`;

  for (const [tools, pack, unpack] of [
    [["tar"], "tar cf a.x tree", "tar xf a.x"],
    [["tar"], "tar --format=pax -cf a.x tree", "tar xf a.x"],
    [["tar", "gzip"], "tar czf a.x tree", "tar xf a.x"],
    [["tar", "bzip2"], "tar cjf a.x tree", "tar xf a.x"],
    [["zip", "unzip"], "zip -qry a.x tree", "unzip -q a.x"],
    [["zip", "unzip"], "zip -qry0 a.x tree; zip -q a.x tree/tool", "unzip -q a.x"],
  ]) {
    test.skipIf(lacks("bash", ...tools))(`we read the system's ${pack}`, () => {
      const cwd = scratchFolder();
      const expected = String(system(`${BUILD}; ${pack}; ${DESCRIBE}`, { cwd }));
      expect(String(ours(`cat > a.x; ${unpack}; ${DESCRIBE}`, readFileSync(join(cwd, "a.x"))))).toBe(expected);
    });

    test.skipIf(lacks("bash", ...tools))(`the system reads our ${pack}`, () => {
      const cwd = scratchFolder();
      const bash = new Bash();
      writeFileSync(join(cwd, "a.x"), ours(`${BUILD}; ${pack}; cat a.x`, "", bash));
      expect(String(system(`umask 022; ${unpack}; ${DESCRIBE}`, { cwd }))).toBe(String(ours(DESCRIBE, "", bash)));
    });
  }

  test.skipIf(lacks("bash", "zip"))("we read Zip64 records and bzip2 entries", () => {
    const archive = system("seq 5000 > a; zip -q -fz -Z bzip2 z a; cat z.zip", { cwd: scratchFolder() });
    expect(String(ours("cat > z.zip; unzip -p z | tail -1", archive))).toBe("5000\n");
  });

  test.each([
    ["a link that was there", "ln -s .. x/l; mkdir l; touch l/f; tar cf t l/f"],
    ["a transform", "touch a; tar cf t a; option=--transform=s,a,../f,"],
    ["a hard link through a symlink", "touch a; ln a b; ln -s .. l; tar cf t l a b --transform='s,^a$,l/t,RS'"],
    [
      "a folder that became a link",
      "mkdir -p l s/l; touch s/l/f; ln -s .. m; tar cf t l m -C s l/f --transform=s,^m,l,",
    ],
  ])("nothing gets out by %s", (_, prepare) => {
    const script = `mkdir x; ${prepare}; tar xf t -C x $option; echo $?; [[ -e f || -e x/b ]] && echo escaped`;
    expect(new Bash().executeSync(script).stdout).toBe("2\n");
  });
});
