import type { Meter, Task } from "@sandshell/bashkit-base";
import { type Kind, kind } from "./kind.ts";
import { scriptKind, sourceKind } from "./languages.ts";
import { recordsKind } from "./records.ts";
import { signatureKind } from "./signatures.ts";
import { describeLines, readAsText } from "./text.ts";

const BINARY = "application/octet-stream";
const PLAIN_TEXT = kind("%", "text/plain");

export interface Identity extends Kind {
  readonly charset: string;
}

export const binary = (description: string, mime: string): Identity => ({ description, mime, charset: "binary" });

/** `data` is the start of a file, and `tail` its last four bytes. */
export function* identifyContents(data: string, tail: string, meter: Meter): Task<Identity> {
  if (data.length < 2)
    return data === "" ? binary("empty", "application/x-empty") : binary("very short file (no magic)", BINARY);
  const whole = readAsText(data);
  const charset = whole?.charset ?? "binary";
  const known = (whole && (yield* recordsKind(data, meter))) ?? signatureKind(data, tail);
  if (known) return { ...known, charset };

  const text = whole ?? readAsText(withoutPadding(data));
  const language = text ? (scriptKind(text.sample) ?? sourceKind(text.sample) ?? PLAIN_TEXT) : scriptKind(data);
  if (!language) return binary("data", BINARY);
  const { description, mime } = language;
  const at = description.lastIndexOf("%");
  if (at < 0) return { description, mime, charset };
  if (!text) return binary(`${description.slice(0, at - ", ".length)} executable (binary data)`, mime);
  return {
    description: `${description.slice(0, at)}${text.name} text${description.slice(at + 1)}${describeLines(text)}`,
    mime,
    charset,
  };
}

/** A text may be padded with NULs. */
function withoutPadding(data: string): string {
  let end = data.length;
  while (end > 2 && data[end - 1] === "\0") end--;
  return data.slice(0, end);
}
