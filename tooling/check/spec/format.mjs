// Reads and writes spec files, whose format spec-cases/README.md describes. Uses nothing of Node's.

/**
 * @typedef {{ stdoutBytes: Uint8Array, stderrBytes: Uint8Array, exitCode: number }} Outcome
 * @typedef {{ name: string, line: number, script: string, reasons: string[], expected: Outcome }} Case
 * @typedef {{ preamble: string, cases: Case[] }} Spec
 */

const TITLE = "### ";
const REASON = "#~ ";
const EXPECTATION = /^#([>!]($| |\$')|\? |~ )/;
// A script may hold `#! /bin/sh` in a here-document, but these two can only be misplaced.
const MISPLACED = /^#[>?] /;
const NEWLINE = 0x0a;

const NAMED_ESCAPES = new Map(Object.entries({ n: "\n", t: "\t", r: "\r", e: "\x1b", "\\": "\\", "'": "'" }));
const ESCAPE_NAMES = new Map(Array.from(NAMED_ESCAPES, ([name, character]) => [character, name]));
const INVISIBLE = /(?![ \t])[\p{Cc}\p{Cf}\p{Z}\ufffd]/u;

const encode = (text) => new TextEncoder().encode(text);
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const hexEscape = (byte) => `\\x${byte.toString(16).padStart(2, "0")}`;

/** @returns {Spec} */
export function parseSpec(text, path) {
  const preamble = [];
  const sections = [];
  for (const [index, line] of text.split("\n").entries()) {
    if (line.startsWith(TITLE)) sections.push({ name: line.slice(TITLE.length), line: index + 1, body: [] });
    else (sections.at(-1)?.body ?? preamble).push(line);
  }
  const cases = sections.map((section) => {
    try {
      return parseCase(section);
    } catch (cause) {
      throw new Error(`${path}:${section.line}: ${cause.message}`, { cause });
    }
  });
  return { preamble: preamble.join("\n").trimEnd(), cases };
}

function parseCase({ name, line, body }) {
  const end = body.findLastIndex((text) => text !== "" && !EXPECTATION.test(text)) + 1;
  const script = body.slice(0, end).filter((text) => !text.startsWith(REASON));
  const misplaced = script.find((text) => MISPLACED.test(text));
  if (misplaced) throw new Error(`expectations go after the whole script: ${misplaced}`);
  return {
    name,
    line,
    script: script.join("\n"),
    reasons: body.filter((text) => text.startsWith(REASON)).map((text) => text.slice(REASON.length)),
    expected: parseOutcome(body.slice(end)),
  };
}

function parseOutcome(lines) {
  const marked = (marker) => lines.filter((line) => line.startsWith(marker)).map((line) => line.slice(marker.length));
  const stream = (marker) => Uint8Array.from(marked(marker).flatMap(parseLine));
  const [status = "0"] = marked("#? ");
  if (!/^\d+$/.test(status)) throw new Error(`not an exit status: ${status}`);
  return { stdoutBytes: stream("#>"), stderrBytes: stream("#!"), exitCode: Number(status) };
}

function parseLine(text) {
  if (!text.startsWith("$'")) return [...encode(`${text.slice(1)}\n`)];
  if (!/^\$'([^\\']|\\.)*'$/.test(text)) throw new Error(`badly quoted: ${text}`);
  return Array.from(text.slice(2, -1).matchAll(/\\x([\da-f]{2})|\\(.)|[^\\]+/g)).flatMap(([piece, hex, name]) => {
    if (hex) return [Number.parseInt(hex, 16)];
    if (name && !NAMED_ESCAPES.has(name)) throw new Error(`unknown escape ${piece} in ${text}`);
    return [...encode(name ? NAMED_ESCAPES.get(name) : piece)];
  });
}

/** @param {Spec} spec */
export function printSpec({ preamble, cases }) {
  return `${[preamble, ...cases.map(printCase)].filter(Boolean).join("\n\n")}\n`;
}

function printCase({ name, script, reasons, expected }) {
  return [TITLE + name, script, ...reasons.map((reason) => REASON + reason), ...outcomeLines(expected)].join("\n");
}

/**
 * An outcome as a spec file shows it. Two outcomes give the same lines only if they are the same, byte for byte.
 * @param {Outcome} outcome
 */
export function outcomeLines({ stdoutBytes, stderrBytes, exitCode }) {
  return [
    ...Array.from(splitLines(stdoutBytes), (line) => `#>${printLine(line)}`),
    ...Array.from(splitLines(stderrBytes), (line) => `#!${printLine(line)}`),
    ...(exitCode === 0 ? [] : [`#? ${exitCode}`]),
  ];
}

function* splitLines(bytes) {
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    yield bytes.subarray(start, end);
    start = end;
  }
}

function printLine(bytes) {
  const text = decoder.decode(bytes);
  if (text === "\n") return "";
  const isPlain = /[^ \t]\n$/.test(text) && !INVISIBLE.test(text.slice(0, -1));
  if (isPlain) return ` ${text.slice(0, -1)}`;
  const isUtf8 = !text.includes("\ufffd");
  return `$'${(isUtf8 ? Array.from(text, quoteCharacter) : Array.from(bytes, quoteByte)).join("")}'`;
}

function quoteCharacter(character) {
  if (ESCAPE_NAMES.has(character)) return `\\${ESCAPE_NAMES.get(character)}`;
  return INVISIBLE.test(character) ? Array.from(encode(character), hexEscape).join("") : character;
}

function quoteByte(byte) {
  return byte < 0x80 ? quoteCharacter(String.fromCharCode(byte)) : hexEscape(byte);
}
