// `node --test`, which runs each file in a process of its own.
import { print } from "../../host.ts";
import { exit, process } from "../../lifetime.ts";
import { now } from "../../loop.ts";
import { spawnSync } from "../child-process/sync.ts";
import { globSync } from "../fs/glob.ts";
import { CHILD, report, summarize, type Totals, totals } from "./report.ts";

const EXTENSIONS = "{js,mjs,cjs,ts,mts,cts}";
const DEFAULT_PATTERNS = ["**/{*.test,*-test,*_test,test-*,test}", "**/test/**/*"].map(
  (stem) => `${stem}.${EXTENSIONS}`,
);

export function runTestFiles(patterns: readonly string[], argv: readonly string[]): void {
  const exclude = (name: unknown): boolean => name === "node_modules";
  const files = globSync(patterns.length > 0 ? patterns : DEFAULT_PATTERNS, { exclude })
    .map(String)
    .sort();
  if (files.length === 0 && patterns.some((pattern) => !/[*?[{]/.test(pattern))) {
    print(2, `Could not find '${patterns.join(", ")}'\n`);
    exit(1);
  }
  for (const file of files) runFile(file, argv);
  summarize();
}

function runFile(name: string, [command, ...flags]: readonly string[]): void {
  const began = now();
  const env = { ...process.env, [CHILD.variable]: "child" };
  const options = { env, stdio: ["ignore", 1, 1, "pipe"], encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY };
  const { status, output } = spawnSync(command!, [...flags, "--", name], options);
  const sent = output?.[CHILD.descriptor];
  const { counts, failures = [] }: Partial<Totals> = sent ? JSON.parse(`${sent}`) : {};
  for (const [key, count] of Object.entries(counts ?? {})) totals.counts[key as keyof Totals["counts"]] += count;
  totals.failures.push(...failures);
  if (status !== 0) process.exitCode = 1;
  // A file counts as a test itself if it has none, or fails outside them.
  if (counts?.tests && (status === 0 || failures.length > 0)) return;
  const result =
    status === 0 ? ({ verdict: "pass" } as const) : ({ verdict: "fail", failure: { thrown: "test failed" } } as const);
  report({ ...result, name, place: `${name}:1:1`, isSuite: false, milliseconds: now() - began, notes: [], inner: [] });
}
