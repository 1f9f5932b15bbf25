import { Failure, isValidUtf8, type Meter, type Task, toUnicode } from "@sandshell/bashkit-base";
import type { Document, Node } from "../node.ts";
import { checkLength, readYaml } from "../yaml/read.ts";
import { readCsv } from "./csv.ts";
import { readProperties } from "./properties.ts";
import { readToml } from "./toml.ts";

export type Format = "yaml" | "json" | "toml" | "csv" | "tsv" | "props";

// biome-ignore format: a table
const NAMES: ReadonlyMap<string, Format> = new Map([
  ["yaml", "yaml"], ["yml", "yaml"], ["y", "yaml"], ["json", "json"], ["j", "json"], ["toml", "toml"], ["csv", "csv"], ["c", "csv"],
  ["tsv", "tsv"], ["t", "tsv"], ["props", "props"], ["properties", "props"], ["p", "props"],
]);

/** Undefined for "auto". */
export function formatNamed(name = "auto"): Format | undefined {
  const format = NAMES.get(name);
  if (format || name === "auto" || name === "a") return format;
  throw new Failure(`the format '${name}' is not supported in this sandbox; use yaml, json, toml, csv, tsv or props`);
}

export function formatOfFile(name: string): Format {
  const extension = /\.(\w{3,})$/.exec(name)?.[1] ?? "";
  return extension === "xml" ? formatNamed(extension)! : (NAMES.get(extension) ?? "yaml");
}

export function decode(bytes: string): string {
  if (!isValidUtf8(bytes)) throw new Failure("it is not valid UTF-8");
  return toUnicode(bytes)
    .replace(/^\ufeff/, "")
    .replaceAll("\r\n", "\n");
}

/** Not for JSON, which goes to jq as it is. */
export function* readDocuments(text: string, format: Format, separator: string, meter: Meter): Task<Document[]> {
  if (format === "yaml") return yield* readYaml(text, meter);
  checkLength(text, meter);
  meter.hold(text.length * 32);
  const root: Node =
    format === "toml"
      ? readToml(text)
      : format === "props"
        ? readProperties(text)
        : readCsv(text, format === "tsv" ? "\t" : separator);
  return [{ root, header: "", footer: "" }];
}
