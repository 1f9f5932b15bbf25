import { awaited, fromBytes, PAUSE, type Task, toBytes, toLowerCase, toUpperCase } from "@sandshell/bashkit-base";
import type { Context, HeaderList, WireResponse } from "@sandshell/bashkit-core";
import { basicAuthorization, overridden, valuesOf, without } from "./headers.ts";
import { explained, NetworkError, refusal } from "./network-error.ts";
import { check, send } from "./policy/gate.ts";
import { parseUrl, percentDecoded } from "./urls.ts";

/** Texts, and files that are read only as they are sent. */
export interface Body {
  readonly parts: readonly (string | { readonly path: string })[];
  /** Undefined if that is not known beforehand. */
  readonly length: number | undefined;
}

export const textBody = (text: string): Body => ({ parts: [text], length: text.length });

export interface Request {
  readonly method: string;
  readonly url: URL;
  readonly headers: HeaderList;
  readonly body?: Body;
  /** Certificates to trust in place of the usual ones, or "any". */
  readonly trust?: string;
}

export interface Settings {
  /** Undefined to follow none. */
  readonly maxRedirects?: number;
  /** Whether a redirect that drops the body keeps the method, as with curl's -X. */
  readonly keepsMethod?: boolean;
  readonly timeoutMs?: number;
  readonly connectTimeoutMs?: number;
  /** The longest wait for any one thing. */
  readonly idleTimeoutMs?: number;
  /** More headers for one request of the chain, such as its cookies. */
  headersFor?(url: URL): HeaderList;
  /** Sees each request as the script may know it: with no secret. */
  onRequest?(request: Request): Task<void>;
  onResponse?(response: WireResponse, url: URL): Task<void>;
}

/** What a connection costs the host, which also bounds how many a call can have. */
const CONNECTION_BYTES = 256 * 1024;
const MAX_TIMER_MS = 2 ** 31 - 1;
const REDIRECTS = [301, 302, 303, 307, 308];

/** A request, its redirects and its reply. Whoever makes one must `close` it. */
export class Exchange {
  /** Where the last request went. */
  url: URL;
  redirects = 0;
  sent = 0;
  received = 0;
  private connection = new AbortController();
  private readonly timers = new Set<ReturnType<typeof setTimeout>>();
  private timedOut: NetworkError | undefined;
  private interrupt: ((error: NetworkError) => void) | undefined;

  constructor(
    private readonly ctx: Context,
    private readonly request: Request,
    private readonly settings: Settings = {},
  ) {
    this.url = request.url;
    ctx.meter.hold(CONNECTION_BYTES);
    this.limit(settings.timeoutMs);
  }

  /** The last reply, with its body still to be read. */
  *open(): Task<WireResponse> {
    const { maxRedirects, keepsMethod } = this.settings;
    for (let request = withLogin(this.request); ; this.redirects++) {
      const response = yield* this.sendOne(request);
      const [location] = valuesOf(response.headers, "location");
      if (maxRedirects === undefined || !location || !REDIRECTS.includes(response.status)) return response;
      if (this.redirects >= maxRedirects)
        throw new NetworkError("redirects", `Maximum (${maxRedirects}) redirects followed`);
      request = redirected(request, parseUrl(location, request.url), response.status, keepsMethod);
      this.connection.abort();
      this.connection = new AbortController();
    }
  }

  /** With `expands`, a Content-Encoding is undone. */
  *read({ body, headers }: WireResponse, write: (text: string) => Task<unknown>, expands = false): Task<void> {
    const encoding = expands ? toLowerCase(valuesOf(headers, "content-encoding").join()).replace("identity", "") : "";
    if (encoding !== "" && encoding !== "gzip" && encoding !== "deflate")
      throw new NetworkError("encoding", "Unrecognized content encoding type");
    const expander = encoding && (new DecompressionStream(encoding) as TransformStream<Uint8Array, Uint8Array>);
    const reader = (expander ? body?.pipeThrough(expander) : body)?.getReader();
    const explain = (error: unknown): NetworkError =>
      encoding && Object(error).code !== "ECONNRESET"
        ? new NetworkError("encoding", "Error while processing content unencoding")
        : new NetworkError("cut off", "transfer closed with outstanding read data remaining");
    try {
      while (reader) {
        const { done, value } = yield* this.wait(reader.read(), explain);
        if (done) return;
        this.received += value.length;
        yield* write(fromBytes(value));
        if (this.ctx.meter.step(100 + (value.length >> 6))) yield PAUSE;
      }
    } finally {
      reader?.cancel().catch(() => {});
    }
  }

  close(): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.connection.abort();
    this.ctx.meter.release(CONNECTION_BYTES);
  }

  private *sendOne({ url, body, trust, ...given }: Request): Task<WireResponse> {
    const { machine, process } = this.ctx;
    const network = machine.network ?? {};
    const method = toUpperCase(given.method);
    const headers = framed([...(this.settings.headersFor?.(url) ?? []), ...given.headers], url, body);
    this.url = url;
    check(network, { method, url, headers, trust });
    const veto = yield* machine.vetRequest(process, method, url.href, structuredClone(headers));
    if (veto !== undefined) throw refusal(veto);
    if (this.settings.onRequest) yield* this.settings.onRequest({ method, url, headers });

    const pipe = body && new TransformStream<Uint8Array, Uint8Array>();
    const onConnect = this.limit(this.settings.connectTimeoutMs);
    const { signal } = this.connection;
    const reply = send(network, { method, url, headers, body: pipe?.readable, signal, trust, onConnect });
    reply.catch(() => {});
    if (pipe) yield* this.upload(body, pipe, reply);
    const response = yield* this.wait(reply);
    onConnect();
    if (this.settings.onResponse) yield* this.settings.onResponse(response, url);
    return response;
  }

  /** Ends early if the server has refused the rest, or cannot be reached. */
  private *upload(body: Body, pipe: TransformStream<Uint8Array>, reply: Promise<WireResponse>): Task<void> {
    const writer = pipe.writable.getWriter();
    const failed = reply
      .then(({ status }) => (status < 300 && pipe.readable.locked ? writer.closed : undefined))
      .then(
        () => false,
        () => false,
      );
    let length = 0;
    for (const part of body.parts) {
      const input = typeof part === "string" ? undefined : yield* this.ctx.openInput(part.path);
      for (let text = input ? yield* input.read() : (part as string); text; text = input ? yield* input.read() : "") {
        length += text.length;
        // Bytes beyond the stated length would be read as another request.
        if (length > (body.length ?? length)) break;
        const written = writer.write(toBytes(text)).then(
          () => true,
          () => false,
        );
        if (!(yield* this.wait(Promise.race([written, failed])))) return;
        this.sent += text.length;
      }
      if (input) yield* this.ctx.close(input);
    }
    if (length !== (body.length ?? length))
      throw new NetworkError("upload", "a file changed its size while it was sent");
    writer.close().catch(() => {});
  }

  private *wait<T>(promise: Promise<T>, explain = (error: unknown) => explained(error, this.url)): Task<T> {
    const outcome = new Promise<T>((settle, fail) => {
      this.interrupt = fail;
      if (this.timedOut) fail(this.timedOut);
      promise.then(settle, (error) => fail(explain(error)));
    });
    const stopTimer = this.limit(this.settings.idleTimeoutMs);
    try {
      return yield* awaited(outcome);
    } finally {
      stopTimer();
    }
  }

  /** Starts a timer in real time, as the network takes, and gives the function that stops it. */
  private limit(milliseconds: number | undefined): () => void {
    if (!milliseconds) return () => {};
    const expire = (): void => {
      this.timedOut = new NetworkError("timeout", `Operation timed out after ${milliseconds} milliseconds`);
      this.interrupt?.(this.timedOut);
    };
    const timer = setTimeout(expire, Math.min(milliseconds, MAX_TIMER_MS));
    this.timers.add(timer);
    return () => {
      clearTimeout(timer);
      this.timers.delete(timer);
    };
  }
}

/** Where a request ends is for us to say, never for a script's header. */
function framed(headers: HeaderList, url: URL, body: Body | undefined): HeaderList {
  const own = without(headers, "content-length", "transfer-encoding", "expect");
  const framing =
    body?.length === undefined
      ? (["Transfer-Encoding", "chunked"] as const)
      : (["Content-Length", `${body.length}`] as const);
  return overridden([["Host", url.host]], body ? [...own, framing] : own);
}

/** Moves a user and password out of the URL. */
function withLogin(request: Request): Request {
  const url = new URL(request.url);
  if (!url.username && !url.password) return request;
  const login = basicAuthorization(percentDecoded(`${url.username}:${url.password}`));
  url.username = url.password = "";
  return { ...request, url, headers: overridden([["Authorization", login]], request.headers) };
}

function redirected(request: Request, url: URL, status: number, keepsMethod = false): Request {
  const { method, body } = request;
  const headers =
    url.origin === request.url.origin ? request.headers : without(request.headers, "authorization", "cookie", "host");
  if (status === 303 ? method !== "HEAD" : status < 303 && (method === "POST" || (keepsMethod && body)))
    return withLogin({
      url,
      method: keepsMethod ? method : "GET",
      headers: without(headers, "content-type"),
      trust: request.trust,
    });
  if (body?.parts.some((part) => typeof part !== "string" && part.path === "-"))
    throw new NetworkError("upload", "a redirect asks for the body again, and standard input cannot be read twice");
  return withLogin({ ...request, url, headers });
}

/** Runs `use` on an exchange, and closes it whatever happens. */
export function* exchanging<T>(exchange: Exchange, use: (exchange: Exchange) => Task<T>): Task<T> {
  try {
    return yield* use(exchange);
  } finally {
    exchange.close();
  }
}

/** A file, or standard input for "-". */
export function* fileBody(ctx: Context, path: string): Task<Body> {
  const stat = path === "-" ? undefined : yield* ctx.fs.stat(path);
  return { parts: [{ path }], length: stat?.kind === "file" ? stat.size : undefined };
}
