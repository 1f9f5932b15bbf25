// The Perl-style syntax of PCRE2, with its messages, and of Rust's regex crate.
import { Failure } from "../../failure.ts";
import { rangesOf } from "../classes.ts";
import {
  ANY,
  ANY_BUT_NEWLINE,
  type Assertion,
  assert,
  choice,
  fixedLength,
  literal,
  type Node,
  repeat,
  sequence,
  UNBOUNDED,
} from "../tree.ts";
import type { RegexOptions } from "../types.ts";
import { type Class, PerlSets, VERTICAL_SPACE } from "./perl-sets.ts";
import type { Groups, Scanner } from "./scanner.ts";

const ASSERTIONS = new Map<string, Assertion>([
  ["A", "textStart"],
  ["z", "textEnd"],
  ["b", "boundary"],
  ["B", "notBoundary"],
]);

const QUANTIFIER = /[*+?]|\{([0-9]+)(,?)([0-9]*)\}/y;
const COMMENT = /\(\?#[^)]*\)|\\E|\\Q\\E/y;
const LAYOUT = /[\t-\r ]+|#[^\n]*/y;
const LOOK = /\?(<?)([=!])/y;
const NAME = /\?(?:P?<([A-Za-z_]\w*)>|'([A-Za-z_]\w*)')/y;
const FLAGS = /\?([imsxUu]*)(?:-([imsxUu]*))?([:)])/y;
const UNSUPPORTED = /\*[A-Z]|\?(?:[R&(|C]|P>|[-+]?[0-9])/y;
const REFERENCE = /\\([1-9])(?![0-9])|\\g(-?[0-9]+)|\\[gk][{<'](-?\w+)[}>']|\(\?P=(\w+)\)/y;
const LONG_REFERENCE = /\\([1-9][0-9]+)/y;
const MAX_COUNT = 65535;
const NO_SUCH_GROUP = "reference to non-existent subpattern";

export class PerlParser {
  private readonly rust: boolean;
  private readonly sets: PerlSets;
  private readonly groupsBefore: number;
  /** The letters of the inline flags that are on. */
  private flags: string;
  private quoting = false;
  private highestReference = 0;

  constructor(
    private readonly scanner: Scanner,
    options: RegexOptions,
    private readonly groups: Groups,
  ) {
    this.rust = options.flavor === "rg";
    this.sets = new PerlSets(scanner, this.rust);
    this.groupsBefore = groups.count;
    this.flags = (options.ignoreCase ? "i" : "") + (options.multiline ? "m" : "");
  }

  parse(): Node {
    const tree = this.alternatives();
    if (!this.scanner.done) throw new Failure("unmatched closing parenthesis");
    if (this.highestReference > this.groups.count) throw new Failure(NO_SUCH_GROUP);
    return tree;
  }

  private alternatives(): Node {
    const branches = [this.branch()];
    while (this.scanner.eat("|")) branches.push(this.branch());
    return choice(branches);
  }

  private branch(): Node {
    const { scanner } = this;
    const items: Node[] = [];
    for (this.skipIgnored(); !scanner.done && (this.quoting || !"|)".includes(scanner.peek())); this.skipIgnored()) {
      const opensGroup = scanner.sees("(");
      const atom = this.quoting ? this.character(scanner.point()) : this.atom();
      const bare = !opensGroup && (atom?.kind === "assert" || atom?.kind === "keep");
      if (atom) items.push(bare && !this.rust ? atom : this.quantified(atom));
    }
    return sequence(items);
  }

  private skipIgnored(): void {
    const { scanner } = this;
    if (this.quoting && !scanner.eat("\\E")) return;
    while (scanner.take(COMMENT) || (this.flags.includes("x") && scanner.take(LAYOUT)));
    this.quoting = scanner.eat("\\Q");
  }

  private quantified(atom: Node): Node {
    const { scanner } = this;
    let node = atom;
    do {
      this.skipIgnored();
      const quantifier = this.quoting ? undefined : scanner.take(QUANTIFIER);
      if (!quantifier) break;
      const [min, max] = boundsOf(quantifier);
      if (!this.rust && scanner.eat("+")) return { kind: "atomic", body: repeat(node, min, max) };
      node = repeat(node, min, max, scanner.eat("?") !== this.flags.includes("U"));
    } while (this.rust);
    return node;
  }

  /** Undefined for `(?i)` and its kin, which match nothing. */
  private atom(): Node | undefined {
    const { scanner, flags } = this;
    if (scanner.take(QUANTIFIER)) throw new Failure("quantifier does not follow a repeatable item");
    if (this.rust && scanner.sees("{")) throw new Failure("repetition quantifier expects a valid decimal");
    const reference = this.reference();
    if (reference) return reference;
    if (scanner.eat("(")) return this.parenthesis();
    if (scanner.eat("\\")) return this.escaped();
    if (scanner.eat("[")) return this.character(this.sets.bracket());
    if (scanner.eat(".")) return flags.includes("s") ? ANY : ANY_BUT_NEWLINE;
    if (scanner.eat("^")) return assert(flags.includes("m") ? "lineStart" : "textStart");
    if (scanner.eat("$")) return assert(flags.includes("m") ? "lineEnd" : "textEnd");
    return this.character(scanner.point());
  }

  private character(what: number | Class): Node {
    const { scanner } = this;
    const ignoreCase = this.flags.includes("i");
    if (typeof what === "number") return literal(what, { ignoreCase, bytes: scanner.bytes });
    const { members, negated, caseMatters } = what;
    return scanner.set(members, { negated, ignoreCase: ignoreCase && !caseMatters, bytes: scanner.bytes });
  }

  private escaped(): Node {
    const { scanner } = this;
    const assertion = ASSERTIONS.get(scanner.peek());
    if (assertion) {
      scanner.point();
      return assert(assertion);
    }
    return (this.rust ? undefined : this.pcreEscape()) ?? this.character(this.sets.escaped());
  }

  private pcreEscape(): Node | undefined {
    const { scanner } = this;
    if (scanner.eat("K")) return { kind: "keep" };
    if (scanner.eat("N")) return ANY_BUT_NEWLINE;
    if (scanner.eat("Z")) {
      return {
        kind: "look",
        body: sequence([repeat(literal(10), 0, 1), assert("textEnd")]),
        behind: false,
        negated: false,
      };
    }
    if (!scanner.eat("R")) return undefined;
    const vertical = this.character({ members: { ranges: rangesOf(VERTICAL_SPACE) }, negated: false });
    return { kind: "atomic", body: choice([sequence([literal(13), literal(10)]), vertical]) };
  }

  private reference(): Node | undefined {
    const { scanner, groups } = this;
    const start = scanner.at;
    // `\12` is an octal escape, unless there are twelve groups.
    const long = scanner.take(LONG_REFERENCE);
    const isOctal = long !== undefined && this.groupsBefore + Number(long[1]) > groups.count;
    if (isOctal) scanner.at = start;
    const found = isOctal ? undefined : (long ?? scanner.take(REFERENCE));
    if (!found) return undefined;
    if (this.rust) throw new Failure("backreferences are not supported");
    const name = found.slice(1).join("");
    const number = Number(name);
    const index = groups.names.get(name) ?? (number < 0 ? groups.count + 1 : this.groupsBefore) + number;
    if (!(index > this.groupsBefore)) throw new Failure(NO_SUCH_GROUP);
    this.highestReference = Math.max(this.highestReference, index);
    return { kind: "backref", index, ignoreCase: this.flags.includes("i") };
  }

  private parenthesis(): Node | undefined {
    const { scanner } = this;
    const unsupported = scanner.take(UNSUPPORTED);
    if (unsupported) throw new Failure(`(${unsupported[0]} is not supported`);
    const look = scanner.take(LOOK);
    if (look) return this.look(look[1] === "<", look[2] === "!");
    if (scanner.eat("?>")) return { kind: "atomic", body: this.body() };
    const flags = scanner.take(FLAGS);
    if (!flags) return this.group();
    const [, on, off = "", end] = flags;
    const changed = [...new Set(this.flags + on)].filter((flag) => !off.includes(flag)).join("");
    if (end === ":") return this.body(changed);
    this.flags = changed;
    return undefined;
  }

  private group(): Node {
    const { scanner, groups } = this;
    const index = ++groups.count;
    const name = scanner.take(NAME)?.slice(1).join("");
    if (name === undefined && scanner.sees("?")) throw new Failure("unrecognized character after (? or (?-");
    if (name !== undefined) {
      if (groups.names.has(name))
        throw new Failure("two named subpatterns have the same name (PCRE2_DUPNAMES not set)");
      groups.names.set(name, index);
    }
    return { kind: "group", body: this.body(), index };
  }

  private look(behind: boolean, negated: boolean): Node {
    if (this.rust) throw new Failure("look-around, including look-ahead and look-behind, is not supported");
    const body = this.body();
    const branches = body.kind === "choice" ? body.items : [body];
    if (behind && branches.some((branch) => fixedLength(branch) === undefined)) {
      throw new Failure("lookbehind assertion is not fixed length");
    }
    return { kind: "look", body, behind, negated };
  }

  /** Reads to after `)`, where the flags from outside hold again. */
  private body(flags = this.flags): Node {
    const outer = this.flags;
    this.flags = flags;
    const body = this.scanner.nested(() => this.alternatives());
    if (!this.scanner.eat(")")) throw new Failure("missing closing parenthesis");
    this.flags = outer;
    return body;
  }
}

function boundsOf([text, low, comma, high]: RegExpExecArray): [min: number, max: number] {
  if (low === undefined) return [text === "+" ? 1 : 0, text === "?" ? 1 : UNBOUNDED];
  const min = Number(low);
  const max = comma ? (high ? Number(high) : UNBOUNDED) : min;
  if (Math.max(min, Number(high)) > MAX_COUNT) throw new Failure("number too big in {} quantifier");
  if (min > max) throw new Failure("numbers out of order in {} quantifier");
  return [min, max];
}
