import { Failure } from "@sandshell/bashkit-base";

export type Fault =
  | "policy"
  | "url"
  | "protocol"
  | "name"
  | "connect"
  | "timeout"
  | "certificate"
  | "handshake"
  | "no reply"
  | "bad reply"
  | "cut off"
  | "encoding"
  | "redirects"
  | "upload";

/** Each command has its own exit status for the `fault`. The messages are curl's. */
export class NetworkError extends Failure {
  constructor(
    readonly fault: Fault,
    message: string,
  ) {
    super(message);
  }
}

export const refusal = (message: string): NetworkError => new NetworkError("policy", message);

export const portOf = (url: URL): string => url.port || (url.protocol === "https:" ? "443" : "80");

/** Only the error's code is used: its message may hold a secret or a private address. */
export function explained(error: unknown, url: URL): NetworkError {
  if (error instanceof NetworkError) return error;
  const { code, cause } = Object(error);
  const reason = `${code ?? cause?.code}`;
  if (/^(?:ENOTFOUND|EAI_)/.test(reason)) return new NetworkError("name", `Could not resolve host: ${url.hostname}`);
  if (/CERT|UNABLE_TO_/.test(reason)) return new NetworkError("certificate", `SSL certificate problem: ${reason}`);
  if (/^(?:EPROTO|ERR_SSL_)/.test(reason)) return new NetworkError("handshake", "SSL connect error");
  if (/^HPE_/.test(reason)) return new NetworkError("bad reply", "Weird server reply");
  if (/^(?:ECONNRESET|EPIPE)$/.test(reason)) return new NetworkError("no reply", "Empty reply from server");
  return new NetworkError(
    "connect",
    `Failed to connect to ${url.hostname} port ${portOf(url)}: Couldn't connect to server`,
  );
}
