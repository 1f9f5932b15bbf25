import type { Statement } from "../engine/statement.ts";
import type { Sink } from "../shell/streams.ts";
import { Format, isGrid } from "./format.ts";
import { printGrid } from "./grid.ts";
import { printRows } from "./rows.ts";

/** Runs a statement to its end. With no rows it prints nothing, not even headers. */
export function printResult(statement: Statement, sink: Sink, chosen: Format): void {
  const { explains } = statement;
  const format = explains === "program" ? Object.assign(new Format(), { mode: "column", headers: true }) : chosen;
  if (explains === "plan") printPlan(statement, sink);
  else if (!statement.next()) return;
  else if (isGrid(format.mode)) printGrid(format.mode, statement, sink, format);
  else printRows(format.mode, statement, sink, format);
}

/** The rows of EXPLAIN QUERY PLAN, as a tree. */
export function printPlan(statement: Statement, sink: Sink): void {
  const steps: { id: number; parent: number; text: string }[] = [];
  while (statement.next())
    steps.push({ id: statement.number(0), parent: statement.number(1), text: statement.text(3)! });
  const byParent = Map.groupBy(steps, (step) => step.parent);
  function printBelow(parent: number, indent: string): void {
    const children = byParent.get(parent) ?? [];
    for (const step of children) {
      const isLast = step === children.at(-1);
      sink.write(`${indent}${isLast ? "`--" : "|--"}${step.text}\n`);
      printBelow(step.id, indent + (isLast ? "   " : "|  "));
    }
  }
  if (steps.length > 0) sink.write("QUERY PLAN\n");
  printBelow(0, "");
}
