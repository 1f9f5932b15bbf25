// HTTPie's command line. As with HTTPie when its output is not a terminal, only the body is printed, as it came.
import { DONE, Failure, fromUnicode, type Task, toUnicode } from "@sandshell/bashkit-base";
import { type Arguments, builtin, type Context, Device, UsageError } from "@sandshell/bashkit-core";
import { textBody } from "./body.ts";
import { Exchange, exchanging, type Request } from "./exchange.ts";
import { basicAuthorization, headOf, headText, overridden, present, requestHeadOf } from "./headers.ts";
import { NetworkError } from "./network-error.ts";
import { numberOf } from "./numbers.ts";
import { formEncoded, parseUrl, withQuery } from "./urls.ts";
import { writeNow } from "./write-now.ts";

const OPTIONS = {
  json: { short: "j", help: "send the fields as JSON, which is the default" },
  form: { short: "f", help: "send them as a form" },
  raw: { value: "TEXT", help: "send TEXT as the body" },
  auth: { short: "a", value: "USER:PASSWORD", help: "log in" },
  authType: { short: "A", value: "TYPE", choices: ["basic", "bearer"], help: "how to log in" },
  print: { short: "p", value: "WHAT", help: "H and B for the request's headers and body, h and b for the reply's" },
  headers: { short: "h", help: "print only the reply's headers" },
  body: { short: "b", help: "print only its body" },
  verbose: { short: "v", help: "print the whole request and reply" },
  output: { short: "o", value: "FILE", help: "write to FILE" },
  follow: { short: "F", help: "follow redirects" },
  checkStatus: { help: "exit with 3, 4 or 5 for a status of 3xx, 4xx or 5xx" },
  timeout: { value: "SECONDS", help: "give up when nothing has come for this long" },
  ignoreStdin: { short: "I", help: "do not send standard input as the body" },
  download: { short: "d", unsupported: true, help: "save the body under the server's name for it" },
  session: { value: "NAME", unsupported: true, help: "keep headers and cookies between calls" },
} as const;

export const http = builtin({
  name: "http",
  summary: "make an HTTP request, in HTTPie's style, to a URL that the host allows",
  usage: "[OPTION]... [METHOD] URL [ITEM]...",
  notes: "An ITEM is Header:value, query==value, field=text, field:=json, field=@file or field:=@file.",
  matches: "HTTPie 3.2.1",
  options: OPTIONS,
  operands: [1],
  *run(ctx, args) {
    const { options } = args;
    const request = yield* requestOf(ctx, args);
    const shown = options.print ?? (options.verbose ? "HBhb" : options.headers ? "h" : "b");
    const output = options.output ? yield* ctx.openOutput(options.output) : ctx.stdout;
    const show = (letter: string, text: string): Task<void> => (shown.includes(letter) ? writeNow(output, text) : DONE);
    const exchange = new Exchange(ctx, request, {
      maxRedirects: options.follow && 30,
      idleTimeoutMs: numberOf(options.timeout, "--timeout", 1000),
      onRequest: (sent) => show("H", headText(requestHeadOf(sent))),
    });
    try {
      const status = yield* exchanging(exchange, () => converse(exchange, request, show));
      if (options.checkStatus && status >= 300) throw new Failure(`warning: HTTP ${status}`, Math.floor(status / 100));
    } catch (thrown) {
      if (!(thrown instanceof NetworkError)) throw thrown;
      throw new Failure(
        `error: ${thrown.message}`,
        thrown.fault === "timeout" ? 2 : thrown.fault === "redirects" ? 6 : 1,
      );
    }
  },
});

function* converse(
  exchange: Exchange,
  { body }: Request,
  show: (letter: string, text: string) => Task<void>,
): Task<number> {
  const response = yield* exchange.open();
  if (body) yield* show("B", `${body.parts.join("")}\n\n`);
  yield* show("h", headText(headOf(response)));
  yield* exchange.read(response, (text) => show("b", text), true);
  return response.status;
}

interface Items {
  readonly headers: [string, string][];
  readonly query: string[];
  /** Each already encoded. */
  readonly fields: string[];
}

const jsonString = (text: string): string => fromUnicode(JSON.stringify(toUnicode(text)));

function* itemsOf(ctx: Context, words: readonly string[], asForm: boolean): Task<Items> {
  const items: Items = { headers: [], query: [], fields: [] };
  for (const word of words) {
    const [, name = "", sign, given = ""] = /^([^:=@[\\]+)(:=@|=@|==|:=|=|:)(.*)$/s.exec(word) ?? [];
    if (!sign)
      throw new UsageError(`'${word}' is not an item, or is an upload or a nested field, which this sandbox lacks`);
    const value = sign.endsWith("@") ? yield* ctx.readFile(given) : given;
    ctx.meter.admitText(value.length * 8);
    const pair = (): string => `${formEncoded(name)}=${formEncoded(value)}`;
    if (sign === ":") items.headers.push([name, value.replace(/^ +/, "")]);
    else if (sign === "==") items.query.push(pair());
    else if (asForm) items.fields.push(pair());
    else items.fields.push(`${jsonString(name)}: ${sign[0] === ":" ? checkedJson(value, word) : jsonString(value)}`);
  }
  return items;
}

function checkedJson(text: string, word: string): string {
  try {
    JSON.parse(text);
  } catch {
    throw new UsageError(`'${word}': the value is not JSON`);
  }
  return text;
}

function* requestOf(ctx: Context, { options, operands }: Arguments<typeof OPTIONS>): Task<Request> {
  const words = [...operands];
  const hasMethod = words.length > 1 && /^[A-Za-z]+$/.test(words[0]!) && words[0] !== "localhost";
  const method = hasMethod ? words.shift() : undefined;
  const url = parseUrl(
    words
      .shift()!
      .replace(/^:(?=[0-9])/, "localhost:")
      .replace(/^:(?=\/|$)/, "localhost"),
  );
  const { headers, query, fields } = yield* itemsOf(ctx, words, options.form === true);
  const hasInput = !options.ignoreStdin && !(ctx.stdin.file instanceof Device);
  const raw = options.raw ?? ((hasInput && (yield* ctx.stdin.readAll())) || undefined);
  if (raw !== undefined && fields.length > 0)
    throw new UsageError("a body and fields cannot be mixed; see --ignore-stdin");
  const text = fields.length === 0 ? raw : options.form ? fields.join("&") : `{${fields.join(", ")}}`;
  const isJson = !options.form && (options.json || text !== undefined);
  const { auth, authType } = options;
  const usual = present({
    "User-Agent": "HTTPie/3.2.1",
    "Accept-Encoding": "gzip, deflate",
    Accept: isJson ? "application/json, */*;q=0.5" : "*/*",
    "Content-Type": isJson ? "application/json" : options.form && "application/x-www-form-urlencoded; charset=utf-8",
    Authorization: auth && (authType === "bearer" ? `Bearer ${auth}` : basicAuthorization(auth)),
  });
  return {
    method: method ?? (text === undefined ? "GET" : "POST"),
    url: withQuery(url, query.join("&")),
    headers: overridden(usual, headers).filter(([, value]) => value),
    body: text === undefined ? undefined : textBody(text),
  };
}
