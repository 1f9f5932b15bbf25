// The one way out. Every request and every redirect passes `check`, and only then `send`.
import type { HttpTransport, NetworkOptions, WireRequest, WireResponse } from "@sandshell/bashkit-core";
import { overridden, valuesOf } from "../headers.ts";
import { refusal } from "../network-error.ts";
import { fetchTransport } from "../transport/fetch.ts";
import { nodeTransport } from "../transport/node.ts";
import { addressesOf } from "./addresses.ts";
import { overridesOf, requireAllowed } from "./allowlist.ts";
import { mayCarrySecrets, requireSafePlaces, withSecrets } from "./credentials.ts";
import { signatureOf } from "./signing.ts";

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

export function check(
  network: NetworkOptions,
  { method, url, headers, trust }: Pick<WireRequest, "method" | "url" | "headers" | "trust">,
): void {
  for (const each of [method, ...overridesOf(url, headers)]) {
    requireAllowed(network, each, url);
    // CONNECT would open a tunnel, and TRACE would send the credentials back.
    if (!TOKEN.test(each) || /^(?:CONNECT|TRACE|TRACK)$/.test(each)) throw refusal("that method is not allowed");
  }
  if (headers.some(([name, value]) => !TOKEN.test(name) || /[^\t -~\x80-\xff]/.test(value)))
    throw refusal("a header has an invalid name, or a line break or control character in its value");
  requireSafePlaces(network, url, headers);
  const hasSecrets = mayCarrySecrets(network, url);
  if (hasSecrets && trust !== undefined)
    throw refusal(
      `requests to ${url.origin} carry the host's credentials, so its certificate must be checked as usual`,
    );
  // One address may serve many sites, and this header picks among them.
  if ((hasSecrets || !network.allowAll) && valuesOf(headers, "host").join() !== url.host)
    throw refusal("the Host header must be that of the URL");
}

export const transportOf = (network?: NetworkOptions): HttpTransport =>
  network?.transport ?? nodeTransport() ?? fetchTransport;

export async function send(network: NetworkOptions, request: Omit<WireRequest, "addresses">): Promise<WireResponse> {
  const { method, url, signal } = request;
  const transport = transportOf(network);
  const addresses = await addressesOf(url.hostname, transport, network.blockPrivateIps, "network.blockPrivateIps");
  const signature = network.signing ? await signatureOf(network.signing, method, url) : [];
  signal.throwIfAborted();
  const headers = overridden(withSecrets(network, url, request.headers), signature);
  return transport.send({ ...request, headers, addresses });
}
