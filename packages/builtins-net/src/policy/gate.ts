// The one way out. Every request and every redirect passes `check`, and only then `send`.
import type { HttpTransport, NetworkOptions, WireRequest, WireResponse } from "@sandshell/bashkit-core";
import { overridden, valuesOf } from "../headers.ts";
import { refusal } from "../network-error.ts";
import { fetchTransport } from "../transport/fetch.ts";
import { nodeTransport } from "../transport/node.ts";
import { addressesOf } from "./addresses.ts";
import { requireAllowed } from "./allowlist.ts";
import { mayCarrySecrets, withSecrets } from "./credentials.ts";
import { signatureOf } from "./signing.ts";

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

export function check(
  network: NetworkOptions,
  { method, url, headers, trust }: Pick<WireRequest, "method" | "url" | "headers" | "trust">,
): void {
  requireAllowed(network, method, url);
  // CONNECT would open a tunnel, and TRACE would send the credentials back.
  if (!TOKEN.test(method) || /^(?:CONNECT|TRACE|TRACK)$/.test(method)) throw refusal("that method is not allowed");
  if (headers.some(([name, value]) => !TOKEN.test(name) || /[^\t -~\x80-\xff]/.test(value)))
    throw refusal("a header has an invalid name, or a line break or control character in its value");
  const hasSecrets = mayCarrySecrets(network, url);
  if (hasSecrets && trust !== undefined)
    throw refusal(
      `requests to ${url.origin} carry the host's credentials, so its certificate must be checked as usual`,
    );
  // One address may serve many sites, and this header picks among them.
  if ((hasSecrets || !network.allowAll) && valuesOf(headers, "host").join() !== url.host)
    throw refusal("the Host header must be that of the URL");
}

export async function send(network: NetworkOptions, request: Omit<WireRequest, "addresses">): Promise<WireResponse> {
  const { method, url, signal } = request;
  const transport: HttpTransport = network.transport ?? nodeTransport() ?? fetchTransport;
  const addresses = await addressesOf(url, network, transport);
  const signature = network.signing ? await signatureOf(network.signing, method, url) : [];
  signal.throwIfAborted();
  const headers = overridden(withSecrets(network, url, request.headers), signature);
  return transport.send({ ...request, headers, addresses });
}
