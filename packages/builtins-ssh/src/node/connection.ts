import { Socket } from "node:net";
import { awaited, Failure, fromUnicode, type Task } from "@sandshell/bashkit-base";
import { addressesOf, NetworkError, nodeTransport, pinnedLookup } from "@sandshell/bashkit-builtins-net";
import type { Context } from "@sandshell/bashkit-core";
import ssh2, { type AnyAuthMethod, type ConnectConfig } from "ssh2";
import { type Account, withoutBrackets } from "../policy.ts";
import { type Target, TROUBLE } from "../target.ts";
import { fingerprintOf } from "./known-hosts.ts";

/** The most that a connection buffers, which also bounds how many a call can have. */
const CONNECTION_BYTES = 3 * 2 ** 20;

const REASONS: Readonly<Record<string, string>> = {
  ECONNREFUSED: "Connection refused",
  ECONNRESET: "Connection reset by peer",
  EHOSTUNREACH: "No route to host",
  ENETUNREACH: "Network is unreachable",
  ETIMEDOUT: "Connection timed out",
};

export type Callback<T> = (error?: Error | null, result?: T) => void;

/** A login to an allowed account. Whoever makes one must `close` it. */
export class Connection {
  readonly client = new ssh2.Client();
  readonly socket = new Socket();
  private isOpen = false;
  private failure: Failure | undefined;
  private readonly waiting = new Set<(failure: Failure) => void>();

  constructor(
    readonly ctx: Context,
    private readonly target: Target,
  ) {
    ctx.meter.hold(CONNECTION_BYTES);
    this.client.on("error", (error) => this.fail(explained(error, target.account, this.isOpen)));
    this.client.on("close", () => this.fail(`Connection to ${target.account.host} closed by remote host.`));
    this.client.on("change password", () => this.fail("the server wants the password changed"));
  }

  *open(): Task<void> {
    const { client, socket, target } = this;
    const { host, port } = target.account;
    const addresses = yield* awaited(checkedAddresses(target));
    let banner = "";
    client.once("banner", (text) => (banner = text));
    yield* this.call((done) => {
      socket.connect({ host: withoutBrackets(host), port, lookup: pinnedLookup(addresses) }).setNoDelay();
      client.once("ready", done).connect(this.config());
    });
    this.isOpen = true;
    if (!target.isQuiet) yield* this.ctx.writeError(fromUnicode(banner));
  }

  /** Starts something of ssh2's. The promise also fails if the connection does, and may be left unawaited. */
  request<T = void>(start: (done: Callback<T>) => unknown): Promise<T> {
    const promise = new Promise<T>((settle, reject) => {
      if (this.failure) throw this.failure;
      this.waiting.add(reject);
      start((error, result) => {
        this.waiting.delete(reject);
        if (error) reject(error);
        else settle(result as T);
      });
    });
    promise.catch(() => {});
    return promise;
  }

  /** A `request` whose every error ends the command. */
  call<T = void>(start: (done: Callback<T>) => unknown): Task<T> {
    return awaited(this.request(start).catch((error) => Promise.reject(this.asFailure(error))));
  }

  asFailure(error: Error | Failure): Failure {
    return error instanceof Failure ? error : (this.failure ?? new Failure(fromUnicode(error.message), TROUBLE));
  }

  /** ssh2 sends all that the server's window allows, however full the socket is. */
  *drained(): Task<void> {
    if (this.socket.writableNeedDrain) yield* this.call((done) => this.socket.once("drain", done));
  }

  close(): void {
    this.client.end();
    this.fail("the connection is closed");
    this.ctx.meter.release(CONNECTION_BYTES);
  }

  private fail(message: string): void {
    this.failure ??= new Failure(fromUnicode(message), TROUBLE);
    for (const reject of this.waiting) reject(this.failure);
    this.waiting.clear();
    this.socket.destroy();
  }

  private config(): ConnectConfig {
    const { account, connectTimeoutMs, keepaliveMs, keepaliveCount } = this.target;
    return {
      sock: this.socket,
      username: account.user,
      authHandler: loginsOf(account),
      // A server has several keys, and must show one that we know.
      algorithms: { serverHostKey: [...new Set(account.hostKeys.flatMap(({ algorithms }) => algorithms))] },
      hostVerifier: (key: Buffer) => this.verify(key),
      readyTimeout: connectTimeoutMs,
      keepaliveInterval: keepaliveMs,
      keepaliveCountMax: keepaliveCount,
    };
  }

  private verify(key: Buffer): boolean {
    const { host, hostKeys } = this.target.account;
    if (hostKeys.some(({ base64 }) => base64 === key.toString("base64"))) return true;
    this.fail(`Host key verification failed: ${host} has the key ${fingerprintOf(key)}, which the host did not give`);
    return false;
  }
}

async function checkedAddresses({ policy, account: { host } }: Target): Promise<readonly string[]> {
  const resolver = policy.resolve ? policy : nodeTransport();
  if (!resolver) throw new Failure("cannot run here: it needs Node's sockets", TROUBLE);
  try {
    return (await addressesOf(host, resolver, policy.blockPrivateIps, "the ssh extension's blockPrivateIps")) ?? [];
  } catch (error) {
    const isRefused = error instanceof NetworkError && error.fault === "policy";
    throw new Failure(
      isRefused ? error.message : `Could not resolve hostname ${host}: Name or service not known`,
      TROUBLE,
    );
  }
}

function loginsOf({ user: username, privateKeys, password }: Account): AnyAuthMethod[] {
  const logins: AnyAuthMethod[] = privateKeys.map((key) => ({ type: "publickey", username, key }));
  if (password === undefined) return [...logins, { type: "none", username }];
  return [
    ...logins,
    { type: "password", username, password },
    {
      type: "keyboard-interactive",
      username,
      prompt: (_name, _instructions, _language, prompts, answer) =>
        answer(prompts.map(({ echo }) => (echo ? "" : password))),
    },
  ];
}

/** A socket's own message is not used: it holds the address. */
function explained(
  { level, code, message }: NodeJS.ErrnoException & { level?: string },
  { host, port, user }: Account,
  wasOpen: boolean,
): string {
  if (level === "client-authentication") return `${user}@${host}: Permission denied.`;
  if (message.includes("no matching host key"))
    return `Host key verification failed: ${host} has no key of a type that the host gave`;
  const reason =
    level === "client-timeout" ? REASONS.ETIMEDOUT : level === "client-socket" ? (REASONS[code!] ?? code) : message;
  return `${wasOpen ? "lost the connection" : "connect"} to host ${host} port ${port}: ${reason}`;
}
