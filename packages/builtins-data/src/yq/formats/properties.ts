// Java's .properties, in which a dotted key is a path and a number in it an index.
import { Failure } from "@sandshell/bashkit-base";
import type { Node } from "../node.ts";

type Tree = string | Map<string, Tree>;

const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r", f: "\f" };
const PROPERTY = /^[ \t]*((?:\\.|[^\\=: \t])+)[ \t]*[=:]?[ \t]*(.*)$/;
const MAX_DEPTH = 100;

const unescaped = (text: string): string =>
  text.replace(/\\(?:u([0-9a-fA-F]{4})|(.))/g, (_, code, letter) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[letter] ?? letter),
  );

export function readProperties(text: string): Node {
  const root = new Map<string, Tree>();
  for (const line of text.replace(/\\\n[ \t]*/g, "").split("\n")) {
    const [, key, value = ""] = (!/^[ \t]*[#!]/.test(line) && PROPERTY.exec(line)) || [];
    if (key === undefined) continue;
    const path = unescaped(key).split(".");
    if (path.length > MAX_DEPTH) throw new Failure(`a property's name has more than ${MAX_DEPTH} parts`);
    let parent = root;
    for (const name of path.slice(0, -1)) {
      const child = parent.getOrInsertComputed(name, () => new Map<string, Tree>());
      if (typeof child === "string") throw new Failure(`the property ${key} is below one that has a value`);
      parent = child;
    }
    parent.set(path.at(-1)!, unescaped(value));
  }
  return nodeOf(root);
}

function nodeOf(tree: Tree): Node {
  if (typeof tree === "string") return { kind: "scalar", type: "str", text: tree };
  const isList = tree.size > 0 && tree.keys().every((key, index) => key === `${index}`);
  if (isList) return { kind: "sequence", items: Array.from(tree.values(), nodeOf) };
  return {
    kind: "mapping",
    entries: Array.from(tree, ([text, inner]) => ({
      key: { kind: "scalar", type: "str", text },
      value: nodeOf(inner),
    })),
  };
}

const escaped = (text: string): string =>
  text.replace(/[\\\n\t\r\f]/g, (character) => JSON.stringify(character).slice(1, -1));

export function writeProperties(node: Node, path?: string): string {
  const below = (name: string | number): string => (path === undefined ? `${name}` : `${path}.${name}`);
  if (node.kind === "sequence") return node.items.map((item, index) => writeProperties(item, below(index))).join("");
  if (node.kind === "mapping")
    return node.entries.map(({ key, value }) => writeProperties(value, below(key.text))).join("");
  const text = node.kind === "scalar" ? node.text : "";
  return path === undefined ? `${text}\n` : `${escaped(path).replace(/[ :=]/g, "\\$&")} = ${escaped(text)}\n`;
}
