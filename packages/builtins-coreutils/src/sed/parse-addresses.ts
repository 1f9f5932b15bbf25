import { compileRegex, Failure } from "@sandshell/bashkit-base";
import type { Scanner } from "./scanner.ts";
import type { Address, Pattern, RangeEnd, Settings, Statement } from "./tree.ts";

export type Selection = Omit<Statement, "command">;

export interface Modifiers {
  readonly ignoreCase: boolean;
  readonly multiline: boolean;
}

/** All that stands before a command's letter. */
export function parseSelection(scanner: Scanner, settings: Settings): Selection {
  const start = parseRangeEnd(scanner, settings);
  if (start?.kind === "following" || start?.kind === "multiple") {
    throw scanner.failure("invalid usage of +N or ~N as first address");
  }
  let end: RangeEnd | undefined;
  if (start && scanner.skipBlanks().accept(",")) {
    end = parseRangeEnd(scanner.skipBlanks(), settings);
    if (!end) throw scanner.failureAtNext("unexpected `,'");
  }
  scanner.skipBlanks();
  const takesLineZero = !settings.posix && (end ? end.kind === "match" : scanner.peek() === "r");
  if (isLineZero(start) && !takesLineZero) throw scanner.failureAtNext("invalid usage of line address 0");
  const negated = scanner.accept("!");
  if (scanner.skipBlanks().accept("!")) throw scanner.failure("multiple `!'s");
  return { start, end, negated };
}

export const isLineZero = (address: Address | undefined): boolean => address?.kind === "line" && address.line === 0;

function parseRangeEnd(scanner: Scanner, settings: Settings): RangeEnd | undefined {
  if (scanner.accept("$")) return { kind: "last" };
  if (scanner.accept("/")) return parseMatch(scanner, "/", settings);
  if (scanner.accept("\\")) return parseMatch(scanner, scanner.next(), settings);
  const line = scanner.number();
  if (settings.posix) return line === undefined ? undefined : { kind: "line", line };
  const count = (): number => scanner.skipBlanks().number() ?? 0;
  if (line !== undefined) {
    const step = scanner.skipBlanks().accept("~") ? count() : 0;
    return step > 0 ? { kind: "every", first: line, step } : { kind: "line", line };
  }
  if (scanner.accept("+")) return { kind: "following", count: count() };
  return scanner.accept("~") ? { kind: "multiple", count: count() } : undefined;
}

function parseMatch(scanner: Scanner, delimiter: string, settings: Settings): Address {
  const source = scanner.delimited(delimiter, "regex");
  if (source === undefined) throw scanner.failure("unterminated address regex");
  const letters = settings.posix ? "" : scanner.takeWhile((byte) => "IM \t".includes(byte));
  const modifiers = { ignoreCase: letters.includes("I"), multiline: letters.includes("M") };
  return { kind: "match", pattern: compilePattern(scanner, source, modifiers, settings) };
}

export function compilePattern(scanner: Scanner, source: string, modifiers: Modifiers, settings: Settings): Pattern {
  const { ignoreCase, multiline } = modifiers;
  if (source === "") {
    if (ignoreCase || multiline) throw scanner.failure("cannot specify modifiers on empty regexp");
    return { regex: undefined, orElse: scanner.lateFailure("no previous regular expression") };
  }
  const { extended, bytes, separator } = settings;
  const syntax = extended ? "extended" : "basic";
  try {
    const options = { syntax, flavor: "sed", ignoreCase, multiline: multiline && separator === "\n", bytes } as const;
    return { regex: compileRegex(source, options) };
  } catch (thrown) {
    if (!(thrown instanceof Failure) || thrown.message.startsWith("character class syntax")) throw thrown;
    throw scanner.failure(thrown.message);
  }
}
