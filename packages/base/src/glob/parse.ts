// Glob patterns, as bash reads them. No text is malformed: what opens and never closes stands for itself.
import { type Members, single, unionOf } from "../regex/charset.ts";
import { namedClass } from "../regex/classes.ts";
import { NAMED } from "../regex/syntax/bracket.ts";
import { Scanner } from "../regex/syntax/scanner.ts";
import {
  assert,
  checkedSize,
  choice,
  literal,
  type Node,
  type NodeOf,
  type Pattern,
  repeat,
  sequence,
  UNBOUNDED,
} from "../regex/tree.ts";
import { isValidUtf8 } from "../text/utf8.ts";
import type { GlobOptions } from "./types.ts";

const SLASH = 47;
const DOT = 46;
const LIST_OPENER = /[?*+@!]\(/y;
const NOTHING: Members = { ranges: [] };

export function parseGlob(source: string, options: GlobOptions): Pattern {
  const bytes = options.bytes === true || !isValidUtf8(source);
  const scanner = new Scanner(bytes).open(source);
  const tree = new GlobParser(scanner, { ...options, bytes }).sequence(false);
  checkedSize(tree);
  return { tree, weight: scanner.weight, groupCount: 0, bytes, wideWords: false, longest: true };
}

class GlobParser {
  private readonly any: NodeOf<"char">;

  constructor(
    private readonly scanner: Scanner,
    private readonly options: GlobOptions,
  ) {
    this.any = this.set(NOTHING, true);
  }

  sequence(inList: boolean): Node {
    const { scanner } = this;
    const items: Node[] = [];
    while (!scanner.done && !(inList && "|)".includes(scanner.peek()))) items.push(this.item(inList));
    return sequence(items);
  }

  private item(inList: boolean): Node {
    const { scanner, options } = this;
    const start = scanner.at;
    if (options.extglob && scanner.take(LIST_OPENER)) return this.list(scanner.source[start]!) ?? this.verbatim(start);
    if (inList && scanner.eat("(")) return this.parentheses();
    if (scanner.eat("?")) return this.wildcard(this.any);
    if (scanner.eat("*")) {
      while (scanner.peek(1) !== "(" && scanner.eat("*"));
      return this.wildcard(repeat(this.any, 0, UNBOUNDED));
    }
    const bracket = scanner.eat("[") ? this.bracket() : undefined;
    if (bracket) return this.wildcard(bracket);
    scanner.weigh(scanner.at - start);
    scanner.at = start;
    return literal(this.quotable(), options);
  }

  private quotable(): number {
    if (this.scanner.peek(1) !== "") this.scanner.eat("\\");
    return this.scanner.point();
  }

  /** After a list that never closes, bash compares the rest of the pattern as text. */
  private verbatim(start: number): Node {
    const { scanner } = this;
    const items: Node[] = [];
    scanner.weigh(scanner.at - start);
    for (scanner.at = start; !scanner.done;) items.push(literal(scanner.point(), this.options));
    return sequence(items);
  }

  private alternatives(): Node[] | undefined {
    const { scanner } = this;
    const items: Node[] = [];
    do items.push(scanner.nested(() => this.sequence(true)));
    while (scanner.eat("|"));
    return scanner.eat(")") ? items : undefined;
  }

  /** Plain parentheses in a list are text, but they pair up, and hide the bars between them. */
  private parentheses(): Node {
    const parts = (this.alternatives() ?? []).flatMap((item, index) => [
      literal((index === 0 ? "(" : "|").charCodeAt(0)),
      item,
    ]);
    return sequence([...parts, literal(")".charCodeAt(0))]);
  }

  private list(operator: string): Node | undefined {
    const items = this.alternatives();
    if (!items) return undefined;
    const body = choice(items);
    if (operator === "@") return body;
    if (operator === "!") return this.wildcard({ kind: "except", body, within: this.any.set });
    return repeat(body, operator === "+" ? 1 : 0, operator === "?" ? 1 : UNBOUNDED);
  }

  private bracket(): Node | undefined {
    const { scanner } = this;
    const negated = scanner.eat("!") || scanner.eat("^");
    const all: Members[] = [];
    do {
      if (scanner.done) return undefined;
      scanner.collect(all, this.range());
    } while (!scanner.eat("]"));
    const node = this.set(unionOf(all), negated);
    if (!this.options.pathname || !node.set.has(SLASH)) return node;
    return sequence([{ kind: "look", body: literal(SLASH), behind: false, negated: true }, node]);
  }

  private range(): Members {
    const { scanner } = this;
    const first = this.element();
    if (typeof first !== "number") return first;
    if (scanner.peek() !== "-" || "]".includes(scanner.peek(1))) return single(first);
    scanner.eat("-");
    const last = this.element();
    return typeof last === "number" && first <= last ? { ranges: [[first, last]] } : NOTHING;
  }

  private element(): number | Members {
    const { scanner } = this;
    const [, kind, name] = scanner.take(NAMED) ?? [];
    if (name === undefined) return this.quotable();
    if (kind === ":") return namedClass(name, scanner.bytes) ?? NOTHING;
    const inner = new Scanner(scanner.bytes).open(name);
    const point = inner.point();
    return name !== "" && inner.done ? point : NOTHING;
  }

  private set(members: Members, negated: boolean): NodeOf<"char"> {
    const { ignoreCase, bytes, pathname } = this.options;
    const listed = negated && pathname ? unionOf([members, single(SLASH)]) : members;
    return this.scanner.set(listed, { negated, ignoreCase, bytes, strays: negated });
  }

  /** Keeps a wildcard away from a leading dot: `*.txt` does not match ".txt". */
  private wildcard(node: Node): Node {
    const { period, pathname } = this.options;
    if (!period) return node;
    const afterSlash: Node = { kind: "look", body: literal(SLASH), behind: true, negated: false };
    const nameStart = pathname ? choice([assert("textStart"), afterSlash]) : assert("textStart");
    return sequence([{ kind: "look", body: sequence([nameStart, literal(DOT)]), behind: false, negated: true }, node]);
  }
}
