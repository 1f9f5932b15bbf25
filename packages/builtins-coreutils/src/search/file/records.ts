// JSON and CSV, which have no signature and are known by being well formed.
import { countOf, type Meter, type Task } from "@sandshell/bashkit-base";
import { endOfJson } from "./json.ts";
import { type Kind, kind } from "./kind.ts";

const CSV_SAMPLE_SIZE = 65_536;
const CSV_SAMPLE_LINES = 10;

export function* recordsKind(data: string, meter: Meter): Task<Kind | undefined> {
  const start = data.search(/[^ \t\r\n]/);
  const end = data[start] === "{" || data[start] === "[" ? yield* endOfJson(data, start, meter) : -1;
  if (end === data.length) return kind("JSON text data", "application/json");
  if (end > 0 && data[end] === data[start] && (yield* endOfJson(data, end, meter)) > 0) {
    return kind("New Line Delimited JSON text data", "application/x-ndjson");
  }
  return isCsv(data) ? kind("CSV text", "text/csv") : undefined;
}

/** At least three whole lines, and the same number of commas in each. */
function isCsv(data: string): boolean {
  const unquoted = data.slice(0, CSV_SAMPLE_SIZE).replace(/"[^"]*"?/g, "");
  const lines = unquoted.split("\n", CSV_SAMPLE_LINES + 1).slice(0, -1);
  const commas = lines.map((line) => countOf(line, ","));
  return lines.length > 2 && commas.every((count) => count > 0 && count === commas[0]);
}
