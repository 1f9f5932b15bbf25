import { type Task, toLowerCase } from "@sandshell/bashkit-base";
import { type Context, UsageError } from "@sandshell/bashkit-core";
import { type Body, fileBody, textBody } from "../body.ts";
import { lastSegment } from "../urls.ts";
import type { CurlArguments } from "./options.ts";

// biome-ignore format: a table
const TYPES: ReadonlyMap<string, string> = new Map([
  ["gif", "image/gif"], ["jpg", "image/jpeg"], ["jpeg", "image/jpeg"], ["png", "image/png"], ["svg", "image/svg+xml"],
  ["txt", "text/plain"], ["htm", "text/html"], ["html", "text/html"], ["pdf", "application/pdf"], ["xml", "application/xml"],
]);

const typeOfFile = (name: string): string =>
  TYPES.get(toLowerCase(name.slice(name.lastIndexOf(".") + 1))) ?? "application/octet-stream";

const quoted = (text: string): string => `"${text.replace(/["\r\n]/g, encodeURIComponent)}"`;
const unquoted = (text: string): string =>
  /^".*"$/s.test(text) ? text.slice(1, -1).replace(/\\(["\\])/g, "$1") : text;

/** The multipart body that -F asks for, if any. */
export function* formOf(
  ctx: Context,
  { given, options }: CurlArguments,
): Task<(Body & { readonly type: string }) | undefined> {
  const fields = given.filter(({ name }) => name === "form" || name === "formString");
  if (fields.length === 0) return undefined;
  const boundary = `${"-".repeat(24)}${crypto.randomUUID().replaceAll("-", "").slice(-16)}`;
  const isOtherType = options.header?.some((each) =>
    /^content-type: *multipart\/(?!form-data)/.test(toLowerCase(each)),
  );
  const disposition = isOtherType ? "attachment" : "form-data";
  const pieces: Body[] = [];
  for (const { name, value = "" } of fields)
    pieces.push(
      textBody(`--${boundary}\r\n`),
      ...(yield* partOf(ctx, value, name === "formString", disposition)),
      textBody("\r\n"),
    );
  pieces.push(textBody(`--${boundary}--\r\n`));
  const length = pieces.reduce((sum, piece) => sum + (piece.length ?? Number.NaN), 0);
  return {
    type: `multipart/form-data; boundary=${boundary}`,
    parts: pieces.flatMap(({ parts }) => parts),
    length: Number.isNaN(length) ? undefined : length,
  };
}

function* partOf(ctx: Context, field: string, isLiteral: boolean, disposition: string): Task<Body[]> {
  const [, name, whole = ""] = /^([^=]*)=(.*)$/s.exec(field) ?? [];
  if (name === undefined) throw new UsageError("option -F: is badly used here");
  const [content = "", ...attributes] = isLiteral ? [whole] : whole.split(/; ?(?=(?:type|filename|headers|encoder)=)/);
  const attribute = (key: string): string | undefined =>
    attributes.find((each) => each.startsWith(`${key}=`))?.slice(key.length + 1);
  if (attribute("headers") ?? attribute("encoder"))
    throw new UsageError("option -F: headers= and encoder= are not supported in this sandbox");
  const path = !isLiteral && /^[@<]/.test(content) ? unquoted(content.slice(1)) : undefined;
  const filename = attribute("filename") ?? (path && content[0] === "@" ? lastSegment(path) : undefined);
  const type = attribute("type") ?? (filename && typeOfFile(unquoted(filename)));
  const head = [
    `Content-Disposition: ${disposition}; name=${quoted(name)}${filename ? `; filename=${quoted(unquoted(filename))}` : ""}`,
    ...(type ? [`Content-Type: ${type.replace(/[\r\n]/g, " ")}`] : []),
  ];
  const body = path === undefined ? textBody(isLiteral ? content : unquoted(content)) : yield* fileBody(ctx, path);
  return [textBody(`${head.join("\r\n")}\r\n\r\n`), body];
}
