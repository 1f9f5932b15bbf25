import { Failure } from "@sandshell/bashkit-base";
import { parse, TomlError } from "smol-toml";
import type { Entry, Mapping, Node } from "../node.ts";

export function readToml(text: string): Node {
  try {
    return nodeOf(parse(text, { integersAsBigInt: true, maxDepth: 100 }));
  } catch (error) {
    throw error instanceof TomlError ? new Failure(`toml: line ${error.line}: ${error.message.split("\n")[0]}`) : error;
  }
}

function nodeOf(value: unknown): Node {
  if (Array.isArray(value)) return { kind: "sequence", items: value.map(nodeOf) };
  if (value instanceof Date)
    return { kind: "scalar", type: "str", text: value.toISOString().replace(".000", ""), style: "plain" };
  if (typeof value === "string") return { kind: "scalar", type: "str", text: value };
  if (typeof value === "number")
    return { kind: "scalar", type: "float", text: Number.isInteger(value) ? value.toFixed(1) : `${value}` };
  if (typeof value !== "object")
    return { kind: "scalar", type: typeof value === "bigint" ? "int" : "bool", text: `${value}` };
  return {
    kind: "mapping",
    entries: Object.entries(value!).map(([text, inner]) => ({
      key: { kind: "scalar", type: "str", text },
      value: nodeOf(inner),
    })),
  };
}

export function writeToml(node: Node): string {
  if (node.kind === "scalar") return `${node.text}\n`;
  if (node.kind !== "mapping") throw new Failure("TOML encoder expects a mapping at the root level");
  return table(node, []).replace(/^\n/, "");
}

const keyOf = ({ key: { text } }: Entry): string => (/^[\w-]+$/.test(text) ? text : JSON.stringify(text));

function tablesIn(node: Node): readonly Mapping[] | undefined {
  if (node.kind === "mapping") return [node];
  return node.kind === "sequence" && node.items.length > 0 && node.items.every((item) => item.kind === "mapping")
    ? node.items
    : undefined;
}

function table({ entries }: Mapping, path: readonly string[]): string {
  const values = entries
    .filter(({ value }) => !tablesIn(value))
    .map((entry) => `${keyOf(entry)} = ${inline(entry.value)}\n`);
  const sections = entries.flatMap((entry) =>
    (tablesIn(entry.value) ?? []).map((inner) => {
      const name = [...path, keyOf(entry)];
      const isImplied =
        entry.value.kind === "mapping" &&
        inner.entries.length > 0 &&
        inner.entries.every(({ value }) => tablesIn(value));
      const heading = entry.value.kind === "mapping" ? `[${name.join(".")}]` : `[[${name.join(".")}]]`;
      return (isImplied ? "" : `\n${heading}\n`) + table(inner, name);
    }),
  );
  return [...values, ...sections].join("");
}

const DATE_OR_TIME = /^(?:\d{4}-\d\d-\d\d(?:$|T))?(?:\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[-+]\d\d:\d\d)?)?$/;

function inline(node: Node): string {
  if (node.kind === "sequence") return `[${node.items.map(inline).join(", ")}]`;
  if (node.kind === "mapping")
    return `{ ${node.entries.map((entry) => `${keyOf(entry)} = ${inline(entry.value)}`).join(", ")} }`;
  if (node.kind === "alias" || node.type === "null") throw new Failure("TOML has no null");
  const isDate = node.style === "plain" && DATE_OR_TIME.test(node.text);
  return node.type === "str" && !isDate ? JSON.stringify(node.text) : node.text;
}
