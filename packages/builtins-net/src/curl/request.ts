// From curl's options to the request for each URL.
import { Failure, type Task, toLowerCase } from "@sandshell/bashkit-base";
import { type Context, type HeaderList, UsageError } from "@sandshell/bashkit-core";
import { SystemError } from "@sandshell/bashkit-vfs";
import { type Body, fileBody, textBody } from "../body.ts";
import type { Request } from "../exchange.ts";
import { basicAuthorization, overridden, present, valuesOf, without } from "../headers.ts";
import { formEncoded, lastSegment, withQuery } from "../urls.ts";
import { formOf } from "./form.ts";
import type { CurlArguments } from "./options.ts";

const READ_ERROR = 26;

/** Reads what the options name, once, and gives the function that makes a URL's request. */
export function* requestMaker(ctx: Context, args: CurlArguments): Task<(url: URL) => Request> {
  try {
    return yield* prepare(ctx, args);
  } catch (thrown) {
    if (!(thrown instanceof SystemError)) throw thrown;
    throw new Failure(`(${READ_ERROR}) Failed to open/read local data from file: ${thrown.message}`, READ_ERROR);
  }
}

function* prepare(ctx: Context, args: CurlArguments): Task<(url: URL) => Request> {
  const { get, head, uploadFile, request, insecure, cacert } = args.options;
  const data = yield* dataOf(ctx, args);
  const form = yield* formOf(ctx, args);
  const posted = data === undefined || get ? undefined : textBody(data);
  if ([posted, form, uploadFile, head].filter((each) => each !== undefined).length > 1)
    throw new UsageError("You can only select one HTTP request method!");
  const content: Body | undefined = uploadFile === undefined ? (form ?? posted) : yield* fileBody(ctx, uploadFile);
  const method = request ?? (head ? "HEAD" : uploadFile !== undefined ? "PUT" : content ? "POST" : "GET");
  const type = form?.type ?? (posted && "application/x-www-form-urlencoded");
  const [headers, lastType] = yield* headersOf(ctx, args, type);
  const body = content && { ...content, type: lastType };
  const trust = insecure ? "any" : cacert && (yield* ctx.readFile(cacert));
  return (given) => {
    const url = get && data ? withQuery(given, data) : new URL(given);
    if (uploadFile && uploadFile !== "-" && url.pathname.endsWith("/"))
      url.pathname += formEncoded(lastSegment(uploadFile)).replaceAll("+", "%20");
    return { method, url, headers, body, trust };
  };
}

export function* textOrFile(ctx: Context, value: string): Task<string> {
  return value.startsWith("@") ? yield* ctx.readFile(value.slice(1)) : value;
}

function* dataOf(ctx: Context, { given }: CurlArguments): Task<string | undefined> {
  let data: string | undefined;
  for (const { name, value = "" } of given) {
    let piece: string;
    if (name === "dataRaw") piece = value;
    else if (name === "dataUrlencode") piece = yield* encodedField(ctx, value);
    else if (name === "data" || name === "dataBinary" || name === "json") piece = yield* textOrFile(ctx, value);
    else continue;
    if (name === "data" && value.startsWith("@")) piece = piece.replace(/[\r\n]+/g, "");
    data = data === undefined ? piece : `${data}${name === "json" ? "" : "&"}${piece}`;
  }
  return data;
}

function* encodedField(ctx: Context, field: string): Task<string> {
  const at = field.indexOf(field.includes("=") ? "=" : "@");
  const text = field[at] === "@" ? yield* ctx.readFile(field.slice(at + 1)) : field.slice(at + 1);
  ctx.meter.admitText(text.length * 8);
  return (at > 0 ? `${field.slice(0, at)}=` : "") + formEncoded(text);
}

/** In curl's order: the headers before the body's length, and the Content-Type after it. */
function* headersOf(ctx: Context, { options }: CurlArguments, type: string | undefined): Task<[HeaderList, string?]> {
  const { user, oauth2Bearer, range, userAgent = "curl/7.88.1", compressed, referer, cookie = [], json } = options;
  const usual = present({
    Authorization: user
      ? basicAuthorization(user.includes(":") ? user : `${user}:`)
      : oauth2Bearer && `Bearer ${oauth2Bearer}`,
    Range: range && `bytes=${/^[0-9]+$/.test(range) ? `${range}-` : range}`,
    "User-Agent": userAgent,
    Accept: "*/*",
    "Accept-Encoding": compressed && "deflate, gzip",
    Referer: referer,
    Cookie: cookie.filter((each) => each.includes("=")).join(";"),
  });

  const own: [string, string][] = [];
  const removed = new Set<unknown>();
  for (const header of options.header ?? []) {
    const lines = header.startsWith("@") ? (yield* textOrFile(ctx, header)).split(/\r?\n/).filter(Boolean) : [header];
    for (const line of lines) {
      const [, name, sign, value = ""] = /^([^:;]*)(:|;$)[ \t]*(.*)$/s.exec(line) ?? [];
      if (name === undefined) continue;
      own.push([name, value]);
      if (sign === ":" && value === "") removed.add(own.at(-1));
    }
  }
  if (json !== undefined)
    for (const name of ["Content-Type", "Accept"])
      if (valuesOf(own, toLowerCase(name)).length === 0) own.push([name, "application/json"]);
  const headers = overridden(usual, own).filter((header) => !removed.has(header));
  const [ownType] = valuesOf(own, "content-type");
  // A form's boundary is added to whatever type the script names.
  if (type?.includes(";") && ownType && /^multipart\/[\w-]+$/.test(ownType))
    return [without(headers, "content-type"), ownType + type.slice(type.indexOf(";"))];
  return [headers, ownType === undefined ? type : undefined];
}
