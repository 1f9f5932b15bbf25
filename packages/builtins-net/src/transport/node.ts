import type { ClientRequest, IncomingMessage } from "node:http";
import type { HttpTransport, WireRequest, WireResponse } from "@sandshell/bashkit-core";

/** Only on Node itself: the imitations of `node:http` in other runtimes may ignore `lookup`. */
export function nodeTransport(): HttpTransport | undefined {
  return globalThis.navigator?.userAgent.startsWith("Node.js") ? { resolve, send } : undefined;
}

async function resolve(hostname: string): Promise<string[]> {
  const answers = await process.getBuiltinModule("node:dns").promises.lookup(hostname, { all: true });
  return answers.map(({ address }) => address);
}

/** Spelled out, so that our users need no types for Node. */
type LookupFunction = (
  hostname: string,
  options: { all?: boolean | undefined },
  answer: (error: null, address: string | { address: string; family: number }[], family?: number) => void,
) => void;

/** For Node's `lookup` option, so that it connects only to addresses that were checked. */
export function pinnedLookup(addresses: readonly string[]): LookupFunction {
  const answers = addresses.map((address) => ({ address, family: address.includes(":") ? 6 : 4 }));
  return (_, { all }, answer) =>
    process.nextTick(() => (all ? answer(null, answers) : answer(null, answers[0]!.address, answers[0]!.family)));
}

function send({
  method,
  url,
  headers,
  body,
  signal,
  addresses = [],
  trust,
  onConnect,
}: WireRequest): Promise<WireResponse> {
  const isSecure = url.protocol === "https:";
  const client = isSecure ? process.getBuiltinModule("node:https") : process.getBuiltinModule("node:http");
  return new Promise((settle, fail) => {
    // An agent of its own: a shared one would reuse a connection that this request's check never saw.
    // Without `keepAlive`, the end of an early reply would cut the upload short.
    const agent = new client.Agent({ keepAlive: true });
    signal.addEventListener("abort", () => agent.destroy());
    const request = client.request(url, {
      method,
      agent,
      lookup: pinnedLookup(addresses),
      signal,
      setHost: false,
      ...(trust === "any" ? { rejectUnauthorized: false } : { ca: trust }),
    });
    // Only the headers given are sent.
    for (const name of ["connection", "content-length", "transfer-encoding"]) request.removeHeader(name);
    for (const [name, value] of headers) request.appendHeader(name, value);
    request.on("socket", (socket) => socket.once(isSecure ? "secureConnect" : "connect", onConnect));
    request.on("error", fail);
    request.on("close", () => fail({ code: "ECONNRESET" }));
    if (!body) request.end();
    const refused = body && new AbortController();
    const upload = body?.pipeTo(sinkOf(request), { signal: refused!.signal }).catch(() => {});
    request.on("response", (response) => {
      // As with curl, a server that says yes early still gets the rest, and one that says no does not.
      const isAccepted = response.statusCode! < 300;
      if (!isAccepted) refused?.abort();
      settle(responseOf(response, isAccepted ? upload : undefined));
    });
  });
}

/** Not `Writable.toWeb`, which queues 16,384 pieces of any size before it holds the writer back. */
function sinkOf(request: ClientRequest): WritableStream<Uint8Array> {
  let abandon = (): void => {};
  request.on("close", () => abandon());
  const sent = (start: (done: (error?: Error | null) => void) => void): Promise<void> =>
    new Promise((settle, fail) => {
      abandon = fail;
      if (request.destroyed) fail();
      else start((error) => (error ? fail(error) : settle()));
    });
  return new WritableStream({
    write: (piece) => sent((done) => request.write(piece, done)),
    close: () => sent((done) => request.end(done)),
  });
}

/** They end only once the upload has. */
async function* piecesOf(response: IncomingMessage, upload?: Promise<void>): AsyncGenerator<Uint8Array> {
  try {
    yield* response;
  } catch (error) {
    // Node's iterator drops what it holds when the connection breaks.
    for (let rest = response.read(); rest; rest = response.read()) yield rest;
    throw error;
  }
  await upload;
}

function responseOf(response: IncomingMessage, upload?: Promise<void>): WireResponse {
  const { httpVersion, statusCode = 0, statusMessage = "", rawHeaders } = response;
  const chunks = piecesOf(response, upload);
  return {
    version: httpVersion,
    status: statusCode,
    statusText: statusMessage,
    headers: rawHeaders.flatMap((name, at) => (at % 2 === 0 ? [[name, rawHeaders[at + 1]!] as const] : [])),
    // A stream that fails drops its queue too, so it has none.
    body: new ReadableStream(
      {
        async pull(stream) {
          const { done, value } = await chunks.next();
          if (done) stream.close();
          else stream.enqueue(value);
        },
      },
      { highWaterMark: 0 },
    ),
  };
}
