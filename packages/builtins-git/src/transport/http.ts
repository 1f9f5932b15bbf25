// git's "smart" protocol over HTTP, in version 0. Every request is an `Exchange`, and so subject to the network policy.
import {
  andThen,
  DONE,
  ENTRY_BYTES,
  ready,
  type Task,
  toLowerCase,
  toUnicode,
  trim,
  withoutNewline,
} from "@sandshell/bashkit-base";
import type { Sink } from "@sandshell/bashkit-builtins-archive";
import { Exchange, exchanging, NetworkError, type Request } from "@sandshell/bashkit-builtins-net";
import { CHUNK_SIZE, type Context, type HeaderList } from "@sandshell/bashkit-core";
import type { Config } from "../config/config.ts";
import { fatal, unsupported } from "../errors.ts";
import { listCommits } from "../history/walk.ts";
import type { Repository } from "../repository.ts";
import { isId, NO_ID } from "../store/objects.ts";
import { receivePack, writePack } from "../store/packing.ts";
import { isValidRefName } from "../store/refs.ts";
import type { Connection, RefUpdate, RemoteRef } from "./connection.ts";
import { listMissing } from "./missing.ts";
import { FLUSH, PacketSink, packet, sideBands } from "./packets.ts";
import { withoutLogin } from "./remotes.ts";

export type Service = "git-upload-pack" | "git-receive-pack";

const MOST_REDIRECTS = 20;
/** So many recent commits are offered as what need not be sent, beside the refs that both sides have. */
const MOST_HAVES = 256;
const DISCOVERY = "info/refs";

export function* connectHttp(ctx: Context, config: Config, url: string, service: Service): Task<Connection> {
  const connection = new HttpConnection(ctx, config, url.replace(/\/?$/, "/"), service);
  yield* connection.discover();
  return connection;
}

class HttpConnection implements Connection {
  readonly refs: RemoteRef[] = [];
  head: string | undefined;
  private capabilities: readonly string[] = [];
  /** Where the remote's own history stops. */
  private readonly shallow = new Set<string>();
  private headers: HeaderList;

  constructor(
    private readonly ctx: Context,
    config: Config,
    private base: string,
    private readonly service: Service,
  ) {
    const extra = config.all("http.extraHeader").filter((line) => line.includes(":"));
    this.headers = extra.map((line) => [line.slice(0, line.indexOf(":")), trim(line.slice(line.indexOf(":") + 1))]);
  }

  *discover(): Task<void> {
    const packets = new PacketSink((payload) => {
      this.learn(withoutNewline(payload));
      return DONE;
    });
    const { href, origin } = yield* this.request(`${DISCOVERY}?service=${this.service}`, undefined, packets);
    const moved = href.slice(0, href.lastIndexOf(DISCOVERY));
    const given = new URL(toUnicode(this.base));
    if (moved === withoutLogin(given.href)) return;
    if (!href.includes(DISCOVERY)) throw fatal("unable to update url base from redirection");
    yield* this.ctx.writeError(`warning: redirecting to ${moved}\n`);
    // A login and extra headers were meant for the first site alone.
    if (origin !== given.origin) this.headers = [];
    this.base = origin === given.origin ? new URL(new URL(moved).pathname, given).href : moved;
  }

  *download(repo: Repository, wanted: readonly string[], depth?: number): Task<void> {
    if (!this.capabilities.includes("side-band-64k")) throw unsupported("a server without side-band-64k");
    const asked = this.choose("side-band-64k", "ofs-delta", "no-progress", "include-tag");
    const lines = [...new Set(wanted)].map((id, at) => `want ${id}${at === 0 ? ` ${asked}` : ""}`);
    const limits = [...[...repo.objects.shallow].map((id) => `shallow ${id}`), ...(depth ? [`deepen ${depth}`] : [])];
    const ours = (yield* repo.refs.list()).map(({ id }) => id);
    const shared = new Set(ours).intersection(new Set(this.refs.map(({ id }) => id)));
    const haves = shared.union(new Set((yield* listCommits(repo, { include: ours }, MOST_HAVES)).map(({ id }) => id)));
    const body = [frame([...lines, ...limits]), FLUSH, frame([...[...haves].map((id) => `have ${id}`), "done"])];
    const [cut, restored] = [new Set<string>(), new Set<string>()];
    const note = (line: string): void => {
      const [, undone, id] = /^(un)?shallow ([0-9a-f]{40})/.exec(line) ?? [];
      this.ctx.meter.hold(2 * ENTRY_BYTES);
      if (id) (undone ? restored : cut).add(id);
    };
    yield* receivePack(repo, (pack) =>
      andThen(this.request(this.service, body, sideBands(this.ctx, pack, note)), () => ready(undefined)),
    );
    for (const id of this.shallow) if (yield* repo.objects.has(id)) cut.add(id);
    yield* repo.markShallow(cut, restored);
  }

  *upload(repo: Repository, updates: readonly RefUpdate[]): Task<Map<string, string>> {
    const { meter } = this.ctx;
    const asked = this.choose("report-status", "side-band-64k", "quiet");
    const commands = updates.map(
      ({ name, before, after }, at) => `${before} ${after} ${name}${at === 0 ? `\0 ${asked}` : ""}`,
    );
    const body = [frame([...[...repo.objects.shallow].map((id) => `shallow ${id}`), ...commands]), FLUSH];
    const tips = updates.map(({ after }) => after).filter((id) => id !== NO_ID);
    const keep = (piece: string): Task<void> => {
      meter.hold(piece.length);
      if (body.at(-1)!.length < CHUNK_SIZE) body[body.length - 1] += piece;
      else body.push(piece);
      return DONE;
    };
    if (tips.length > 0)
      yield* writePack(
        repo,
        yield* listMissing(
          repo,
          tips,
          this.refs.map(({ id }) => id),
        ),
        { write: keep },
      );
    const refusals = new Map(updates.map(({ name }) => [name, "remote failed to report status"]));
    const note = (line: string): void => {
      const [, verdict, name = "", reason = ""] = /^(ok|ng) ([^ \n]+) ?(.*)/.exec(line) ?? [];
      if (verdict === "ok") refusals.delete(name);
      else if (refusals.has(name)) refusals.set(name, reason);
    };
    const report = new PacketSink((line) => ready(note(line)));
    yield* this.request(this.service, body, sideBands(this.ctx, report, note));
    return refusals;
  }

  private learn(line: string): void {
    const [fact = "", capabilities] = line.split("\0");
    const [id = "", name = ""] = fact.split(" ");
    this.ctx.meter.hold(line.length + 3 * ENTRY_BYTES);
    if (capabilities !== undefined) {
      this.capabilities = capabilities.split(" ");
      this.head = /(?:^| )symref=HEAD:(refs\/[^ ]+)/.exec(capabilities)?.[1];
      if (this.head && !isValidRefName(this.head)) this.head = undefined;
      if (this.capabilities.includes("object-format=sha256")) throw unsupported("a repository with SHA-256 ids");
    }
    if (id === "shallow" && isId(name)) this.shallow.add(name);
    if (!isId(id)) return;
    const last = this.refs.at(-1);
    if (name === `${last?.name}^{}`) this.refs[this.refs.length - 1] = { ...last!, peeled: id };
    else if (name === "HEAD" || (name.startsWith("refs/") && isValidRefName(name))) this.refs.push({ name, id });
  }

  private choose(...wishes: string[]): string {
    return wishes.filter((wish) => this.capabilities.includes(wish)).join(" ");
  }

  /** Gives the URL that answered. Only the first request follows redirects. */
  private *request(path: string, parts: readonly string[] | undefined, sink: Sink): Task<URL> {
    const { service, base } = this;
    const url = URL.parse(toUnicode(base) + path);
    if (!url) throw fatal(`unable to access '${withoutLogin(base)}': URL using bad/illegal format`);
    const type = `application/x-${service}-${parts ? "result" : "advertisement"}`;
    const body = parts && {
      parts,
      length: parts.reduce((sum, { length }) => sum + length, 0),
      type: `application/x-${service}-request`,
    };
    const headers: HeaderList = [
      ["User-Agent", "git/2.39.5"],
      ["Accept", parts ? type : "*/*"],
      ["Accept-Encoding", "gzip"],
      ...this.headers,
    ];
    const request: Request = { method: parts ? "POST" : "GET", url, headers, body };
    try {
      const exchange = new Exchange(this.ctx, request, { maxRedirects: parts ? undefined : MOST_REDIRECTS });
      return yield* exchanging(exchange, () => this.readReply(exchange, type, sink));
    } catch (thrown) {
      throw thrown instanceof NetworkError
        ? fatal(`unable to access '${withoutLogin(base)}': ${thrown.message}`)
        : thrown;
    }
  }

  private *readReply(exchange: Exchange, type: string, sink: Sink): Task<URL> {
    const response = yield* exchange.open();
    const { status, headers } = response;
    const shown = withoutLogin(this.base);
    if (status === 401) throw fatal(`Authentication failed for '${shown}'`);
    if (status === 404) throw fatal(`repository '${shown}' not found`);
    if (status !== 200) throw fatal(`unable to access '${shown}': The requested URL returned error: ${status}`);
    if (!headers.some(([name, value]) => toLowerCase(name) === "content-type" && value.startsWith(type)))
      throw fatal(`${shown}${DISCOVERY} not valid: is this a git repository, on a server with the smart protocol?`);
    yield* exchange.read(response, (text) => sink.write(text), true);
    return exchange.url;
  }
}

const frame = (lines: readonly string[]): string => lines.map((line) => packet(`${line}\n`)).join("");
