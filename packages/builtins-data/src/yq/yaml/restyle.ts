// jq gives back bare values. This dresses one in the comments, quoting, layout and anchors of what it came from.
import type { Meter } from "@sandshell/bashkit-base";
import { type Entry, entriesOf, isMerge, jsonOf, type Mapping, type Node, resolved, type Sequence } from "../node.ts";

export class Restyler {
  private byValue: Map<string, Node> | undefined;

  /** `sources` are the roots of every document that was read; `literals` is the filter, whose own strings have no style. */
  constructor(
    private readonly sources: readonly Node[],
    private readonly literals: string,
    private readonly meter: Meter,
  ) {}

  restyle(fresh: Node, old: Node | undefined): Node {
    if (!old) return this.recognise(fresh);
    if (this.isSame(fresh, old)) return old;
    const { above, beside, anchor } = old;
    const before = resolved(old);
    const kept = { above, beside, anchor, json: undefined };
    if (fresh.kind === "mapping" && before.kind === "mapping") {
      return {
        ...before,
        ...kept,
        flow: before.flow && before.entries.length > 0,
        entries: this.entries(fresh, before),
      };
    }
    if (fresh.kind === "sequence" && before.kind === "sequence") {
      return { ...before, ...kept, flow: before.flow && before.items.length > 0, items: this.items(fresh, before) };
    }
    if (fresh.kind !== "scalar" || before.kind !== "scalar") return { ...this.recognise(fresh), ...kept };
    const style = before.style === "plain" ? undefined : before.style;
    return { ...fresh, ...kept, style, tag: before.tag?.startsWith("!!") ? undefined : before.tag };
  }

  private isSame(a: Node, b: Node): boolean {
    const [left, right] = [jsonOf(a, this.meter), jsonOf(b, this.meter)];
    // jq respells some numbers, such as 1e2.
    return (
      left === right ||
      (a.kind === "scalar" && a.type === "float" && /[eE]/.test(right) && Number(left) === Number(right))
    );
  }

  private entries(fresh: Mapping, old: Mapping): Entry[] {
    const known = entriesOf(old, this.meter);
    const own = new Set(old.entries);
    const wanted = new Set(fresh.entries.map(({ key }) => key.text));
    // A key that `<<` brings in can be taken away only by writing the others out.
    const keepsMerges = known.entries().every(([key, entry]) => own.has(entry) || wanted.has(key));
    const entries = fresh.entries.flatMap(({ key, value }): Entry | [] => {
      const before = known.get(key.text);
      if (before && !own.has(before) && keepsMerges && this.isSame(value, before.value)) return [];
      return { key: before?.key ?? key, value: this.restyle(value, before?.value) };
    });
    if (!keepsMerges) return entries;
    for (const [index, entry] of old.entries.entries()) if (isMerge(entry)) entries.splice(index, 0, entry);
    return entries;
  }

  /** Items that are unchanged keep their looks wherever they have moved; the others pair up in order. */
  private items(fresh: Sequence, old: Sequence): Node[] {
    const waiting = Map.groupBy(old.items.toReversed(), (item) => jsonOf(item, this.meter));
    const unchanged = fresh.items.map((item) => waiting.get(jsonOf(item, this.meter))?.pop());
    const taken = new Set(unchanged);
    const spare = old.items.filter((item) => !taken.has(item));
    // If some were also removed, it is the later ones that are likelier to have been edited in place.
    let next = Math.max(0, spare.length - unchanged.filter((item) => !item).length);
    return fresh.items.map((item, index) => unchanged[index] ?? this.restyle(item, spare[next++]));
  }

  /** A value that has moved, or come from another document, looks as it did there. */
  private recognise(fresh: Node): Node {
    if (fresh.kind === "alias" || this.sources.length === 0) return fresh;
    this.byValue ??= this.index();
    const json = jsonOf(fresh, this.meter);
    const found =
      json.length > 2 && !(fresh.kind === "scalar" && this.literals.includes(json)) && this.byValue.get(json);
    if (fresh.kind === "scalar")
      return found && found.kind === "scalar" && fresh.type === "str" ? { ...fresh, style: found.style } : fresh;
    if (found) return { ...found, above: undefined };
    if (fresh.kind === "sequence") return { ...fresh, items: fresh.items.map((item) => this.recognise(item)) };
    return { ...fresh, entries: fresh.entries.map(({ key, value }) => ({ key, value: this.recognise(value) })) };
  }

  private index(): Map<string, Node> {
    const byValue = new Map<string, Node>();
    const visit = (node: Node): boolean => {
      if (node.kind === "alias") return false;
      this.meter.step();
      const children =
        node.kind === "scalar" ? [] : node.kind === "sequence" ? node.items : node.entries.map(({ value }) => value);
      // What holds an anchor or an alias cannot safely stand elsewhere.
      const isMovable = children.map(visit).every(Boolean) && !node.anchor;
      const json = jsonOf(node, this.meter);
      if (isMovable && !byValue.has(json)) byValue.set(json, node);
      return isMovable;
    };
    for (const source of this.sources) visit(source);
    return byValue;
  }
}

/** With aliases and merges written out, as `explode` leaves it. */
export function exploded(node: Node, meter: Meter): Node {
  const real = { ...resolved(node), anchor: undefined, above: node.above, beside: node.beside };
  meter.step();
  meter.hold(200);
  if (real.kind === "sequence") return { ...real, items: real.items.map((item) => exploded(item, meter)) };
  if (real.kind === "scalar") return real;
  return {
    ...real,
    entries: Array.from(entriesOf(real, meter).values(), ({ key, value }) => ({ key, value: exploded(value, meter) })),
  };
}

/** With no quoting or flow layout of its own, as `-P` leaves it. */
export function prettified(node: Node): Node {
  if (node.kind === "sequence") return { ...node, flow: false, items: node.items.map(prettified) };
  if (node.kind === "alias") return node;
  if (node.kind === "mapping") {
    return {
      ...node,
      flow: false,
      entries: node.entries.map((entry) => ({
        key: isMerge(entry) ? entry.key : (prettified(entry.key) as Entry["key"]),
        value: prettified(entry.value),
      })),
    };
  }
  // YAML 1.1 would read these as booleans.
  return /^(?:[yYnN]|[yY]es|YES|[nN]o|NO|[oO]n|ON|[oO]ff|OFF)$/.test(node.text) || node.style === "plain"
    ? node
    : { ...node, style: undefined };
}
