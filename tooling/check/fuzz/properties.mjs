import assert from "node:assert/strict";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Bash, SnapshotError } from "@sandshell/bashkit";
import * as fc from "fast-check";
import { damaged, sentences } from "./grammar.mjs";

const SETTINGS = { clock: { fixed: 1.7e12 }, seed: 1, maxMemory: 2 ** 24 };
const files = { input: "abc 10\n\naab é.B\nc 2.5 bb\nlast" };
const session = (options) => new Bash({ ...SETTINGS, files, ...options });
const outcome = ({ stdoutBytes, stderr, exitCode }) => [Buffer.from(stdoutBytes).toString("latin1"), stderr, exitCode];

function failsOnlyAsItself(script, options) {
  const faults = [];
  const { stderr } = session({ timeoutMs: 200, onError: (fault) => faults.push(fault) }).executeSync(script, options);
  assert.deepEqual(faults, []);
  assert.doesNotMatch(stderr, /internal error/);
}

const parsing = (language, script) =>
  fc.property(damaged(sentences(language)), (text) => failsOnlyAsItself(script, { args: [text] }));

function corrupted(bytes) {
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(bytes.length - 1)), fc.nat(255)), { maxLength: 3 });
  return fc.tuple(edits, fc.oneof(fc.constant(bytes.length), fc.nat(bytes.length))).map(([chosen, length]) => {
    const copy = bytes.slice();
    for (const [place, byte] of chosen) copy[place] = byte;
    return copy.subarray(0, length);
  });
}

function unpacking(pack, unpack) {
  const { stdoutBytes } = session().executeSyncOrThrow(pack);
  return fc.property(corrupted(stdoutBytes), (stdin) => failsOnlyAsItself(unpack, { stdin }));
}

function restoresOrRefuses(bytes) {
  try {
    assert.equal(Bash.fromSnapshot(bytes).readFile("/home/user/input"), files.input);
  } catch (error) {
    if (!(error instanceof SnapshotError)) throw error;
  }
}

const FILTERS = [
  ...[
    "cat -A",
    "wc",
    "wc -L",
    "rev",
    "tac",
    "sort",
    "uniq -c",
    "nl",
    "fold -w3",
    "cut -c2-3",
    "cut -d' ' -f2",
    "od -c",
  ],
  ...[
    "head -n2",
    "head -c-2",
    "tail -n2",
    "tr -s a",
    "base64",
    "md5sum",
    "expand",
    "paste - -",
    "xargs -n2",
    "jq -R .",
  ],
  ...[
    "grep -an -A1 é",
    "sed '$!N;s/a./X/g'",
    "awk '{ print NF, $1 }'",
    "awk -v RS= 1",
    "awk -v RS='a+' 1",
    "gzip | zcat",
  ],
  ...["iconv -f UTF-8 -t UTF-16LE", 'while read -rn2 x; do echo "$x"; done', "mapfile m; declare -p m"],
];

async function ignoresChunks(filter, text, sizes) {
  const bytes = Buffer.from(text);
  async function* chunks() {
    let start = 0;
    for (const size of sizes) {
      yield bytes.subarray(start, start + size);
      start += size;
    }
    yield bytes.subarray(start);
  }
  const run = async (stdin) => outcome(await session().execute(filter, { stdin }));
  assert.deepEqual(await run(chunks()), await run(bytes));
}

const path = fc.constantFrom("a", "b", "d", "d/", "d/a", "d/e", "d/e/a", "d/../a");
const operation = fc.constantFrom(
  ...["echo 1 >> $1", "echo 22 > $1", "mkdir -p $1", "rm -r $1", "rmdir $1", "mv $1 $2", "cp -r $1 $2", "cat $1"],
  ...["ln -s $1 $2", "test -L $1 || ln $1 $2", "truncate -s 5 $1", "chmod 700 $1", "{ rm $1; cat; } < $1"],
);
const operations = fc.array(fc.tuple(operation, path, path), { maxLength: 12, size: "max" });
const TREE = "find . -mindepth 1 -printf '%p %y %m %l\\n' -type f -printf '%n %s\\n' -exec cat {} \\;";

function memoryAgreesWithDisk(steps) {
  using folder = mkdtempDisposableSync(join(tmpdir(), "bashkit-fuzz-"));
  const memory = new Bash({ cwd: "/work" });
  const disk = new Bash({ cwd: "/work", mounts: [{ path: "/work", root: folder.path, writable: true }] });
  for (const [script, ...args] of [...steps, [TREE]]) {
    assert.deepEqual(outcome(memory.executeSync(script, { args })), outcome(disk.executeSync(script, { args })));
  }
}

function survivesSnapshot(script, steps) {
  const bash = session();
  for (const [step, ...args] of steps) bash.executeSync(step, { args });
  bash.executeSync(`f() { ${script}; }; f`);
  const restored = Bash.fromSnapshot(bash.snapshot(), SETTINGS);
  const look = (shell) => outcome(shell.executeSync(`declare -p x y e a h IFS; declare -f; ${TREE}; f 2>/dev/null`));
  assert.deepEqual(look(restored), look(bash));
}

async function driversAgree(script) {
  assert.deepEqual(outcome(await session().execute(script)), outcome(session().executeSync(script)));
}

export const properties = {
  "the shell fails only with its own errors": parsing("shell", 'eval "$1"'),
  "regexes fail only with their own errors": parsing("regex", 'for how in -G -E -P; do grep $how -oe "$1" input; done'),
  "awk fails only with its own errors": parsing("awk", 'awk -- "$1" input'),
  "sed fails only with its own errors": parsing("sed", 'sed -e "$1" input'),
  "bc fails only with its own errors": parsing("bc", 'bc <<< "$1"'),
  "printf fails only with its own errors": parsing("printf", 'eval "$1"'),
  "date fails only with its own errors": parsing("date", 'date -d "$1"'),
  "tar fails only with its own errors": unpacking("tar -b1 --format=pax -c input", "tar -xv"),
  "bzip2 fails only with its own errors": unpacking("bzip2 < input", "bzip2 -d"),
  "a damaged snapshot is refused": fc.property(corrupted(session().snapshot()), restoresOrRefuses),
  "execute and executeSync agree": fc.property(sentences("shell"), driversAgree),
  "output does not depend on how input is cut": fc.property(
    fc.constantFrom(...FILTERS),
    fc.string({ unit: fc.constantFrom(..."aab \t\n\n\ré日"), maxLength: 30, size: "max" }),
    fc.array(fc.nat(4), { maxLength: 20, size: "max" }),
    ignoresChunks,
  ),
  "a snapshot restores to an equal session": fc.property(sentences("shell"), operations, survivesSnapshot),
  "the memory filesystem agrees with a real folder": fc.property(operations, memoryAgreesWithDisk),
};
