import { DONE, Failure, type Task } from "@sandshell/bashkit-base";
import { type Arguments, builtin, type Context, type Output, UsageError } from "@sandshell/bashkit-core";
import { fileBody, textBody } from "./body.ts";
import { Exchange, exchanging, type Request } from "./exchange.ts";
import { basicAuthorization, headOf, overridden, present } from "./headers.ts";
import { NetworkError } from "./network-error.ts";
import { numberOf } from "./numbers.ts";
import { lastSegment, parseUrl, percentDecoded } from "./urls.ts";
import { writeNow } from "./write-now.ts";

const OPTIONS = {
  outputDocument: { short: "O", value: "FILE", help: "write every body to FILE, or to standard output for -" },
  directoryPrefix: { short: "P", value: "FOLDER", help: "save the files in FOLDER" },
  inputFile: { short: "i", value: "FILE", help: "also fetch the URLs in FILE" },
  quiet: { short: "q", help: "print nothing, but for the sandbox's refusals" },
  noVerbose: { help: "ignored, also as -nv: there is only ever one line for a URL" },
  showProgress: { help: "ignored" },
  noClobber: { help: "skip a file that exists; also -nc" },
  serverResponse: { short: "S", help: "print the reply's headers" },
  spider: { help: "only check that the URL exists" },
  contentOnError: { help: "save the body of an error too" },
  header: { value: "LINE", repeats: true, help: "add a header" },
  method: { value: "METHOD", help: "the method to use" },
  postData: { long: ["post-data", "body-data"], value: "DATA", help: "send DATA" },
  postFile: { long: ["post-file", "body-file"], value: "FILE", help: "send FILE" },
  userAgent: { short: "U", value: "NAME", help: "the User-Agent header" },
  referer: { value: "URL", help: "the Referer header" },
  user: { long: ["user", "http-user"], value: "NAME", help: "log in by basic authentication" },
  password: { long: ["password", "http-password"], value: "TEXT", help: "the password for that" },
  timeout: { short: "T", value: "SECONDS", help: "give up when nothing has come for this long" },
  tries: { short: "t", value: "N", help: "try up to N times (1) while no reply comes" },
  maxRedirect: { value: "N", help: "follow at most N redirects (20)" },
  noCheckCertificate: { help: "accept any certificate" },
  caCertificate: { value: "FILE", help: "trust the certificates in FILE" },
  continue: { short: "c", unsupported: true, help: "resume a download" },
  timestamping: { short: "N", unsupported: true, help: "fetch only what is newer" },
  recursive: { short: "r", unsupported: true, help: "follow links" },
  mirror: { short: "m", unsupported: true, help: "copy a site" },
} as const;

type Options = Arguments<typeof OPTIONS>["options"];

const STATUS = { url: 1, file: 3, network: 4, certificate: 5, login: 6, server: 8 };

export const wget = builtin({
  name: "wget",
  summary: "download the URLs that the host allows",
  usage: "[OPTION]... [URL]...",
  matches: "GNU Wget 1.21.3",
  versionLine: "GNU Wget 1.21.3 built on linux-gnu.",
  troubleStatus: 2,
  options: OPTIONS,
  rewrite: (args) => args.map((word) => word.replace(/^-nv$/, "--no-verbose").replace(/^-nc$/, "--no-clobber")),
  *run(ctx, { options, operands }) {
    const { inputFile, outputDocument } = options;
    const listed = inputFile === undefined ? [] : yield* (yield* ctx.openInput(inputFile)).readLines();
    const urls = [...operands, ...listed.map((line) => line.replace(/\r$/, "")).filter(Boolean)];
    if (urls.length === 0) throw new UsageError("missing URL");
    if (options.noClobber && outputDocument && (yield* ctx.fs.find(outputDocument)))
      throw new Failure(`File '${outputDocument}' already there; not retrieving.`, 1);
    const request = yield* requestOf(ctx, options);
    const output =
      outputDocument === "-"
        ? ctx.stdout
        : outputDocument === undefined
          ? undefined
          : yield* create(ctx, outputDocument);
    let status = 0;
    for (const url of urls) {
      const outcome = yield* download(ctx, options, url, request, output);
      // The lower a status is, the more it counts.
      status = Math.min(status || outcome, outcome || status);
    }
    return status;
  },
});

function* create(ctx: Context, path: string): Task<Output> {
  try {
    return yield* ctx.require(ctx.openOutput(path), () => path);
  } catch (thrown) {
    throw thrown instanceof Failure ? new Failure(thrown.message, STATUS.file) : thrown;
  }
}

function* requestOf(ctx: Context, options: Options): Task<Omit<Request, "url">> {
  const { postData, postFile, user, password = "", referer, userAgent = "Wget/1.21.3", caCertificate } = options;
  const body = postFile
    ? yield* ctx.require(fileBody(ctx, postFile), () => postFile)
    : postData === undefined
      ? undefined
      : textBody(postData);
  const usual = present({
    Referer: referer,
    "User-Agent": userAgent,
    Accept: "*/*",
    "Accept-Encoding": "identity",
    Authorization: user && basicAuthorization(`${user}:${password}`),
    "Content-Type": body && "application/x-www-form-urlencoded",
  });
  const own = (options.header ?? []).map((line) => {
    const [, name, value = ""] = /^([^:]+):[ \t]*(.*)$/s.exec(line) ?? [];
    if (name === undefined) throw new UsageError(`--header: Invalid header '${line}'.`);
    return [name, value] as const;
  });
  return {
    method: options.method ?? (options.spider ? "HEAD" : body ? "POST" : "GET"),
    headers: overridden(usual, own),
    body,
    trust: options.noCheckCertificate ? "any" : caCertificate && (yield* ctx.readFile(caCertificate)),
  };
}

function* download(
  ctx: Context,
  options: Options,
  text: string,
  request: Omit<Request, "url">,
  output: Output | undefined,
): Task<number> {
  const tries = numberOf(options.tries, "--tries") ?? 1;
  for (let tried = 1; ; tried++) {
    let exchange: Exchange | undefined;
    try {
      const url = parseUrl(text);
      const path = output || options.spider ? "" : yield* freePath(ctx, options, url);
      if (path === undefined) return 0;
      exchange = new Exchange(
        ctx,
        { ...request, url },
        {
          maxRedirects: numberOf(options.maxRedirect, "--max-redirect") ?? 20,
          idleTimeoutMs: numberOf(options.timeout, "--timeout", 1000),
          onResponse: (response) =>
            options.serverResponse
              ? ctx.writeError(
                  headOf(response)
                    .map((line) => `  ${line}\n`)
                    .join(""),
                )
              : DONE,
        },
      );
      return yield* exchanging(exchange, (open) => save(ctx, options, open, output ?? path));
    } catch (thrown) {
      if (!(thrown instanceof NetworkError)) throw thrown;
      const { fault, message } = thrown;
      if (!options.quiet || fault === "policy") yield* ctx.warn(message);
      const mayPass = (fault === "timeout" || fault === "no reply") && exchange?.received === 0;
      if (mayPass && tried !== tries) yield* ctx.process.sleep(1000 * Math.min(tried, 10));
      else if (fault === "url" || fault === "protocol") return STATUS.url;
      else return fault === "certificate" ? STATUS.certificate : fault === "redirects" ? STATUS.server : STATUS.network;
    }
  }
}

function* save(ctx: Context, options: Options, exchange: Exchange, target: Output | string): Task<number> {
  const response = yield* exchange.open();
  const { status, statusText } = response;
  const hasFailed = status >= 400;
  if (!options.spider && (!hasFailed || options.contentOnError)) {
    if (options.directoryPrefix && typeof target === "string") yield* ctx.fs.mkdirAll(options.directoryPrefix);
    const output = typeof target === "string" ? yield* create(ctx, target) : target;
    yield* exchange.read(response, (text) => writeNow(output, text));
    if (output !== target) yield* ctx.close(output);
  }
  const name = typeof target === "string" ? target : options.outputDocument;
  const outcome = hasFailed
    ? `ERROR ${status}: ${statusText}.`
    : name
      ? `[${exchange.received}] -> "${name}"`
      : `${status} ${statusText}`;
  if (!options.quiet) yield* ctx.writeError(`URL:${exchange.url.href} ${outcome}\n`);
  return hasFailed ? (status === 401 ? STATUS.login : STATUS.server) : 0;
}

/** The URL's name, with a number if that is taken. Undefined if it is to be skipped. */
function* freePath(ctx: Context, { directoryPrefix, noClobber }: Options, url: URL): Task<string | undefined> {
  const name = percentDecoded((lastSegment(url.pathname) || "index.html") + url.search).replace(
    /[^ -.0-\xff]/g,
    encodeURIComponent,
  );
  const path = directoryPrefix ? `${directoryPrefix}/${name}` : name;
  for (let copy = 0; ; copy++) {
    const candidate = copy === 0 ? path : `${path}.${copy}`;
    if (!(yield* ctx.fs.find(candidate))) return candidate;
    if (noClobber) return undefined;
  }
}
