// JSON and CSV, which have no signature and are known by being well formed.
import { countOf } from "@sandshell/bashkit-base";
import { type Kind, kind } from "./kind.ts";

const CSV_SAMPLE_SIZE = 65_536;
const CSV_SAMPLE_LINES = 10;

export function recordsKind(data: string): Kind | undefined {
  if (/^[ \t\r\n]*[[{]/.test(data)) {
    if (isJson(data)) return kind("JSON text data", "application/json");
    const [first = "", second = ""] = data.split("\n", 2);
    if (first[0] === second[0] && isJson(first) && isJson(second)) {
      return kind("New Line Delimited JSON text data", "application/x-ndjson");
    }
  }
  return isCsv(data) ? kind("CSV text", "text/csv") : undefined;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** At least three whole lines, and the same number of commas in each. */
function isCsv(data: string): boolean {
  const unquoted = data.slice(0, CSV_SAMPLE_SIZE).replace(/"[^"]*"?/g, "");
  const lines = unquoted.split("\n", CSV_SAMPLE_LINES + 1).slice(0, -1);
  const commas = lines.map((line) => countOf(line, ","));
  return lines.length > 2 && commas.every((count) => count > 0 && count === commas[0]);
}
