// What a host says about the network. The net package enforces it, for every command that makes a request.

/** A URL, and what is below it by whole path segments. */
export type AllowEntry = string | { readonly url: string; readonly methods?: readonly string[] };

/** Headers to add on the wire, to requests that match `pattern` as they would an `AllowEntry`. */
export type Credential = { readonly pattern: string } & (
  | { readonly kind: "bearer"; readonly token: string }
  | { readonly kind: "header"; readonly name: string; readonly value: string }
  | { readonly kind: "headers"; readonly headers: Readonly<Record<string, string>> }
);

/** Scripts get the variable `env`, whose text becomes `value` in the headers of requests that match `pattern`. */
export interface CredentialPlaceholder {
  readonly env: string;
  readonly pattern: string;
  readonly value: string;
  /** The headers where it works. The default is Authorization, and the usual ones for API keys and tokens. */
  readonly headers?: readonly string[];
}

export interface RequestSigning {
  /** An Ed25519 key. */
  readonly privateKey: CryptoKey;
  readonly keyId: string;
}

/** Names and values, in order, with one byte in each character. */
export type HeaderList = readonly (readonly [string, string])[];

export interface WireRequest {
  readonly method: string;
  readonly url: URL;
  readonly headers: HeaderList;
  readonly body: ReadableStream<Uint8Array> | undefined;
  readonly signal: AbortSignal;
  /** The only addresses that may be connected to. Undefined leaves that to the transport. */
  readonly addresses: readonly string[] | undefined;
  /** Certificates to trust in place of the usual ones, or "any". */
  readonly trust: string | undefined;
  /** Called once there is a connection. */
  onConnect(): void;
}

export interface WireResponse {
  readonly version: string;
  readonly status: number;
  readonly statusText: string;
  readonly headers: HeaderList;
  readonly body: ReadableStream<Uint8Array> | undefined;
}

/** Makes one request, and follows no redirect. */
export interface HttpTransport {
  /** The addresses of a name. A transport that has this promises to obey `addresses`. */
  resolve?(hostname: string): Promise<readonly string[]>;
  /** Whether it holds a request's whole body in memory, which is then charged to the call. */
  readonly keepsUploads?: boolean;
  send(request: WireRequest): Promise<WireResponse>;
}

export interface NetworkOptions {
  readonly allow?: readonly AllowEntry[];
  readonly allowAll?: boolean;
  /** Refuses every address that is not public. The default is true. */
  readonly blockPrivateIps?: boolean;
  readonly credentials?: readonly Credential[];
  readonly credentialPlaceholders?: readonly CredentialPlaceholder[];
  /** Signs each request by RFC 9421. */
  readonly signing?: RequestSigning;
  /** The default is `node:http` on Node, and `fetch` elsewhere. */
  readonly transport?: HttpTransport;
}

/** It depends only on the name, so a restored session's variable still works. */
export const placeholderText = ({ env }: CredentialPlaceholder): string => `bashkit-secret-${env}-placeholder`;
