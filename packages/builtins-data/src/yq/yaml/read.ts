// js-yaml's events become nodes. It skips comments, so they are found in the gaps between the scalars.
import { Failure, type Meter, PAUSE, type Task } from "@sandshell/bashkit-base";
import { EVENT_ID, type Event, getScalarValue, parseEvents, type ScalarEvent, YAMLException } from "js-yaml";
import {
  type Decoration,
  type Document,
  type Mapping,
  type Node,
  type Scalar,
  type Sequence,
  type Style,
  typeOfPlain,
} from "../node.ts";

/** Parsing is one call that cannot pause. */
export const MAX_TEXT_LENGTH = 4 * 2 ** 20;
const MAX_DEPTH = 200;
const NODE_BYTES = 200;
const FLOW = 2;
const STYLES: readonly Style[] = ["plain", "plain", "single", "double", "literal", "folded"];
const COMMENT = /(?<=^|[ \t\n])#.*/g;

export function checkLength(text: string, meter: Meter): void {
  if (text.length > MAX_TEXT_LENGTH)
    throw new Failure(`more than ${MAX_TEXT_LENGTH} characters in one file or result; jq takes JSON of any size`);
  meter.admit(text.length * 32);
  meter.step(text.length >> 2);
}

/** Without `keepsStyle`, as for JSON, the nodes have no quoting or layout of their own. */
export function* readYaml(text: string, meter: Meter, keepsStyle = true): Task<Document[]> {
  checkLength(text, meter);
  let events: Event[];
  try {
    events = parseEvents(text, { maxDepth: MAX_DEPTH });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new Failure(`yaml: line ${(error.mark?.line ?? 0) + 1}: ${error.reason}`);
  }
  meter.hold(events.length * NODE_BYTES);
  const builder = new Builder(text, keepsStyle);
  for (const event of events) {
    if (meter.step(2)) yield PAUSE;
    builder.take(event);
  }
  return builder.finish();
}

interface Open {
  readonly node: Sequence | Mapping;
  key: Scalar | undefined;
}

class Builder {
  private readonly documents: { root: Node; header: string; footer: string }[] = [];
  private readonly open: Open[] = [];
  private readonly anchors = new Map<string, Node>();
  /** How far the text has been searched for comments. */
  private position = 0;
  /** The node that ended last, which a comment on its line belongs to. */
  private last: Decoration | undefined;

  constructor(
    private readonly text: string,
    private readonly keepsStyle: boolean,
  ) {}

  take(event: Event): void {
    if (event.type === EVENT_ID.DOCUMENT) return;
    if (event.type === EVENT_ID.POP) {
      const node = this.open.pop()?.node;
      // Only now may an alias name it, which rules out cycles.
      if (node?.anchor) this.anchors.set(node.anchor, node);
      if (node?.flow) this.last = node;
    } else if (event.type === EVENT_ID.ALIAS) {
      const name = this.text.slice(event.anchorStart, event.anchorEnd);
      const target = this.anchors.get(name);
      if (!target) throw new Failure(`yaml: unknown anchor '${name}' referenced`);
      this.add({ kind: "alias", name, target }, event.anchorStart, event.anchorEnd);
    } else if (event.type === EVENT_ID.SCALAR) {
      const node = this.scalarOf(event);
      if (node.anchor) this.anchors.set(node.anchor, node);
      this.add(node, event.valueStart, event.valueEnd);
    } else {
      const flow = this.keepsStyle && event.style === FLOW;
      const node: Sequence | Mapping =
        event.type === EVENT_ID.SEQUENCE
          ? { kind: "sequence", items: [], flow }
          : { kind: "mapping", entries: [], flow };
      this.add(this.labelled(node, event), event.start, event.start);
      this.open.push({ node, key: undefined });
    }
  }

  finish(): Document[] {
    const final = this.documents.at(-1);
    if (final) final.footer = this.commentsUpTo(this.text.length);
    return this.documents;
  }

  private scalarOf(event: ScalarEvent): Scalar {
    const text = event.valueStart < 0 ? "" : getScalarValue(this.text, event);
    const style = STYLES[event.style]!;
    const isText =
      style !== "plain" || (event.tagStart >= 0 && this.text.slice(event.tagStart, event.tagEnd) === "!!str");
    return this.labelled(
      { kind: "scalar", type: isText ? "str" : typeOfPlain(text), text, style: this.keepsStyle ? style : undefined },
      event,
    );
  }

  private labelled<N extends Node>(
    node: N,
    {
      anchorStart,
      anchorEnd,
      tagStart,
      tagEnd,
    }: Pick<ScalarEvent, "anchorStart" | "anchorEnd" | "tagStart" | "tagEnd">,
  ): N {
    if (anchorStart >= 0) node.anchor = this.text.slice(anchorStart, anchorEnd);
    if (tagStart >= 0) node.tag = this.text.slice(tagStart, tagEnd);
    return node;
  }

  private add(node: Node, start: number, end: number): void {
    const parent = this.open.at(-1);
    if (!parent) this.startDocument(node, start);
    else {
      // A comment above a block that is a key's value is about the block's first member.
      const isBlockValue = parent.key && (node.kind === "sequence" || node.kind === "mapping") && !node.flow;
      const above = isBlockValue ? "" : this.commentsUpTo(start);
      if (above) node.above = above;
      attach(parent, node);
    }
    if (node.kind === "sequence" || node.kind === "mapping") return;
    this.position = Math.max(this.position, end);
    this.last = node;
  }

  private startDocument(root: Node, start: number): void {
    const previous = this.documents.at(-1);
    const lineStart = Math.max(this.position, this.text.lastIndexOf("\n", start) + 1);
    let header = "";
    if (previous) {
      const separator = this.text.slice(this.position, lineStart).search(/^---/m);
      if (separator >= 0) previous.footer = this.commentsUpTo(this.position + separator);
      header = this.commentsUpTo(lineStart);
    } else if (start > 0) {
      // yq passes the top of a file through as it is.
      header = this.text.slice(0, lineStart);
      this.position = lineStart;
    }
    this.documents.push({ root, header, footer: "" });
    this.last = undefined;
  }

  /** Gives a comment that ends a line to its node, and returns the others, each with the blank line after it. */
  private commentsUpTo(end: number): string {
    const { text, position } = this;
    if (end <= position || !this.keepsStyle) return "";
    this.position = end;
    const gap = text.slice(position, end);
    if (!gap.includes("#")) return "";
    let above = "";
    for (const { 0: comment, index } of gap.matchAll(COMMENT)) {
      const endsLine = text[position - 1] !== "\n" && gap.lastIndexOf("\n", index) < 0;
      if (endsLine && this.last) this.last.beside = comment;
      else above += /^\n[ \t]*\n/.test(gap.slice(index + comment.length)) ? `${comment}\n\n` : `${comment}\n`;
    }
    return above;
  }
}

function attach(parent: Open, node: Node): void {
  if (parent.node.kind === "sequence") parent.node.items.push(node);
  else if (parent.key) {
    parent.node.entries.push({ key: parent.key, value: node });
    parent.key = undefined;
  } else if (node.kind === "scalar") parent.key = node;
  else throw new Failure("yaml: a key that is not a scalar is not supported in this sandbox");
}
