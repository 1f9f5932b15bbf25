// The grammar of `test`. Up to four words are read by their count, as POSIX has it; more, by precedence.
import { andThen, Failure, onFreshStack, PAUSE, ready, type Task } from "@sandshell/bashkit-base";
import type { Int } from "../../arithmetic/int64.ts";
import { compareFiles, INTEGER_TESTS } from "../../interpreter/tests.ts";
import type { Process } from "../../kernel/process.ts";

const FRAME_BYTES = 1024;
const TRUE = ready(true);
const FALSE = ready(false);

const answer = (holds: boolean): Task<boolean> => (holds ? TRUE : FALSE);
const negate = (holds: boolean): Task<boolean> => answer(!holds);

export function refuse(message: string): never {
  throw new Failure(message, 2);
}

/** One evaluation. Bash's builtin and GNU's program differ in some operators, and in all their messages. */
export abstract class Expression {
  /** The next word to read. */
  protected at = 0;

  constructor(
    protected readonly process: Process,
    protected readonly words: readonly string[],
    /** Short of the last word if that is `]`. */
    protected readonly end: number,
  ) {}

  evaluate(): Task<boolean> {
    return this.end > 3 ? this.whole() : this.byCount(this.end);
  }

  /** Undefined if `operator` is not a unary one. */
  protected abstract unary(operator: string, operand: string): Task<boolean> | undefined;
  protected abstract integer(text: string): Int;
  /** What stands between parentheses. */
  protected abstract group(): Task<boolean>;
  protected abstract unaryExpected(word: string): never;
  protected abstract binaryExpected(word: string): never;
  protected abstract argumentExpected(): never;
  protected abstract parenthesisExpected(): never;
  protected abstract leftOver(word: string): never;

  /** Undefined if `operator` is not a binary one. */
  protected binary(left: string, operator: string, right: string): Task<boolean> | undefined {
    if (operator === "=" || operator === "==") return answer(left === right);
    if (operator === "!=") return answer(left !== right);
    const compare = INTEGER_TESTS.get(operator);
    if (compare) return answer(compare(this.integer(left), this.integer(right)));
    const isOnFiles = operator === "-nt" || operator === "-ot" || operator === "-ef";
    return isOnFiles ? compareFiles(this.process.files, left, operator, right) : undefined;
  }

  protected word(ahead = 0): string {
    return this.words[this.at + ahead]!;
  }

  /** Moves past the words that gave a result, if they gave one. */
  protected took<Result extends Task<boolean> | undefined>(count: number, result: Result): Result {
    if (result) this.at += count;
    return result;
  }

  protected byCount(count: number): Task<boolean> {
    if (count <= 1) return this.took(count, answer(count === 1 && this.word() !== ""));
    const compared = count === 3 ? this.threeWords() : undefined;
    if (compared) return this.took(3, compared);
    if (count > 4) return this.alternatives();
    if (this.word() === "!") return andThen(this.inside(count, count - 1), negate);
    if (count === 2) return this.took(2, this.unary(this.word(), this.word(1))) ?? this.unaryExpected(this.word());
    if (this.word() === "(" && this.word(count - 1) === ")") return this.inside(count, count - 2);
    return count === 3 ? this.binaryExpected(this.word(1)) : this.alternatives();
  }

  /** Both sides of `-a` and `-o` are always evaluated, so an error in either shows. */
  protected *alternatives(): Task<boolean> {
    let any = false;
    do {
      let all = true;
      do all = (yield* this.term()) && all;
      while (this.skip("-a"));
      any ||= all;
    } while (this.skip("-o"));
    return any;
  }

  protected primary(): Task<boolean> {
    const left = this.end - this.at;
    return (
      this.took(3, left >= 3 ? this.binary(this.word(), this.word(1), this.word(2)) : undefined) ??
      this.took(2, left >= 2 ? this.unary(this.word(), this.word(1)) : undefined) ??
      this.loneWord()
    );
  }

  protected loneWord(): Task<boolean> {
    return this.byCount(1);
  }

  private *whole(): Task<boolean> {
    const holds = yield* this.byCount(this.end);
    return this.at < this.end ? this.leftOver(this.word()) : holds;
  }

  private threeWords(): Task<boolean> | undefined {
    const left = this.word();
    const operator = this.word(1);
    const right = this.word(2);
    if (operator === "-a") return answer(left !== "" && right !== "");
    return operator === "-o" ? answer(left !== "" || right !== "") : this.binary(left, operator, right);
  }

  /** Of `count` words, evaluates the `inner` that follow the first. */
  private inside(count: number, inner: number): Task<boolean> {
    const after = this.at++ + count;
    const result = this.byCount(inner);
    this.at = after;
    return result;
  }

  private *term(): Task<boolean> {
    if (this.process.step(2)) yield PAUSE;
    let negated = false;
    while (this.skip("!")) negated = !negated;
    const isGroup = this.skip("(");
    if (this.at >= this.end) this.argumentExpected();
    if (!isGroup) return (yield* this.primary()) !== negated;
    this.process.hold(FRAME_BYTES);
    try {
      const holds = yield* onFreshStack(this.group());
      return this.skip(")") ? holds !== negated : this.parenthesisExpected();
    } finally {
      this.process.release(FRAME_BYTES);
    }
  }

  private skip(word: string): boolean {
    const isNext = this.at < this.end && this.word() === word;
    if (isNext) this.at++;
    return isNext;
  }
}
