import type { HttpTransport } from "@sandshell/bashkit-core";
import ipaddr from "ipaddr.js";
import { NetworkError, refusal } from "../network-error.ts";

function isPublic(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  // ipaddr.js calls ::7f00:1 unicast, so IPv6 must also lie in the global range.
  return address.range() === "unicast" && (address.kind() === "ipv4" || address.match(ipaddr.parseCIDR("2000::/3")));
}

/**
 * The address guard. A name is resolved once, and the caller connects only to what was checked, so a changing answer
 * gains nothing. `hostname` is as a parsed URL has it. `option` is what a refusal tells the host to turn off.
 */
export async function addressesOf(
  hostname: string,
  resolver: Pick<HttpTransport, "resolve">,
  blockPrivateIps: boolean | undefined,
  option: string,
): Promise<readonly string[] | undefined> {
  // The URL parser has already turned every spelling of an address into the usual one.
  const literal = /^\[(.*)\]$|^([0-9.]+)$/.exec(hostname);
  const addresses = literal ? [literal[1] ?? literal[2]!] : await resolver.resolve?.(hostname);
  if (addresses?.length === 0) throw new NetworkError("name", `Could not resolve host: ${hostname}`);
  if (blockPrivateIps === false || addresses?.every(isPublic)) return addresses;
  const problem = addresses ? "is a private address" : "cannot be checked for a private address in this runtime";
  throw refusal(`${hostname} ${problem}; the host can turn off ${option}, or give --allow-private-ips`);
}
