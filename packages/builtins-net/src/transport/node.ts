import type { IncomingMessage } from "node:http";
import type { LookupFunction } from "node:net";
import type { HttpTransport, WireRequest, WireResponse } from "@sandshell/bashkit-core";

/** Only on Node itself: the imitations of `node:http` in other runtimes may ignore `lookup`. */
export function nodeTransport(): HttpTransport | undefined {
  const isNode = globalThis.process?.versions?.node && /^Node/.test(globalThis.navigator?.userAgent ?? "Node");
  return isNode ? { resolve, send } : undefined;
}

async function resolve(hostname: string): Promise<string[]> {
  const answers = await process.getBuiltinModule("node:dns").promises.lookup(hostname, { all: true });
  return answers.map(({ address }) => address);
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
  const answers = addresses.map((address) => ({ address, family: address.includes(":") ? 6 : 4 }));
  const lookup: LookupFunction = (_, { all }, answer) =>
    process.nextTick(() => (all ? answer(null, answers) : answer(null, answers[0]!.address, answers[0]!.family)));
  const isSecure = url.protocol === "https:";
  const client = isSecure ? process.getBuiltinModule("node:https") : process.getBuiltinModule("node:http");
  return new Promise((settle, fail) => {
    // An agent of its own: a shared one would reuse a connection that this request's check never saw.
    const request = client.request(url, {
      method,
      agent: new client.Agent(),
      lookup,
      signal,
      setHost: false,
      ...(trust === "any" ? { rejectUnauthorized: false } : { ca: trust }),
    });
    // Only the headers given are sent.
    for (const name of ["connection", "content-length", "transfer-encoding"]) request.removeHeader(name);
    for (const [name, value] of headers) request.appendHeader(name, value);
    request.on("socket", (socket) => socket.once(isSecure ? "secureConnect" : "connect", onConnect));
    request.on("response", (response) => settle(responseOf(response)));
    request.on("error", fail);
    request.on("close", () => fail({ code: "ECONNRESET" }));
    if (!body) request.end();
    else body.pipeTo(process.getBuiltinModule("node:stream").Writable.toWeb(request), { signal }).catch(() => {});
  });
}

function responseOf(response: IncomingMessage): WireResponse {
  const { httpVersion, statusCode = 0, statusMessage = "", rawHeaders } = response;
  const chunks = response[Symbol.asyncIterator]();
  return {
    version: httpVersion,
    status: statusCode,
    statusText: statusMessage,
    headers: rawHeaders.flatMap((name, at) => (at % 2 === 0 ? [[name, rawHeaders[at + 1]!] as const] : [])),
    body: new ReadableStream({
      async pull(stream) {
        const { done, value } = await chunks.next();
        if (done) stream.close();
        else stream.enqueue(value);
      },
    }),
  };
}
