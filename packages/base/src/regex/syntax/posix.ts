// Basic and extended regular expressions with GNU's additions, and the awk and Emacs variants of them.
import { Failure } from "../../failure.ts";
import { type Members, single, unionOf } from "../charset.ts";
import { namedClass } from "../classes.ts";
import {
  ANY,
  ANY_BUT_NEWLINE,
  type Assertion,
  assert,
  choice,
  literal,
  type Node,
  repeat,
  sequence,
  tooBig,
  UNBOUNDED,
} from "../tree.ts";
import type { RegexOptions } from "../types.ts";
import { parseBracket } from "./bracket.ts";
import type { Groups, Scanner } from "./scanner.ts";

type Bounds = readonly [min: number, max: number];

/** How a syntax spells its operators. */
interface Spelling {
  readonly open: string;
  readonly close: string;
  readonly or: string;
  readonly plus: string;
  readonly optional: string;
  readonly interval?: readonly [open: string, close: string];
}

const EXTENDED: Spelling = { open: "(", close: ")", or: "|", plus: "+", optional: "?", interval: ["{", "}"] };
const EMACS: Spelling = { open: "\\(", close: "\\)", or: "\\|", plus: "+", optional: "?" };
const BASIC: Spelling = { ...EMACS, plus: "\\+", optional: "\\?", interval: ["\\{", "\\}"] };

const ASSERTIONS = new Map<string, Assertion>([
  ["`", "textStart"],
  ["'", "textEnd"],
  ["b", "boundary"],
  ["B", "notBoundary"],
  ["<", "wordStart"],
  [">", "wordEnd"],
]);

const COUNTS = /([0-9]*)(,?)([0-9]*)/y;
const MAX_COUNT = 32767;
const NOTHING_TO_REPEAT = "Invalid preceding regular expression";
const BAD_INTERVAL = "Invalid content of \\{\\}";

export class PosixParser {
  private readonly spelling: Spelling;
  private readonly extended: boolean;
  /** grep and awk take for text what others refuse. */
  private readonly lenient: boolean;
  private readonly groupsBefore: number;
  /** The groups that a back-reference here may name. */
  private closed: number[] = [];

  constructor(
    private readonly scanner: Scanner,
    private readonly options: RegexOptions,
    private readonly groups: Groups,
  ) {
    const { syntax, flavor } = options;
    this.spelling = syntax === "basic" ? BASIC : syntax === "emacs" ? EMACS : EXTENDED;
    this.extended = this.spelling === EXTENDED;
    this.lenient = flavor === "grep" || syntax === "awk";
    this.groupsBefore = groups.count;
  }

  parse(inGroup = false): Node {
    const closedBefore = this.closed;
    const closedAfter = new Set<number>();
    const branches: Node[] = [];
    do {
      this.closed = [...closedBefore];
      branches.push(this.branch(inGroup));
      for (const number of this.closed) closedAfter.add(number);
    } while (this.scanner.eat(this.spelling.or));
    this.closed = [...closedAfter];
    return choice(branches);
  }

  private branch(inGroup: boolean): Node {
    const { scanner, spelling } = this;
    const items: Node[] = [];
    while (!scanner.done && !scanner.sees(spelling.or) && !(inGroup && scanner.sees(spelling.close))) {
      const atom = this.leadingOperator() ?? this.atom(items.length === 0);
      const repeatable = atom.kind !== "assert" || (this.extended && this.options.flavor === "grep");
      items.push(repeatable ? this.repeated(atom) : atom);
    }
    return sequence(items);
  }

  /** A repetition with nothing before it is an error, a repetition of nothing, or text, by the dialect. */
  private leadingOperator(): Node | undefined {
    const { scanner, spelling, extended, lenient } = this;
    const interval = spelling.interval !== undefined && scanner.sees(spelling.interval[0]);
    if (!lenient && (interval || (extended && "*+?".includes(scanner.peek())))) throw new Failure(NOTHING_TO_REPEAT);
    return extended && this.options.flavor === "grep" && this.bounds() ? sequence([]) : undefined;
  }

  private repeated(atom: Node): Node {
    const { scanner } = this;
    let node = atom;
    for (let bounds = this.bounds(); bounds; bounds = this.bounds()) {
      node = repeat(node, ...bounds);
      const strict = this.spelling === BASIC && !this.lenient;
      if (strict && (scanner.sees("*") || scanner.sees("\\{"))) throw new Failure(NOTHING_TO_REPEAT);
    }
    return node;
  }

  private bounds(): Bounds | undefined {
    const { scanner, spelling } = this;
    if (scanner.eat("*")) return [0, UNBOUNDED];
    if (scanner.eat(spelling.plus)) return [1, UNBOUNDED];
    if (scanner.eat(spelling.optional)) return [0, 1];
    return spelling.interval && this.interval(...spelling.interval);
  }

  private interval(open: string, close: string): Bounds | undefined {
    const { scanner } = this;
    const start = scanner.at;
    if (!scanner.eat(open)) return undefined;
    const [counts, low, comma, high] = scanner.take(COUNTS)!;
    if (!scanner.eat(close)) {
      scanner.at = start;
      if (this.extended && this.lenient) return undefined;
      throw new Failure(scanner.source.includes(close, start) ? BAD_INTERVAL : "Unmatched \\{");
    }
    const min = Number(low);
    const max = comma ? (high ? Number(high) : UNBOUNDED) : min;
    if (counts === "" || min > max) throw new Failure(BAD_INTERVAL);
    if (Math.max(min, Number(high)) > MAX_COUNT) throw tooBig();
    return [min, max];
  }

  private atom(startsBranch: boolean): Node {
    const { scanner, spelling, extended, options } = this;
    if (scanner.eat(spelling.open)) return this.group();
    if (scanner.sees(spelling.close) && (!extended || options.flavor === "sed"))
      throw new Failure("Unmatched ) or \\)");
    if (scanner.eat("\\")) return this.escaped();
    if (scanner.eat(".")) return options.multiline ? ANY_BUT_NEWLINE : ANY;
    if (scanner.eat("[")) {
      const negated = scanner.eat("^");
      return this.set(parseBracket(scanner, options), negated);
    }
    if ((extended || startsBranch) && scanner.eat("^")) return assert(options.multiline ? "lineStart" : "textStart");
    const anchors = scanner.sees("$");
    const point = scanner.point();
    if (anchors && (extended || scanner.done || scanner.sees(spelling.or) || scanner.sees(spelling.close))) {
      return assert(options.multiline ? "lineEnd" : "textEnd");
    }
    return literal(point, options);
  }

  private group(): Node {
    const index = ++this.groups.count;
    const body = this.scanner.nested(() => this.parse(true));
    if (!this.scanner.eat(this.spelling.close)) throw new Failure("Unmatched ( or \\(");
    if (index - this.groupsBefore <= 9) this.closed.push(index - this.groupsBefore);
    return { kind: "group", body, index };
  }

  private escaped(): Node {
    const { scanner, options } = this;
    if (scanner.done) throw new Failure("Trailing backslash");
    const letter = scanner.peek();
    const point = scanner.point();
    const awk = options.syntax === "awk";
    const assertion = ASSERTIONS.get(awk && letter === "y" ? "b" : letter);
    if (assertion) return assert(assertion);
    if ("wWsS".includes(letter)) {
      const members = namedClass("wW".includes(letter) ? "word" : "space", scanner.bytes)!;
      return this.set(members, "WS".includes(letter), false);
    }
    if (awk || letter < "1" || letter > "9") return literal(point, options);
    if (!this.closed.includes(Number(letter))) throw new Failure("Invalid back reference");
    return { kind: "backref", index: this.groupsBefore + Number(letter), ignoreCase: options.ignoreCase === true };
  }

  private set(members: Members, negated: boolean, withinLine = this.options.multiline): Node {
    const { ignoreCase, bytes } = this.options;
    return this.scanner.set(negated && withinLine ? unionOf([members, single(10)]) : members, {
      negated,
      ignoreCase,
      bytes,
    });
  }
}
