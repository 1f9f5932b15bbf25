// The build puts this in the place of the library's own, whose messages are those of an old Node.
import { INSPECT } from "../globals/define.ts";
import { host } from "../host.ts";
import { type InspectOptions, inspect } from "./inspect.ts";

interface Failure {
  readonly actual?: unknown;
  readonly expected?: unknown;
  readonly operator?: string;
  readonly message?: unknown;
}

const IN_FULL = {
  compact: false,
  customInspect: false,
  depth: 1000,
  maxArrayLength: null,
  sorted: true,
  getters: true,
};
const LEGEND = "+ actual - expected";
/** Of a run of equal lines. */
const CONTEXT = 5;

const shown = (value: unknown): string => inspect(value, IN_FULL);
const isObject = (value: unknown): boolean => Object(value) === value;

export class AssertionError extends Error {
  constructor(failure: Failure) {
    super(messageOf(failure));
    const { actual, expected, operator, message } = failure;
    this.stack = this.stack?.replace(":", " [ERR_ASSERTION]:");
    Object.assign(this, {
      generatedMessage: !message,
      code: "ERR_ASSERTION",
      actual,
      expected,
      operator,
      diff: "simple",
    });
  }

  override toString(): string {
    return `${this.name} [ERR_ASSERTION]: ${this.message}`;
  }

  [INSPECT](_depth: number, options: InspectOptions): string {
    return inspect(this, { ...options, customInspect: false, depth: 0 });
  }
}

Object.defineProperty(AssertionError.prototype, "name", { value: "AssertionError", writable: true });

function messageOf({ actual, expected, operator, message }: Failure): string {
  if (operator === "strictEqual" || operator === "deepStrictEqual") {
    const [ours, theirs] = [shown(actual), shown(expected)];
    const areObjects = isObject(actual) && isObject(expected);
    if (areObjects && ours === theirs)
      return `${message || "Values have same structure but are not reference-equal:"}\n\n${ours}\n`;
    const heading =
      operator === "strictEqual" && areObjects
        ? 'Expected "actual" to be reference-equal to "expected":'
        : `Expected values to be strictly ${operator === "strictEqual" ? "" : "deep-"}equal:`;
    const isLong = areObjects || `${ours}${theirs}`.includes("\n");
    return `${message || heading}\n${isLong ? lineByLine(ours, theirs) : sideBySide(ours, theirs)}\n`;
  }
  if (message !== undefined && message !== null) return `${message}`;
  const text = shown(actual);
  const after = (heading: string): string =>
    text.includes("\n") ? `${heading}\n\n${text}\n` : `${heading}${text.length > 5 ? "\n\n" : " "}${text}`;
  switch (operator) {
    case "notStrictEqual":
      return after(
        isObject(actual)
          ? 'Expected "actual" not to be reference-equal to "expected":'
          : 'Expected "actual" to be strictly unequal to:',
      );
    case "notDeepStrictEqual":
      return after('Expected "actual" not to be strictly deep-equal to:');
    case "deepEqual":
      return `Expected values to be loosely deep-equal:\n\n${text}\n\nshould loosely deep-equal\n\n${shown(expected)}`;
    case "notDeepEqual":
      return `Expected "actual" not to be loosely deep-equal to:\n\n${text}`;
    default:
      return `${text} ${operator} ${shown(expected)}`;
  }
}

/** Short values share a line, and others get a caret where they part. */
function sideBySide(ours: string, theirs: string): string {
  const widthOf = (text: string): number => text.length - (/^['"`]/.test(text) ? 2 : 0);
  const areZeros = Number(ours) === 0 && Number(theirs) === 0;
  if (widthOf(ours) + widthOf(theirs) <= 12 && !areZeros) return `\n${ours} !== ${theirs}`;
  const parting = ours.length + theirs.length > 80 ? -1 : ours.split("").findIndex((unit, at) => unit !== theirs[at]);
  return `${LEGEND}\n\n+ ${ours}\n- ${theirs}${parting >= 3 ? `\n  ${" ".repeat(parting)}^` : ""}`;
}

function lineByLine(ours: string, theirs: string): string {
  const [actual, expected] = [ours.split("\n"), theirs.split("\n")];
  const parts: string[][] = [];
  let [at, offset, hasGap] = [0, 0, false];
  const equalUpTo = (end: number): string[] =>
    actual.slice(at, end).map((line, index) => `  ${line.endsWith(",") ? line : expected[at + offset + index]}`);
  for (const { oldStart, oldEnd, newStart, newEnd } of host.diffValues(ours, theirs)) {
    const equal = equalUpTo(oldStart);
    hasGap ||= equal.length > CONTEXT + 2;
    parts.push(
      equal.length > CONTEXT + 2 ? [...equal.slice(0, CONTEXT), "...", equal.at(-1)!] : equal,
      actual.slice(oldStart, oldEnd).map((line) => `+ ${line}`),
      expected.slice(newStart, newEnd).map((line) => `- ${line}`),
    );
    [at, offset] = [oldEnd, newEnd - oldEnd];
  }
  parts.push(equalUpTo(at + CONTEXT));
  return `${LEGEND}${hasGap ? "\n... Skipped lines" : ""}\n\n${parts.flat().join("\n")}`;
}
