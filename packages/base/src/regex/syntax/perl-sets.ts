// What stands for one character in Perl-style syntax: escapes, classes, properties and brackets.
import { Failure } from "../../failure.ts";
import { CharSet, type Members, membersWhere, single, unionOf } from "../charset.ts";
import { matching, namedClass, rangesOf } from "../classes.ts";
import { CONTROLS, controlCode } from "./escapes.ts";
import type { Scanner } from "./scanner.ts";

/** A class, such as `\d` or `\D`. */
export interface Class {
  readonly members: Members;
  readonly negated: boolean;
  /** In PCRE, `(?i)\p{Lu}` still wants a capital. */
  readonly caseMatters?: boolean;
}

const HORIZONTAL_SPACE = "\t \xa0\u1680\u180e\u2000-\u200a\u202f\u205f\u3000";
export const VERTICAL_SPACE = "\n-\r\x85\u2028\u2029";
const UNICODE_SPACE = "\t-\r \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000";

const NUMERIC = /[xu]\{([0-9A-Fa-f]+)\}|x([0-9A-Fa-f]{0,2})|u([0-9A-Fa-f]{4})|o\{([0-7]+)\}|([0-7]{1,3})/y;
const PROPERTY = /([pP])(?:\{(\^?)([A-Za-z_&= ]{1,64})\}|([A-Za-z]))/y;
const POSIX_CLASS = /\[:(\^?)([a-z]+):\]/y;
const SET_OPERATOR = /&&|--|~~/y;
/** What it costs to try a rule on all of ASCII, in plain characters. */
const RULE_WEIGHT = 2000;

const isWideDigit = matching("\\p{Nd}");

export class PerlSets {
  constructor(
    private readonly scanner: Scanner,
    /** Rust's classes take in Unicode, and its brackets nest. */
    private readonly rust: boolean,
  ) {}

  /** Reads what follows a backslash. */
  escaped(): number | Class {
    const { scanner } = this;
    if (scanner.done) throw new Failure("\\ at end of pattern");
    const numeric = scanner.take(NUMERIC);
    if (numeric) return this.numeric(numeric);
    const property = scanner.take(PROPERTY);
    if (property) {
      const [, letter, caret, long, short] = property;
      return {
        members: this.property(long ?? short!),
        negated: (letter === "P") !== (caret === "^"),
        caseMatters: !this.rust,
      };
    }
    const letter = scanner.peek();
    const point = scanner.point();
    if (!/[A-Za-z]/.test(letter)) return point;
    const members = this.shorthand(String.fromCharCode(point | 32));
    if (members && !(this.rust && letter === "v")) return { members, negated: letter < "a" };
    if (letter === "c" && !scanner.done) return controlCode(scanner.point());
    const control = letter === "e" ? 27 : letter === "b" ? 8 : CONTROLS.get(letter);
    if (control === undefined) throw new Failure("unrecognized character follows \\");
    return control;
  }

  /** Reads from after `[` to after `]`. */
  bracket(): Class {
    const { scanner } = this;
    const negated = scanner.eat("^");
    let all: Members[] = [];
    let combine = (members: Members): Members => members;
    do {
      const operator = this.rust && all.length > 0 ? scanner.take(SET_OPERATOR) : undefined;
      if (operator) {
        const left = combine(unionOf(all));
        combine = (right) => this.combined(left, operator[0], right);
        all = [];
      }
      scanner.collect(all, this.range());
    } while (!scanner.eat("]"));
    return { members: combine(unionOf(all)), negated };
  }

  private range(): Members {
    const { scanner } = this;
    if (scanner.eat("\\Q")) {
      const quoted: Members[] = [];
      while (!scanner.done && !scanner.eat("\\E")) scanner.collect(quoted, single(scanner.point()));
      return unionOf(quoted);
    }
    const first = this.element();
    if (scanner.peek() !== "-" || scanner.peek(1) === "]" || (this.rust && scanner.sees("--"))) {
      return typeof first === "number" ? single(first) : this.flattened(first);
    }
    scanner.eat("-");
    const last = this.element();
    if (typeof first !== "number" || typeof last !== "number") throw new Failure("invalid range in character class");
    if (first > last) throw new Failure("range out of order in character class");
    return { ranges: [[first, last]] };
  }

  private element(): number | Class {
    const { scanner } = this;
    if (scanner.done) throw new Failure("missing terminating ] for character class");
    const posix = scanner.take(POSIX_CLASS);
    if (posix) {
      const members = namedClass(posix[2]!, true);
      if (!members) throw new Failure("unknown POSIX class name");
      return { members, negated: posix[1] === "^" };
    }
    if (this.rust && scanner.eat("[")) return scanner.nested(() => this.bracket());
    return scanner.eat("\\") ? this.escaped() : scanner.point();
  }

  private flattened({ members, negated }: Class): Members {
    if (!negated) return members;
    const set = new CharSet(members);
    return this.where((point) => !set.has(point));
  }

  private combined(left: Members, operator: string, right: Members): Members {
    const [a, b] = [new CharSet(left), new CharSet(right)];
    if (operator === "~~") return this.where((point) => a.has(point) !== b.has(point));
    return this.where((point) => a.has(point) && b.has(point) === (operator === "&&"));
  }

  private where(rule: (point: number) => boolean): Members {
    this.scanner.weigh(RULE_WEIGHT);
    return membersWhere(rule);
  }

  private numeric([, braced, short, long, bracedOctal, octal]: RegExpExecArray): number {
    const hex = braced ?? short ?? long;
    const point = hex === undefined ? Number.parseInt(bracedOctal ?? octal!, 8) : Number.parseInt(`0${hex}`, 16);
    if (point > (this.scanner.bytes ? 0xff : 0x10ffff)) {
      throw new Failure("character code point value in \\x{} or \\o{} is too large");
    }
    return point;
  }

  private shorthand(letter: string): Members | undefined {
    const unicode = this.rust && !this.scanner.bytes;
    switch (letter) {
      case "d":
        return { ranges: rangesOf("0-9"), tests: unicode ? [isWideDigit] : [] };
      case "w":
        return namedClass("word", !unicode);
      case "s":
        return unicode ? { ranges: rangesOf(UNICODE_SPACE) } : namedClass("space", true);
      case "h":
        return { ranges: rangesOf(HORIZONTAL_SPACE) };
      case "v":
        return { ranges: rangesOf(VERTICAL_SPACE) };
      default:
        return undefined;
    }
  }

  private property(written: string): Members {
    const name = written === "L&" ? "LC" : written.replaceAll(" ", "_");
    const pattern = unicodeProperty(name) ?? unicodeProperty(`Script_Extensions=${name}`);
    if (!pattern) throw new Failure("unknown property after \\P or \\p");
    return this.where((point) => pattern.test(String.fromCodePoint(point)));
  }
}

function unicodeProperty(name: string): RegExp | undefined {
  try {
    return new RegExp(`\\p{${name}}`, "u");
  } catch {
    return undefined;
  }
}
