// The syntax of git's configuration files.
import { ENTRY_BYTES, type Meter, PAUSE, type Task, toLowerCase } from "@sandshell/bashkit-base";
import { error, fatal } from "../errors.ts";

/** A section's header or a variable, and where it lies in the text. */
export interface Item {
  /** With its subsection, after a dot. */
  readonly section: string;
  /** Undefined for a header. */
  readonly name: string | undefined;
  /** Undefined where there is no `=`, which means true. */
  readonly value: string | undefined;
  readonly start: number;
  readonly end: number;
}

const HEADER = /[ \t]*\[([A-Za-z0-9.-]+)(?:[ \t]+"((?:[^"\\\n]|\\.){0,4096})")?\](?:[ \t\r]*\n)?/y;
const NAME = /[ \t]*([A-Za-z][A-Za-z0-9-]*)[ \t\r]*(=|\n|$)/y;
const NOTHING = /(?:\xef\xbb\xbf)?[ \t\r]*(?:[#;][^\n]*)?(?:\n|$)|\xef\xbb\xbf/y;
const ESCAPES: ReadonlyMap<string, string> = new Map([
  ["n", "\n"],
  ["t", "\t"],
  ["b", "\b"],
  ["\\", "\\"],
  ['"', '"'],
  ["\n", ""],
]);

export function* parseConfig(text: string, file: string, meter: Meter): Task<Item[]> {
  const items: Item[] = [];
  let section = "";
  for (let at = 0; at < text.length;) {
    const start = at;
    const take = (pattern: RegExp): RegExpExecArray | null => {
      pattern.lastIndex = at;
      const found = pattern.exec(text);
      at += found?.[0].length ?? 0;
      return found;
    };
    if (meter.step(5)) yield PAUSE;
    if (take(NOTHING)) continue;
    meter.hold(2 * ENTRY_BYTES);
    const header = take(HEADER);
    if (header) {
      section = toLowerCase(header[1]!) + (header[2] === undefined ? "" : `.${header[2].replace(/\\(.)/g, "$1")}`);
      items.push({ section, name: undefined, value: undefined, start, end: at });
      continue;
    }
    const variable = take(NAME);
    const rest = variable?.[2] === "=" ? readValue(text, at) : { value: undefined, end: at };
    if (!variable || !rest) throw fatal(`bad config line ${text.slice(0, start).split("\n").length} in file ${file}`);
    at = rest.end;
    items.push({ section, name: toLowerCase(variable[1]!), value: rest.value, start, end: at });
  }
  return items;
}

function readValue(text: string, start: number): { value: string; end: number } | undefined {
  let [value, blanks, isQuoted, isComment] = ["", "", false, false];
  let at = start;
  for (; at < text.length && text[at] !== "\n"; at++) {
    const byte = text[at]!;
    isComment ||= !isQuoted && "#;".includes(byte);
    if (isComment) continue;
    if (!isQuoted && " \t\r".includes(byte)) {
      if (value !== "") blanks += " ";
      continue;
    }
    const meaning = byte === "\\" ? ESCAPES.get(text[++at] ?? "\n") : byte === '"' ? "" : byte;
    if (meaning === undefined) return undefined;
    if (byte === '"') isQuoted = !isQuoted;
    value += blanks + meaning;
    blanks = "";
  }
  return isQuoted ? undefined : { value, end: at + 1 };
}

/** Names ignore case, but for the subsection in their middle. */
export function canonicalKey(key: string): string {
  const [first, last] = [key.indexOf("."), key.lastIndexOf(".")];
  if (last <= 0) throw error(`key does not contain a section: ${key}`, 2);
  if (last === key.length - 1) throw error(`key does not contain variable name: ${key}`, 2);
  if (!/^[A-Za-z0-9-]+\.(?:[^\n]*\.)?[A-Za-z][A-Za-z0-9-]*$/.test(key)) throw error(`invalid key: ${key}`);
  return toLowerCase(key.slice(0, first)) + key.slice(first, last) + toLowerCase(key.slice(last));
}

export function formatHeader(section: string): string {
  const dot = section.indexOf(".");
  return dot < 0
    ? `[${section}]\n`
    : `[${section.slice(0, dot)} "${section.slice(dot + 1).replace(/["\\]/g, "\\$&")}"]\n`;
}

export function formatVariable(name: string, value: string): string {
  const escaped = value.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n").replaceAll("\t", "\\t");
  return `\t${name} = ${/^ | $|[#;\r]/.test(value) ? `"${escaped}"` : escaped}\n`;
}
