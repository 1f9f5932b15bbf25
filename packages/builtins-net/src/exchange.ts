import { awaited, fromBytes, PAUSE, type Task, toLowerCase, toUpperCase } from "@sandshell/bashkit-base";
import type { Context, HeaderList, WireResponse } from "@sandshell/bashkit-core";
import { type Body, Upload } from "./body.ts";
import { expanded, type Source } from "./content-encoding.ts";
import { basicAuthorization, overridden, present, valuesOf, without } from "./headers.ts";
import { explained, NetworkError, refusal } from "./network-error.ts";
import { check, send, transportOf } from "./policy/gate.ts";
import { parseUrl, percentDecoded } from "./urls.ts";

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
  private upload: Upload | undefined;
  private held = CONNECTION_BYTES;
  private wake = (): void => {};

  constructor(
    private readonly ctx: Context,
    private readonly request: Request,
    private readonly settings: Settings = {},
  ) {
    this.url = request.url;
    ctx.meter.hold(this.held);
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
    const reader = body?.getReader();
    const raw: Source = async () => (await reader?.read())?.value;
    const next = encoding ? expanded(raw, encoding) : raw;
    try {
      for (let piece = yield* this.wait(next(), asCutOff); piece; piece = yield* this.wait(next(), asCutOff)) {
        this.received += piece.length;
        yield* write(fromBytes(piece));
        if (this.ctx.meter.step(100 + (piece.length >> 6))) yield PAUSE;
      }
    } finally {
      reader?.cancel().catch(() => {});
    }
  }

  close(): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.connection.abort();
    this.ctx.meter.release(this.held);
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

    this.upload = body && new Upload(this.ctx, body, () => this.wake());
    const stream = this.upload?.stream;
    const onConnect = this.limit(this.settings.connectTimeoutMs);
    const { signal } = this.connection;
    const response = yield* this.wait(send(network, { method, url, headers, body: stream, signal, trust, onConnect }));
    onConnect();
    if (this.settings.onResponse) yield* this.settings.onResponse(response, url);
    return response;
  }

  private *wait<T>(promise: Promise<T>, explain = (error: unknown) => explained(error, this.url)): Task<T> {
    let outcome: PromiseSettledResult<T> | undefined;
    void Promise.allSettled([promise]).then(([settled]) => {
      outcome = settled;
      this.wake();
    });
    yield* this.until(() => outcome !== undefined);
    if (outcome!.status === "rejected") throw explain(outcome!.reason);
    return outcome!.value;
  }

  /** All waiting is here, and the upload goes on meanwhile: a server may read on only as its reply is taken. */
  private *until(isDone: () => boolean): Task<void> {
    while (!isDone()) {
      if (this.timedOut) throw this.timedOut;
      if (this.upload?.state === "ready") {
        this.count(yield* this.upload.sendPiece());
        continue;
      }
      const stopTimer = this.limit(this.settings.idleTimeoutMs);
      try {
        yield* awaited(
          new Promise<void>((wake) => {
            this.wake = wake;
          }),
        );
      } finally {
        stopTimer();
      }
    }
  }

  private count(sent: number): void {
    this.sent += sent;
    if (!transportOf(this.ctx.machine.network).keepsUploads) return;
    this.ctx.meter.hold(sent);
    this.held += sent;
  }

  /** Starts a timer in real time, as the network takes, and gives the function that stops it. */
  private limit(milliseconds: number | undefined): () => void {
    if (!milliseconds) return () => {};
    const expire = (): void => {
      this.timedOut = new NetworkError("timeout", `Operation timed out after ${milliseconds} milliseconds`);
      this.wake();
    };
    const timer = setTimeout(expire, Math.min(milliseconds, MAX_TIMER_MS));
    this.timers.add(timer);
    return () => {
      clearTimeout(timer);
      this.timers.delete(timer);
    };
  }
}

const asCutOff = (error: unknown): NetworkError =>
  error instanceof NetworkError
    ? error
    : new NetworkError("cut off", "transfer closed with outstanding read data remaining");

/** Where a request ends is for us to say, never for a script's header. */
function framed(headers: HeaderList, url: URL, body: Body | undefined): HeaderList {
  const own = without(headers, "content-length", "transfer-encoding", "expect");
  const framing =
    body?.length === undefined
      ? (["Transfer-Encoding", "chunked"] as const)
      : (["Content-Length", `${body.length}`] as const);
  return overridden([["Host", url.host]], body ? [...own, framing, ...present({ "Content-Type": body.type })] : own);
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
