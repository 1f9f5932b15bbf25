// diff -D, and the line and group formats that generalise it.
import {
  type Change,
  directiveOf,
  Failure,
  formatInteger,
  type Lines,
  type Meter,
  withoutNewline,
} from "@sandshell/bashkit-base";
import type { Comparison, Pieces } from "./comparison.ts";
import type { Options } from "./options.ts";
import type { Pen } from "./pen.ts";
import type { Settings } from "./settings.ts";

type Part =
  | { readonly kind: "text"; readonly text: string }
  /** `%<`, `%>` and `%=` in a group; `%l` and `%L` in a line. */
  | { readonly kind: "lines"; readonly which: string }
  | { readonly kind: "number"; readonly printf: string; readonly letter: string }
  | {
      readonly kind: "choice";
      readonly left: string;
      readonly right: string;
      readonly yes: Format;
      readonly no: Format;
    };

type Format = readonly Part[];

const SHARED = String.raw`%(?<percent>%)|%c'(?:\\(?<octal>[0-7]{1,3})|(?<char>[^\\']))'|(?<printf>%[-'0]*(?:[1-9]\d*)?(?:\.\d*)?[doxX])`;
const LINE_TOKEN = `${SHARED}(?<letter>n)|%(?<which>[lL])|[^%]+|%`;
const GROUP_TOKEN = String.raw`${SHARED}(?<letter>[eflmnEFLMN])|%(?<which>[<=>])|%\((?<left>\d+|[eflmnEFLMN])=(?<right>\d+|[eflmnEFLMN])\?|[^%:)]+|[%:)]`;
const MAX_NESTING = 200;

export function* mergedDiff(comparison: Comparison, { options, pen }: Settings, meter: Meter): Pieces {
  const { before, after, changes } = comparison;
  const formats = groupFormats(options);
  const merger = new Merger(comparison, options, pen, meter);
  const end = { oldStart: before.count, oldEnd: before.count, newStart: after.count, newEnd: after.count };
  let previous: Change = { oldStart: 0, oldEnd: 0, newStart: 0, newEnd: 0 };
  for (const change of [...changes, end]) {
    const { oldStart, oldEnd, newStart, newEnd } = change;
    const common = { oldStart: previous.oldEnd, oldEnd: oldStart, newStart: previous.newEnd, newEnd: newStart };
    if (common.oldStart < oldStart || common.newStart < newStart) yield* merger.group(formats.unchanged, common);
    if (change === end) return;
    yield* merger.group(
      oldStart === oldEnd ? formats.added : newStart === newEnd ? formats.removed : formats.changed,
      change,
    );
    previous = change;
  }
}

/** Whether common lines are printed, so that even identical files give output. */
export function showsCommonLines({ unchangedGroupFormat = "%=", unchangedLineFormat, lineFormat }: Options): boolean {
  return unchangedGroupFormat === "%=" ? (unchangedLineFormat ?? lineFormat) !== "" : unchangedGroupFormat !== "";
}

function groupFormats(options: Options): Record<"removed" | "added" | "changed" | "unchanged", Format> {
  const { ifdef: name, changedGroupFormat } = options;
  const [removed, added, changed] =
    name === undefined
      ? [
          options.oldGroupFormat ?? changedGroupFormat ?? "%<",
          options.newGroupFormat ?? changedGroupFormat ?? "%>",
          changedGroupFormat,
        ]
      : [
          `#ifndef ${name}\n%<#endif /* ! ${name} */\n`,
          `#ifdef ${name}\n%>#endif /* ${name} */\n`,
          `#ifndef ${name}\n%<#else /* ${name} */\n%>#endif /* ${name} */\n`,
        ];
  return {
    removed: parse(removed, GROUP_TOKEN),
    added: parse(added, GROUP_TOKEN),
    changed: parse(changed ?? removed + added, GROUP_TOKEN),
    unchanged: parse(options.unchangedGroupFormat ?? "%=", GROUP_TOKEN),
  };
}

const parse = (source: string, token: string): Format => parseUntil(source.matchAll(new RegExp(token, "g")), "", 0);

function parseUntil(tokens: Iterator<RegExpMatchArray>, closer: string, depth: number): Format {
  if (depth > MAX_NESTING) throw new Failure("format is nested too deeply");
  const parts: Part[] = [];
  for (let token = tokens.next(); !token.done && token.value[0] !== closer; token = tokens.next()) {
    const { percent, octal, char, printf, letter, which, left, right } = token.value.groups!;
    if (which) parts.push({ kind: "lines", which });
    else if (printf) parts.push({ kind: "number", printf, letter: letter! });
    else if (left) {
      const yes = parseUntil(tokens, ":", depth + 1);
      parts.push({ kind: "choice", left, right: right!, yes, no: parseUntil(tokens, ")", depth + 1) });
    } else if (octal) parts.push({ kind: "text", text: String.fromCharCode(Number.parseInt(octal, 8) & 0xff) });
    else parts.push({ kind: "text", text: percent ?? char ?? token.value[0] });
  }
  return parts;
}

/** A number, or what a letter says of a group: lower case for the old lines, upper case for the new. */
function numberOf(term: string, group: Change): number {
  const [start, end] = term >= "a" ? [group.oldStart, group.oldEnd] : [group.newStart, group.newEnd];
  const values = [start, start + 1, end, end + 1, end - start];
  return values["eflmnEFLMN".indexOf(term) % values.length] ?? Number(term);
}

class Merger {
  private readonly oldLine: Format;
  private readonly newLine: Format;
  private readonly commonLine: Format;

  constructor(
    private readonly comparison: Comparison,
    { lineFormat = "%l\n", ...options }: Options,
    private readonly pen: Pen,
    private readonly meter: Meter,
  ) {
    this.oldLine = parse(options.oldLineFormat ?? lineFormat, LINE_TOKEN);
    this.newLine = parse(options.newLineFormat ?? lineFormat, LINE_TOKEN);
    this.commonLine = parse(options.unchangedLineFormat ?? lineFormat, LINE_TOKEN);
  }

  *group(format: Format, group: Change): Pieces {
    const { before, after } = this.comparison;
    for (const part of format) {
      if (part.kind === "text") yield part.text;
      else if (part.kind === "number") yield this.number(part.printf, numberOf(part.letter, group));
      else if (part.kind === "choice")
        yield* this.group(numberOf(part.left, group) === numberOf(part.right, group) ? part.yes : part.no, group);
      else if (part.which === ">") yield* this.lines(this.newLine, after, group.newStart, group.newEnd);
      else yield* this.lines(part.which === "<" ? this.oldLine : this.commonLine, before, group.oldStart, group.oldEnd);
    }
  }

  private *lines(format: Format, lines: Lines, start: number, end: number): Pieces {
    if (format.length === 0) return;
    for (let at = start; at < end; at++) {
      for (const part of format) {
        if (part.kind === "text") yield part.text;
        else if (part.kind === "number") yield this.number(part.printf, at + 1);
        else if (part.kind === "lines")
          yield this.pen.text(part.which === "l" ? withoutNewline(lines.at(at)) : lines.at(at));
      }
    }
  }

  private number(printf: string, value: number): string {
    return formatInteger(directiveOf(printf), value, this.meter);
  }
}
