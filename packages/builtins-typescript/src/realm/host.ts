import { JSON_MARK, type Natives, type Reply } from "../engine/contract.ts";
import type { Services } from "../services/sandbox.ts";

/** The build puts it in scope. */
declare const natives: Natives;

export const engine = natives;

const { parse, stringify } = JSON;
const ERRORS: Readonly<Record<string, ErrorConstructor>> = { RangeError, SyntaxError, TypeError };

/** The worker's services. Values travel as JSON, but for bytes as the first argument or as the result. */
export const host = new Proxy({} as Record<string, unknown>, {
  get: (known, name: string) => (known[name] ??= (...args: unknown[]) => ask(name, args)),
}) as Services;

export const toUtf8 = (text: string): Uint8Array => new Uint8Array(engine.toUtf8(text.toWellFormed()));

export const print = (descriptor: number, text: string): void => engine.print(text.toWellFormed(), descriptor);

function ask(name: string, args: unknown[]): unknown {
  const bytes = args[0] instanceof Uint8Array ? (args.shift() as Uint8Array) : undefined;
  const request = stringify([name, ...args]);
  const reply = bytes ? engine.ask(request, bufferOf(bytes)) : engine.ask(request);
  if (typeof reply !== "string") return new Uint8Array(reply);
  if (reply[0] !== JSON_MARK) return reply;
  const { value, error } = parse(reply) as Reply;
  if (!error) return value;
  throw Object.assign(new (ERRORS[error.name] ?? Error)(error.message), error.code && { code: error.code });
}

const bufferOf = ({ buffer, byteOffset, length }: Uint8Array): ArrayBufferLike =>
  length === buffer.byteLength ? buffer : buffer.slice(byteOffset, byteOffset + length);
