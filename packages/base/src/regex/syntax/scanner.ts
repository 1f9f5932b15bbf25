import { charSize, codePointAt } from "../../text/utf8.ts";
import type { Members, SetOptions } from "../charset.ts";
import { MAX_DEPTH, MAX_SIZE, type NodeOf, oneOf, tooBig } from "../tree.ts";

const MAX_SET_RANGES = 4096;
/** What it costs to build, in plain characters. */
const SET_WEIGHT = 20;
const GROUP_WEIGHT = 10;

/** A place in a pattern's text, with the limits that all its parsers share. */
export class Scanner {
  source = "";
  at = 0;
  /** The work so far, in plain characters. */
  weight = 0;
  private depth = 0;

  constructor(readonly bytes: boolean) {}

  /** Turns to a text. The limits count all the texts of one regex together. */
  open(source: string): this {
    this.weigh(source.length + 1);
    this.source = source;
    this.at = 0;
    return this;
  }

  get done(): boolean {
    return this.at >= this.source.length;
  }

  /** The byte that comes next, or "" at the end. */
  peek(ahead = 0): string {
    return this.source.charAt(this.at + ahead);
  }

  sees(text: string): boolean {
    return this.source.startsWith(text, this.at);
  }

  eat(text: string): boolean {
    const seen = this.sees(text);
    if (seen) this.at += text.length;
    return seen;
  }

  /** Takes what a sticky expression matches here. */
  take(sticky: RegExp): RegExpExecArray | undefined {
    sticky.lastIndex = this.at;
    const found = sticky.exec(this.source) ?? undefined;
    if (found) this.at = sticky.lastIndex;
    return found;
  }

  /** Takes one character. */
  point(): number {
    const { source, at } = this;
    this.at += this.bytes ? 1 : charSize(source, at);
    return this.at === at + 1 ? source.charCodeAt(at) : codePointAt(source, at);
  }

  nested<T>(parse: () => T): T {
    if (++this.depth > MAX_DEPTH) throw tooBig();
    this.weigh(GROUP_WEIGHT);
    const parsed = parse();
    this.depth--;
    return parsed;
  }

  /** Adds to the members of a set that is being read. */
  collect(all: Members[], more: Members): void {
    this.weigh(more.ranges.length);
    if (all.push(more) > MAX_SET_RANGES) throw tooBig();
  }

  set(members: Members, options: SetOptions): NodeOf<"char"> {
    const node = oneOf(members, options);
    this.weigh(SET_WEIGHT + (node.set.listed?.length ?? 0) * (options.ignoreCase ? SET_WEIGHT : 1));
    return node;
  }

  weigh(amount: number): void {
    this.weight += amount;
    if (this.weight > MAX_SIZE) throw tooBig();
  }
}

/** The groups of a regex, numbered on through all its alternative sources. */
export interface Groups {
  count: number;
  readonly names: Map<string, number>;
}
