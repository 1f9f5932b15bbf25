import type { Natives, Reply } from "../engine/contract.ts";
import type { Services } from "../services/sandbox.ts";

/** The build puts it in scope. */
declare const natives: Natives;

export const engine = natives;

const { parse, stringify } = JSON;
const ERRORS: Readonly<Record<string, ErrorConstructor>> = { RangeError, SyntaxError, TypeError };

/** The worker's services. Values travel as JSON, but for bytes as the last argument or as the result. */
export const host = new Proxy({} as Record<string, unknown>, {
  get: (known, name: string) => (known[name] ??= (...args: unknown[]) => ask(name, args)),
}) as Services;

function ask(name: string, args: unknown[]): unknown {
  const bytes = args[args.length - 1] instanceof Uint8Array ? (args.pop() as Uint8Array) : undefined;
  const request = stringify([name, ...args]);
  const reply = bytes ? engine.ask(request, bufferOf(bytes)) : engine.ask(request);
  if (typeof reply !== "string") return new Uint8Array(reply);
  const { value, error } = parse(reply) as Reply;
  if (!error) return value;
  throw Object.assign(new (ERRORS[error.name] ?? Error)(error.message), error.code && { code: error.code });
}

const bufferOf = ({ buffer, byteOffset, length }: Uint8Array): ArrayBufferLike =>
  length === buffer.byteLength ? buffer : buffer.slice(byteOffset, byteOffset + length);
