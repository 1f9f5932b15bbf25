import { DONE, Failure, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, type Output, UsageError, type WireResponse } from "@sandshell/bashkit-core";
import { SystemError } from "@sandshell/bashkit-vfs";
import { Exchange, type Request, type Settings } from "../exchange.ts";
import { headOf, headText, requestHeadOf, valuesOf } from "../headers.ts";
import { type Fault, NetworkError } from "../network-error.ts";
import { numberOf } from "../numbers.ts";
import { lastSegment, parseUrl } from "../urls.ts";
import { writeNow } from "../write-now.ts";
import { CookieJar } from "./cookies.ts";
import { type CurlArguments, OPTIONS } from "./options.ts";
import { requestMaker, textOrFile } from "./request.ts";
import { type Transfer, writeOut } from "./write-out.ts";

// biome-ignore format: a table
const EXIT_CODES: Readonly<Record<Fault, number>> = {
  protocol: 1, url: 3, name: 6, connect: 7, policy: 7, "bad reply": 8, "cut off": 18, upload: 26, timeout: 28,
  handshake: 35, redirects: 47, "no reply": 52, certificate: 60, encoding: 61,
};
const HTTP_ERROR = 22;
const WRITE_ERROR = 23;
const PASSING_TROUBLES = [408, 429, 500, 502, 503, 504];

export const curl = builtin({
  name: "curl",
  summary: "make HTTP requests to the URLs that the host allows",
  usage: "[OPTION]... URL...",
  matches: "curl 7.88.1",
  versionLine: "curl 7.88.1",
  troubleStatus: 2,
  options: OPTIONS,
  *run(ctx, args) {
    const { url = [], cookie = [], cookieJar, dumpHeader, writeOut: given = "" } = args.options;
    const urls = [...url, ...args.operands];
    if (urls.length === 0) throw new UsageError("no URL specified!");
    const format = yield* textOrFile(ctx, given);
    ctx.meter.admitText(format.length * 8);
    // A bad format is found before anything is sent.
    writeOut(format, { url: "", seconds: 0, exitCode: 0, message: "" });

    const jarFiles = cookie.filter((each) => !each.includes("="));
    const jar = cookieJar || jarFiles.length > 0 ? new CookieJar(ctx.meter, () => ctx.machine.clock.now()) : undefined;
    for (const path of jarFiles) if (yield* ctx.fs.find(path)) jar!.load(yield* ctx.readFile(path));
    const dump = dumpHeader === undefined ? undefined : yield* outputNamed(ctx, dumpHeader);
    const client = new Client(ctx, args, yield* requestMaker(ctx, args), jar, dump);

    const outputs = args.given.filter(({ name }) => name === "output" || name === "remoteName");
    let exitCode = 0;
    for (const [index, text] of urls.entries()) {
      const transfer = yield* client.fetch(text, outputs[index] && (outputs[index].value ?? true));
      yield* ctx.write(writeOut(format, transfer));
      exitCode = transfer.exitCode;
    }
    if (cookieJar) yield* (yield* outputNamed(ctx, cookieJar)).write(`${jar}`);
    return exitCode;
  },
});

function* outputNamed(ctx: Context, path: string): Task<Output> {
  try {
    return path === "-" ? ctx.stdout : yield* ctx.openOutput(path);
  } catch (thrown) {
    throw thrown instanceof SystemError
      ? new Failure(`Failed to open the file ${path}: ${thrown.message}`, WRITE_ERROR)
      : thrown;
  }
}

class Client {
  constructor(
    private readonly ctx: Context,
    private readonly args: CurlArguments,
    private readonly requestFor: (url: URL) => Request,
    private readonly jar: CookieJar | undefined,
    private readonly dump: Output | undefined,
  ) {}

  /** One URL, with its retries. `target` is a path, or true for the name that the URL has. */
  *fetch(url: string, target: string | true | undefined): Task<Transfer> {
    const { retry, retryDelay, retryConnrefused, retryAllErrors, silent, showError } = this.args.options;
    const retries = numberOf(retry, "--retry") ?? 0;
    const delay = numberOf(retryDelay, "--retry-delay", 1000);
    for (let tried = 0; ; tried++) {
      const transfer: Transfer = { url, seconds: 0, exitCode: 0, message: "" };
      const start = this.ctx.machine.clock.now();
      let fault: Fault | undefined;
      try {
        yield* this.attempt(transfer, target);
      } catch (thrown) {
        if (!(thrown instanceof Failure)) throw thrown;
        fault = thrown instanceof NetworkError ? thrown.fault : undefined;
        transfer.exitCode = fault ? EXIT_CODES[fault] : (thrown.status ?? WRITE_ERROR);
        transfer.message = thrown.message;
        // The real curl has no such refusal for -s to hide, and silence would look like an empty reply.
        if (!silent || showError || fault === "policy")
          yield* this.ctx.warn(`(${transfer.exitCode}) ${thrown.message}`);
      } finally {
        transfer.exchange?.close();
      }
      transfer.seconds = (this.ctx.machine.clock.now() - start) / 1000;
      const mayPass =
        fault === "timeout" ||
        (fault === "connect" && retryConnrefused) ||
        (transfer.exitCode !== 0 && fault !== "policy" && retryAllErrors) ||
        PASSING_TROUBLES.includes(transfer.response?.status ?? 0);
      if (!mayPass || tried >= retries) return transfer;
      const asked = Number(valuesOf(transfer.response?.headers ?? [], "retry-after")[0]) * 1000;
      yield* this.ctx.process.sleep(asked > 0 ? asked : delay || Math.min(1000 * 2 ** tried, 600_000));
    }
  }

  private *attempt(transfer: Transfer, target: string | true | undefined): Task<void> {
    const { ctx } = this;
    const { include, head, fail, failWithBody, compressed } = this.args.options;
    const request = this.requestFor(this.urlOf(transfer.url));
    transfer.path = yield* this.pathOf(target, request.url);
    // A file is replaced only once there is something to put in it.
    let output: Output | undefined;
    const write = (text: string): Task<void> => (output ? writeNow(output, text) : openAndWrite(text));
    function* openAndWrite(text: string): Task<void> {
      output = yield* outputNamed(ctx, transfer.path ?? "-");
      yield* write(text);
    }
    transfer.exchange = new Exchange(ctx, request, this.settings(transfer, include || head ? write : undefined));
    const response = yield* transfer.exchange.open();
    const hasFailed = response.status >= 400 && (fail || failWithBody);
    if (!hasFailed || failWithBody) {
      yield* write("");
      yield* transfer.exchange.read(response, write, compressed);
    }
    if (output) yield* ctx.close(output);
    if (hasFailed) throw new Failure(`The requested URL returned error: ${response.status}`, HTTP_ERROR);
  }

  private urlOf(text: string): URL {
    if (text.includes(" ")) throw new NetworkError("url", "URL using bad/illegal format or missing URL");
    if (!this.args.options.globoff && /[{}]|\[(?!\]|[0-9a-fA-F.]*:)/.test(text))
      throw new NetworkError(
        "policy",
        "{} and [] in a URL are not expanded in this sandbox; -g sends them as they are",
      );
    return parseUrl(text);
  }

  private *pathOf(target: string | true | undefined, url: URL): Task<string | undefined> {
    const { outputDir, createDirs } = this.args.options;
    if (target === undefined || target === "-") return undefined;
    const name = target === true ? lastSegment(url.pathname) : target;
    if (name === "") throw new Failure("Remote file name has no length!", WRITE_ERROR);
    const path = outputDir ? `${outputDir}/${name}` : name;
    if (createDirs && path.lastIndexOf("/") > 0) yield* this.ctx.fs.mkdirAll(path.slice(0, path.lastIndexOf("/")));
    return path;
  }

  private settings(transfer: Transfer, showHead: ((text: string) => Task<void>) | undefined): Settings {
    const { location, maxRedirs, request, maxTime, connectTimeout, verbose } = this.args.options;
    return {
      maxRedirects:
        location && (maxRedirs === "-1" ? Number.POSITIVE_INFINITY : (numberOf(maxRedirs, "--max-redirs") ?? 50)),
      keepsMethod: request !== undefined,
      timeoutMs: numberOf(maxTime, "--max-time", 1000),
      connectTimeoutMs: numberOf(connectTimeout, "--connect-timeout", 1000),
      headersFor: (url) => this.jar?.headersFor(url) ?? [],
      onRequest: (sent) => (verbose ? this.ctx.writeError(headText(requestHeadOf(sent), "> ")) : DONE),
      onResponse: (response, url) => {
        transfer.response = response;
        for (const header of valuesOf(response.headers, "set-cookie")) this.jar?.receive(header, url);
        return this.report(response, showHead);
      },
    };
  }

  private *report(response: WireResponse, showHead: ((text: string) => Task<void>) | undefined): Task<void> {
    const head = headOf(response);
    if (this.args.options.verbose) yield* this.ctx.writeError(headText(head, "< "));
    if (this.dump) yield* this.dump.write(headText(head));
    if (showHead) yield* showHead(headText(head));
  }
}
