import type { HttpTransport } from "@sandshell/bashkit-core";
import { without } from "../headers.ts";
import { refusal } from "../network-error.ts";

/** For runtimes with only `fetch`. It cannot say where a name leads, so names need `blockPrivateIps: false`. */
export const fetchTransport: HttpTransport = {
  keepsUploads: true,
  async send({ method, url, headers, body, signal, trust, onConnect }) {
    if (trust !== undefined) throw refusal("this runtime cannot change which certificates are trusted");
    // fetch does not tell, so only the limit on the whole request applies.
    onConnect();
    const response = await fetch(url, {
      method,
      headers: without(headers, "host", "content-length", "transfer-encoding") as [string, string][],
      // Browsers stream a request only over HTTP/2.
      body: body && (await new Response(body).blob()),
      redirect: "manual",
      credentials: "omit",
      signal,
    });
    if (response.type === "opaqueredirect")
      throw refusal("a browser hides where a redirect leads, so it is not followed");
    const { status, statusText } = response;
    const received: [string, string][] = [];
    response.headers.forEach((value, name) => void received.push([name, value]));
    // fetch has already expanded the body.
    const stale = response.headers.has("content-encoding") ? ["content-encoding", "content-length"] : [];
    return {
      version: "1.1",
      status,
      statusText,
      headers: without(received, ...stale),
      body: response.body ?? undefined,
    };
  },
};
