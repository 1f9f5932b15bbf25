// A document, with all that an edit must keep. Its text is Unicode, as the libraries' is.
import { ENTRY_BYTES, Failure, type Meter } from "@sandshell/bashkit-base";

export type Style = "plain" | "single" | "double" | "literal" | "folded";
export type ScalarType = "str" | "int" | "float" | "bool" | "null";

export interface Decoration {
  anchor?: string;
  /** As written, such as `!Ref`. */
  tag?: string;
  /** The comment lines above it. */
  above?: string;
  /** The comment at the end of its line. */
  beside?: string;
  json?: string;
}

export type Scalar = Decoration & {
  readonly kind: "scalar";
  readonly type: ScalarType;
  readonly text: string;
  readonly style?: Style;
};
export type Sequence = Decoration & { readonly kind: "sequence"; readonly items: Node[]; readonly flow?: boolean };
export type Mapping = Decoration & { readonly kind: "mapping"; readonly entries: Entry[]; readonly flow?: boolean };
export type Alias = Decoration & { readonly kind: "alias"; readonly name: string; readonly target: Node };
export type Node = Scalar | Sequence | Mapping | Alias;

export interface Entry {
  readonly key: Scalar;
  readonly value: Node;
}

export interface Document {
  readonly root: Node;
  /** The comments, and at the start of a file any `---`, before and after the content. */
  readonly header: string;
  readonly footer: string;
}

export const resolved = (node: Node): Exclude<Node, Alias> => (node.kind === "alias" ? resolved(node.target) : node);

export const isMerge = ({ key }: Entry): boolean => key.text === "<<" && key.style === "plain";

/** A mapping's entries by key, with those that `<<` brings in. Its own win, and then the earlier source. */
export function entriesOf(mapping: Mapping, meter: Meter): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const entry of mapping.entries) {
    meter.step();
    if (!isMerge(entry)) entries.set(entry.key.text, entry);
    else {
      const value = resolved(entry.value);
      for (const source of (value.kind === "sequence" ? value.items : [value]).map(resolved)) {
        if (source.kind !== "mapping") throw new Failure("can only use merge anchors with maps");
        for (const [key, inherited] of entriesOf(source, meter)) if (!entries.has(key)) entries.set(key, inherited);
      }
    }
  }
  return entries;
}

/** What the aliases in one value may add up to. */
const MAX_JSON_LENGTH = 2 ** 25;

/** The value as jq sees it. */
export function jsonOf(node: Node, meter: Meter): string {
  if (node.kind === "alias") return jsonOf(node.target, meter);
  if (node.json !== undefined) return node.json;
  if (node.kind === "scalar") return scalarJson(node);
  node.json = node.kind === "sequence" ? `[${itemsJson(node, meter)}]` : `{${entriesJson(node, meter)}}`;
  const { length } = node.json;
  if (length > MAX_JSON_LENGTH) throw tooLong();
  meter.hold(length + ENTRY_BYTES);
  meter.step(1 + (length >> 4));
  return node.json;
}

const tooLong = (): Failure =>
  new Failure(`a value comes to more than ${MAX_JSON_LENGTH} bytes once its aliases are expanded`);

function withMember(members: string, member: string): string {
  if (members.length > MAX_JSON_LENGTH) throw tooLong();
  return members === "" ? member : `${members},${member}`;
}

function itemsJson({ items }: Sequence, meter: Meter): string {
  let json = "";
  for (const item of items) json = withMember(json, jsonOf(item, meter));
  return json;
}

/** Has no merge and no repeated key, which is quicker to see in a small mapping than to index it. */
const isPlainlyListed = ({ entries }: Mapping): boolean =>
  entries.length <= 8 &&
  entries.every((entry) => !isMerge(entry) && entries.find(({ key }) => key.text === entry.key.text) === entry);

function entriesJson(mapping: Mapping, meter: Meter): string {
  const entries = isPlainlyListed(mapping) ? mapping.entries : [...entriesOf(mapping, meter).values()];
  let json = "";
  for (const { key, value } of entries) json = withMember(json, `${quoted(key.text)}:${jsonOf(value, meter)}`);
  return json;
}

/** Twice as fast as `JSON.stringify` on a short word. */
const quoted = (text: string): string => (/[^ !#-[\]-~]/.test(text) ? JSON.stringify(text) : `"${text}"`);

const JSON_NUMBER = /^-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?$/;

function scalarJson({ type, text }: Scalar): string {
  if (type === "str") return quoted(text);
  if (type === "null") return "null";
  if (type === "bool") return `${/^[tT]/.test(text)}`;
  if (JSON_NUMBER.test(text)) return text;
  const value = Number(text.replace(/^[-+]|_/g, "")) * (text[0] === "-" ? -1 : 1);
  // JSON has no .inf or .nan.
  return JSON.stringify(Number.isFinite(value) ? value : text);
}

const INTEGER = /^[-+]?(?:[0-9][0-9_]*|0x[0-9a-fA-F_]+|0o[0-7_]+)$/;
const FLOAT =
  /^(?:[-+]?(?:\.[0-9]+|[0-9][0-9_]*(?:\.[0-9_]*)?)(?:[eE][-+]?[0-9]+)?|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;

/** What unquoted text means in YAML. */
export function typeOfPlain(text: string): ScalarType {
  if (/^(?:|~|null|Null|NULL)$/.test(text)) return "null";
  if (/^(?:true|True|TRUE|false|False|FALSE)$/.test(text)) return "bool";
  if (text.charCodeAt(0) > 57) return "str";
  return INTEGER.test(text) ? "int" : FLOAT.test(text) ? "float" : "str";
}

/** The node that a path of jq's leads to. */
export function nodeAt(root: Node, path: readonly unknown[], meter: Meter): Node | undefined {
  let node: Node | undefined = root;
  for (const step of path) {
    const parent: Node | undefined = node && resolved(node);
    if (parent?.kind === "sequence" && typeof step === "number") node = parent.items.at(step);
    else if (parent?.kind === "mapping") node = indexOf(parent, meter).get(`${step}`)?.value;
    else return undefined;
  }
  return node;
}

const indexes = new WeakMap<Mapping, Map<string, Entry>>();

const indexOf = (mapping: Mapping, meter: Meter): Map<string, Entry> =>
  indexes.getOrInsertComputed(mapping, () => entriesOf(mapping, meter));
