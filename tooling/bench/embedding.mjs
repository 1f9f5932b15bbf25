// What a host pays apart from scripts: starting, saving, branching, mounting and its own commands.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { filesFor } from "./inputs.mjs";
import { figure, heading, inFolder, medianMs, row } from "./measure.mjs";
import { SHELLS } from "./peers.mjs";

const node = (...args) => execFileSync(process.execPath, args, { cwd: import.meta.dirname, encoding: "utf8" });
const report = (what, ours, other, whose) =>
  console.log(row([what, figure(ours), other === undefined ? "" : `${figure(other)} (${whose})`]));

function coldStartMs(shell) {
  const program = `import { SHELLS } from "./peers.mjs";
    const start = performance.now();
    const { stdout } = await (await SHELLS.${shell}())({}).execute("echo hi | grep h");
    console.log(stdout === "hi\\n" ? performance.now() - start : NaN);`;
  return Array.from({ length: 7 }, () => Number(node("--input-type=module", "-e", program))).sort((a, b) => a - b)[3];
}

/** The most that resident memory grew while a gigabyte went through a live command into a sink that waits. */
async function streamGigabyte(open) {
  const copy = async ({ stdin, stdout }) => {
    for await (const bytes of stdin) await stdout.write(bytes);
  };
  const [before, start] = [process.memoryUsage.rss(), performance.now()];
  let [received, chunks, peak] = [0, 0, before];
  const stdout = async ({ length }) => {
    received += length;
    if (++chunks % 1024 === 0) peak = Math.max(peak, process.memoryUsage.rss());
    await new Promise(setImmediate);
  };
  await open({}, { commands: { copy }, profile: "interactive" }).execute("head -c 1000000000 /dev/zero | copy", {
    stdout,
  });
  assert.equal(received, 1e9);
  report(
    `1 GB through a live command into a slow sink (memory grew ${figure((peak - before) / 2 ** 20)} MiB)`,
    performance.now() - start,
  );
}

export async function reportEmbedding() {
  const shells = [await SHELLS.bashkit(), await SHELLS.everruns()];
  const [open] = shells;
  const compare = async (what, prepare) =>
    report(what, await medianMs(prepare(shells[0])), await medianMs(prepare(shells[1])), "everruns");
  console.log(heading(["Embedding, ms", "Bashkit", "Compared with"]));

  report("import, session and first call", coldStartMs("bashkit"), coldStartMs("everruns"), "everruns");
  await compare("new session and its first call", (create) => () => create({}).execute("echo hi > /tmp/f"));
  const cli = join(import.meta.dirname, "../../packages/cli/bin.js");
  report(
    "`bashkit -c 'echo hi'`",
    await medianMs(() => assert.equal(node(cli, "-c", "echo hi"), "hi\n")),
    await medianMs(() => node("-e", "0")),
    "`node -e 0`",
  );

  await compare("10,000 calls of a buffered host command", (create) => {
    const session = create({}, { customBuiltins: { twice: ({ argv }) => `${2 * argv[0]}\n` } });
    return async () =>
      assert.equal(
        (await session.execute("for ((i = 1; i <= 10000; i++)); do twice $i; done | tail -1")).stdout,
        "20000\n",
      );
  });
  await streamGigabyte(open);

  const project = filesFor({ project: 5000 });
  await compare("snapshot of 5,000 files", (create) => {
    const session = create(project);
    return () => session.snapshot();
  });
  await compare("restoring it", (create) => {
    const session = create(project);
    const snapshot = session.snapshot();
    return () => session.restoreSnapshot(snapshot);
  });

  const [large, empty] = [open(filesFor({ project: 20_000 })), open({})];
  report(
    "`fork()` with 20,000 files",
    await medianMs(() => large.fork()),
    await medianMs(() => empty.fork()),
    "with none",
  );
  const have = new Set(Object.keys(large.commit().objects));
  const commitChange = (run) => {
    large.writeFile("src/river/part0/changed", `${run}`);
    for (const id of Object.keys(large.commit({ have }).objects)) have.add(id);
  };
  report(
    "`commit()` after one change there",
    await medianMs(commitChange),
    await medianMs(() => large.snapshot()),
    "a snapshot",
  );

  await inFolder(project, async (root) => {
    const session = open({}, { mounts: [{ path: "/project", root }], cwd: "/project" });
    const script = "grep -rn FIXME . | wc -l";
    const real = () => execFileSync("bash", ["-c", script], { cwd: root, encoding: "utf8" });
    const expected = real();
    const ours = async () => assert.equal((await session.execute(script)).stdout, expected);
    report("`grep -r` over 5,000 mounted files", await medianMs(ours), await medianMs(real), "GNU grep");
  });
}
