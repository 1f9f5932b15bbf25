// Node's "spec" reporter.
import { print } from "../../host.ts";
import { process } from "../../lifetime.ts";
import { now } from "../../loop.ts";
import { inspect } from "../inspect.ts";

export type Verdict = "pass" | "fail" | "cancelled" | "skipped" | "todo";

export interface Outcome {
  readonly name: string;
  readonly place: string;
  readonly isSuite: boolean;
  readonly verdict: Verdict;
  readonly milliseconds: number;
  /** Why it is skipped or to do. */
  readonly reason?: string;
  /** Its own. A test also fails, with none, when one inside it does. */
  readonly failure?: { readonly thrown: unknown };
  readonly notes: readonly string[];
  readonly inner: readonly Outcome[];
}

export const hasFailed = ({ verdict }: Outcome): boolean => verdict === "fail" || verdict === "cancelled";

/** Under `node --test`, a file's process has this variable, and sends its outcomes as JSON on this descriptor. */
export const CHILD = { variable: "NODE_TEST_CONTEXT", descriptor: 3 } as const;

export interface Totals {
  readonly counts: Record<"tests" | "suites" | Verdict, number>;
  readonly failures: string[];
}

export const totals: Totals = {
  counts: { tests: 0, suites: 0, pass: 0, fail: 0, cancelled: 0, skipped: 0, todo: 0 },
  failures: [],
};

const duration = (milliseconds: number): number => Number(milliseconds.toFixed(6));

export function report(outcome: Outcome, indent = ""): void {
  const { name, place, isSuite, verdict, milliseconds, reason, failure, notes, inner } = outcome;
  if (inner.length > 0) print(1, `${indent}▶ ${name}\n`);
  for (const each of inner) report(each, `${indent}  `);
  const mark = verdict === "skipped" ? "﹣" : hasFailed(outcome) ? "✖" : failure ? "⚠" : "✔";
  const line = `${mark} ${name} (${duration(milliseconds)}ms)${reason ? ` # ${reason}` : ""}`;
  print(1, [line, ...notes.map((note) => `ℹ ${note}`)].map((text) => `${indent}${text}\n`).join(""));
  if (failure) totals.failures.push(`test at ${place}\n${line}\n${inspect(failure.thrown).replace(/^/gm, "  ")}\n`);
  totals.counts[isSuite ? "suites" : "tests"]++;
  if (!isSuite) totals.counts[verdict]++;
  if (hasFailed(outcome)) process.exitCode = 1;
}

export function summarize(): void {
  const { counts, failures } = totals;
  const lines = Object.entries({ ...counts, duration_ms: duration(now()) }).map(
    ([name, count]) => `ℹ ${name} ${count}\n`,
  );
  print(1, lines.join("") + (failures.length > 0 ? `\n✖ failing tests:\n\n${failures.join("\n")}` : ""));
}
