import {
  compileRegex,
  Failure,
  type Meter,
  PAUSE,
  quoteName,
  quoteNameIfNeeded,
  type Regex,
  type Task,
} from "@sandshell/bashkit-base";
import { builtin, type Context, type Input } from "@sandshell/bashkit-core";

export const tac = builtin({
  name: "tac",
  summary: "print the lines of files, last first",
  options: {
    before: { short: "b", help: "the separator starts a line instead of ending it" },
    regex: { short: "r", help: "the separator is a regular expression" },
    separator: { short: "s", value: "TEXT", help: "what separates lines, instead of a newline" },
  },
  run(ctx, { options: { before = false, regex, separator = "\n" }, operands }) {
    if (regex && separator === "") throw new Failure("separator cannot be empty");
    const pattern = regex
      ? compileRegex(separator, { syntax: "emacs", multiline: true, bytes: ctx.byteLocale })
      : separator || "\0";
    return ctx.eachInput(
      operands,
      (input) => printReversed(ctx, input, pattern, before),
      (name, stage) =>
        stage === "open" ? `failed to open ${quoteName(name)} for reading` : `${quoteNameIfNeeded(name)}: read error`,
    );
  },
});

interface Span {
  readonly start: number;
  readonly end: number;
}

function* printReversed(ctx: Context, input: Input, separator: string | Regex, before: boolean): Task<void> {
  const { meter, stdout } = ctx;
  const text = yield* input.readAll();
  let end = text.length;
  for (let limit = end; limit > 0;) {
    const found =
      typeof separator === "string"
        ? lastText(text, separator, limit)
        : yield* lastMatch(text.slice(0, limit), separator, meter);
    if (!found) break;
    const start = before ? found.start : found.end;
    stdout.add(text.slice(start, end));
    end = start;
    limit = found.start;
    if (stdout.isFull) yield* stdout.flush();
    if (meter.step()) yield PAUSE;
  }
  meter.release(text.length);
  yield* stdout.write(text.slice(0, end));
}

function lastText(text: string, separator: string, limit: number): Span | undefined {
  const start = limit < separator.length ? -1 : text.lastIndexOf(separator, limit - separator.length);
  return start < 0 ? undefined : { start, end: start + separator.length };
}

/** The match that starts last. Matching goes forwards, so it is tried on ever longer endings. */
function* lastMatch(text: string, regex: Regex, meter: Meter): Task<Span | undefined> {
  let last: Span | undefined;
  for (let reach = 1; !last && reach < 2 * text.length; reach *= 2) {
    let match = yield* regex.exec(text, Math.max(0, text.length - reach), meter);
    for (; match && match.start < text.length; match = yield* regex.exec(text, match.start + 1, meter)) last = match;
  }
  return last;
}
