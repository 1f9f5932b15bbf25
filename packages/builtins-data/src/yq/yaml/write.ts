// YAML as go-yaml, and so yq, lays it out.
import { append, type Meter } from "@sandshell/bashkit-base";
import { isMerge, type Mapping, type Node, type Scalar, type Sequence, type Style, typeOfPlain } from "../node.ts";

const TIMESTAMP = /^[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}(?:[Tt ][0-9]{1,2}:[0-9]{2}:[0-9]{2}.*)?$/;
const NEEDS_ESCAPES = /[\0-\t\v-\x1f\x7f-\x9f\u2028\u2029\ufeff]/;
const NOT_PLAIN = /^(?:[-?:](?: |$)|[ #,[\]{}&*!|>'"%@`]|---|\.\.\.)|: |:$| #| $|\n/;
const NOT_PLAIN_IN_FLOW = /[,[\]{}:?]/;
const NOT_BLOCK = /[\0-\b\v-\x1f\x7f-\x9f]| \n| $|^$/;

function styleOf({ type, text, style, tag }: Scalar, inFlow: boolean): Style {
  if (type !== "str") return "plain";
  const isMultiline = text.includes("\n");
  if (isMultiline || style === "literal" || style === "folded") {
    if (inFlow || style === "double" || NOT_BLOCK.test(text)) return "double";
    return style === "folded" && !/^[ \t]/m.test(text) ? "folded" : "literal";
  }
  if (style === "double" || NEEDS_ESCAPES.test(text)) return "double";
  if (style === "single") return style;
  if (!tag && (typeOfPlain(text) !== "str" || (!style && (TIMESTAMP.test(text) || text === "<<")))) return "double";
  return NOT_PLAIN.test(text) || (inFlow && NOT_PLAIN_IN_FLOW.test(text)) ? "single" : "plain";
}

const isBlock = (node: Node): node is Sequence | Mapping =>
  (node.kind === "sequence" && !node.flow && node.items.length > 0) ||
  (node.kind === "mapping" && !node.flow && node.entries.length > 0);

const spaced = (...words: (string | undefined)[]): string => words.filter(Boolean).join(" ");

export class YamlWriter {
  private text = "";
  private readonly anchors = new Set<string>();

  /** With `isWhole`, an alias whose anchor has gone is written out, so that the document still loads. */
  constructor(
    private readonly indent: number,
    private readonly isWhole: boolean,
    private readonly meter: Meter,
  ) {}

  write(root: Node): string {
    if (isBlock(root)) {
      const labels = this.labelsOf(root);
      if (labels) this.add(`${labels}\n`);
      this.members(root, "", "");
    } else this.add(this.inline(root, " ".repeat(this.indent), root.beside));
    return this.text;
  }

  /** `first` starts the first member's line, in place of `margin`: it holds the dash of an enclosing sequence. */
  private members(node: Sequence | Mapping, margin: string, first: string): void {
    const count = node.kind === "sequence" ? node.items.length : node.entries.length;
    for (let index = 0; index < count; index++) {
      const start = index === 0 ? first : margin;
      if (node.kind === "sequence") {
        const item = this.present(node.items[index]!);
        this.comments(item.above, start);
        const inner = `${margin}  `;
        if (isBlock(item) && !item.anchor && !item.tag) this.members(item, inner, `${start}- `);
        else this.value(`${start}-`, item, inner, undefined);
      } else {
        const entry = node.entries[index]!;
        const { key, value } = entry;
        this.comments(`${key.above ?? ""}${value.above ?? ""}`, start);
        this.value(
          `${start}${isMerge(entry) ? "!!merge <<" : this.flow(key, false)}:`,
          this.present(value),
          margin + " ".repeat(this.indent),
          key.beside,
        );
      }
    }
  }

  private value(lead: string, node: Node, margin: string, keyComment: string | undefined): void {
    if (isBlock(node)) {
      this.add(`${spaced(lead, this.labelsOf(node), keyComment ?? node.beside)}\n`);
      this.members(node, margin, margin);
    } else {
      const text = this.inline(node, margin, node.beside ?? keyComment);
      this.add(text === "\n" ? `${lead}\n` : `${lead} ${text}`);
    }
  }

  /** What is not a block collection, to the end of its last line. */
  private inline(node: Node, margin: string, comment: string | undefined): string {
    const style = node.kind === "scalar" && styleOf(node, false);
    if (node.kind !== "scalar" || (style !== "literal" && style !== "folded"))
      return `${spaced(this.flow(node, false), comment)}\n`;
    const { text } = node;
    const chomping = !text.endsWith("\n") ? "-" : text.endsWith("\n\n") || text === "\n" ? "+" : "";
    const header = `${style === "literal" ? "|" : ">"}${/^\n*[ \t]|^\n/.test(text) ? this.indent : ""}${chomping}`;
    const body = style === "folded" && chomping !== "+" ? text.replace(/\n+/g, "$&\n") : text;
    this.meter.admit(body.length * margin.length);
    return `${spaced(this.labelsOf(node), header, comment)}\n${body.replace(/^(?=[^\n])/gm, margin)}${chomping === "-" ? "\n" : ""}`;
  }

  private flow(written: Node, inFlow: boolean): string {
    const node = this.present(written);
    if (node.kind === "alias") return `*${node.name}`;
    const labels = this.labelsOf(node);
    this.meter.step();
    if (node.kind === "sequence")
      return spaced(labels, `[${node.items.map((item) => this.flow(item, true)).join(", ")}]`);
    if (node.kind === "mapping") {
      const pairs = node.entries.map(
        (entry) => `${isMerge(entry) ? "!!merge <<" : this.flow(entry.key, true)}: ${this.flow(entry.value, true)}`,
      );
      return spaced(labels, `{${pairs.join(", ")}}`);
    }
    const style = styleOf(node, inFlow);
    if (style === "plain") return spaced(labels, node.text || (inFlow ? "null" : ""));
    return spaced(labels, style === "single" ? `'${node.text.replaceAll("'", "''")}'` : doubleQuoted(node.text));
  }

  private present(node: Node): Node {
    return node.kind === "alias" && this.isWhole && !this.anchors.has(node.name) ? this.present(node.target) : node;
  }

  private labelsOf({ anchor, tag }: Node): string {
    if (anchor) this.anchors.add(anchor);
    return anchor || tag ? spaced(anchor && `&${anchor}`, tag) : "";
  }

  private comments(lines: string | undefined, start: string): void {
    if (lines) this.add(lines.replace(/^(?=#)/gm, start.replace(/-.*/, "")));
  }

  private add(text: string): void {
    this.meter.admit(2 * (this.text.length + text.length));
    this.text = append(this.text, text);
  }
}

const doubleQuoted = (text: string): string =>
  JSON.stringify(text).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
