// The one tree that every regex syntax and glob pattern is parsed to.
import { Failure } from "../failure.ts";
import { isAlpha } from "../text/ascii.ts";
import { CharSet, type Members, type SetOptions, single } from "./charset.ts";

export type Assertion =
  | "textStart"
  | "textEnd"
  | "lineStart"
  | "lineEnd"
  | "boundary"
  | "notBoundary"
  | "wordStart"
  | "wordEnd"
  | "notAfterWord"
  | "notBeforeWord";

export type Node =
  /** One character. `literal` is set when only that one will do. */
  | { readonly kind: "char"; readonly set: CharSet; readonly literal: number | undefined }
  | { readonly kind: "sequence"; readonly items: readonly Node[] }
  | { readonly kind: "choice"; readonly items: readonly Node[] }
  | { readonly kind: "repeat"; readonly body: Node; readonly min: number; readonly max: number; readonly lazy: boolean }
  | { readonly kind: "group"; readonly body: Node; readonly index: number }
  | { readonly kind: "assert"; readonly assertion: Assertion }
  | { readonly kind: "backref"; readonly index: number; readonly ignoreCase: boolean }
  | { readonly kind: "look"; readonly body: Node; readonly behind: boolean; readonly negated: boolean }
  | { readonly kind: "atomic"; readonly body: Node }
  /** Perl's `\K`. */
  | { readonly kind: "keep" }
  /** A glob's `!(body)`: any run of `within` that the body does not match. */
  | { readonly kind: "except"; readonly body: Node; readonly within: CharSet };

export type NodeOf<Kind extends Node["kind"]> = Extract<Node, { kind: Kind }>;

/** A tree, with the rules that it runs under. */
export interface Pattern {
  readonly tree: Node;
  /** About the steps that it took to build. */
  readonly weight: number;
  readonly groupCount: number;
  readonly bytes: boolean;
  /** Whether letters beyond ASCII make words, for `\b` and its kin. */
  readonly wideWords: boolean;
  /** POSIX wants the longest match, and Perl the first that it finds. */
  readonly longest: boolean;
}

export const UNBOUNDED = Number.POSITIVE_INFINITY;
/** The most nodes in a tree, with its counted repeats written out. */
export const MAX_SIZE = 150_000;
export const MAX_DEPTH = 250;

export const tooBig = (): Failure => new Failure("Regular expression too big");

export const sequence = (items: readonly Node[]): Node =>
  items.length === 1 ? items[0]! : { kind: "sequence", items };
export const choice = (items: readonly Node[]): Node => (items.length === 1 ? items[0]! : { kind: "choice", items });
export const assert = (assertion: Assertion): Node => ({ kind: "assert", assertion });
export const repeat = (body: Node, min: number, max: number, lazy = false): Node => ({
  kind: "repeat",
  body,
  min,
  max,
  lazy,
});
export const between = (before: Assertion, body: Node, after: Assertion): Node =>
  sequence([assert(before), body, assert(after)]);

export function oneOf(members: Members, options: SetOptions): NodeOf<"char"> {
  return { kind: "char", set: new CharSet(members, options), literal: undefined };
}

export const ANY: Node = oneOf({ ranges: [] }, { negated: true });
export const ANY_BUT_NEWLINE: Node = oneOf(single(10), { negated: true });

const MAX_SHARED_LITERALS = 4096;
const sharedLiterals = new Map<number, Node>();

export function literal(point: number, { ignoreCase, bytes }: SetOptions = {}): Node {
  const folds = ignoreCase === true && (point < 128 ? isAlpha(point) : !bytes);
  const key = folds ? -point : point;
  let node = sharedLiterals.get(key);
  if (!node) {
    node = { kind: "char", set: new CharSet(single(point), { ignoreCase: folds }), literal: folds ? undefined : point };
    if (sharedLiterals.size >= MAX_SHARED_LITERALS) sharedLiterals.clear();
    sharedLiterals.set(key, node);
  }
  return node;
}

const NO_NODES: readonly Node[] = [];

export function childrenOf(node: Node): readonly Node[] {
  if (node.kind === "char") return NO_NODES;
  return "items" in node ? node.items : "body" in node ? [node.body] : NO_NODES;
}

export function contains(node: Node, test: (node: Node) => boolean): boolean {
  return test(node) || childrenOf(node).some((child) => contains(child, test));
}

/** Refuses a tree that is too large or too deep to run. */
export function checkedSize(node: Node, depth = 0): number {
  if (depth > 4 * MAX_DEPTH) throw tooBig();
  let size = 0;
  for (const child of childrenOf(node)) size += checkedSize(child, depth + 1);
  if (node.kind === "repeat") size *= Math.max(1, node.max === UNBOUNDED ? node.min : node.max);
  // Some walks visit a node once for each level above it.
  if (size > MAX_SIZE || size * depth > 8 * MAX_SIZE) throw tooBig();
  return size + 1;
}

/** Whether it might match without taking a character. */
export function isNullable(node: Node): boolean {
  switch (node.kind) {
    case "char":
      return false;
    case "sequence":
      return node.items.every(isNullable);
    case "choice":
      return node.items.some(isNullable);
    case "repeat":
      return node.min === 0 || isNullable(node.body);
    case "group":
    case "atomic":
      return isNullable(node.body);
    default:
      return true;
  }
}

/** The mask of the characters that it might take first. */
export function firstMask(node: Node): bigint {
  if (node.kind === "char") return node.set.mask;
  if (node.kind === "backref" || node.kind === "except") return -1n;
  if (node.kind === "look") return 0n;
  let mask = 0n;
  for (const child of childrenOf(node)) {
    mask |= firstMask(child);
    if (node.kind === "sequence" && !isNullable(child)) break;
  }
  return mask;
}

/** The number of characters that it takes, if that never varies. */
export function fixedLength(node: Node): number | undefined {
  if (node.kind === "char") return 1;
  if (node.kind === "look") return 0;
  if (node.kind === "backref" || node.kind === "except") return undefined;
  const lengths = childrenOf(node).map(fixedLength);
  if (!lengths.every((length) => length !== undefined)) return undefined;
  if (node.kind === "choice") return lengths.every((length) => length === lengths[0]) ? lengths[0] : undefined;
  if (node.kind === "repeat") return node.min === node.max ? node.min * lengths[0]! : undefined;
  return lengths.reduce((sum, length) => sum + length, 0);
}

/** The nodes that every match passes through, in order. */
export function spineOf(node: Node, spine: Node[] = []): Node[] {
  if (node.kind !== "sequence" && node.kind !== "group") spine.push(node);
  else for (const child of childrenOf(node)) spineOf(child, spine);
  return spine;
}

/** Whether a match can only start where the text does. */
export function isAnchored(node: Node): boolean {
  if (node.kind === "assert") return node.assertion === "textStart";
  if (node.kind === "choice") return node.items.every(isAnchored);
  return (node.kind === "sequence" || node.kind === "group") && childrenOf(node).slice(0, 1).some(isAnchored);
}
