import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const SAMPLING_MS = 1000;
const FEWEST_RUNS = 3;

/** The median time of `run`, in milliseconds, from a cold start. It gets the number of the run. */
export async function medianMs(run) {
  const times = [];
  for (const end = performance.now() + SAMPLING_MS; performance.now() < end || times.length < FEWEST_RUNS;) {
    const start = performance.now();
    await run(times.length);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[times.length >> 1];
}

/** Gives `use` a real folder that holds these files. */
export async function inFolder(files, use) {
  const folder = mkdtempSync(join(tmpdir(), "bashkit-bench-"));
  try {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const figure = (value) => (value >= 100 ? value.toFixed(0) : value.toPrecision(value >= 10 ? 3 : 2));
export const row = (cells) => `| ${cells.join(" | ")} |`;
export const heading = (cells) => `${row(cells)}\n${row(cells.map((_, index) => (index === 0 ? "---" : "---:")))}`;
