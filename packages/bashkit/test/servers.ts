// Loopback servers for the network tests. No test connects to anything else.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { setTimeout } from "node:timers/promises";
import { deflateRawSync, gzipSync } from "node:zlib";

export const BINARY = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));

const ROUTES = {
  status: (response, code) => response.writeHead(Number(code)).end("a body\n"),
  redirect: (response, code, { searchParams }) =>
    response.writeHead(Number(code), { Location: searchParams.get("to") ?? "/landed" }).end("moved\n"),
  loop: (response) => response.writeHead(302, { Location: "/loop" }).end(),
  binary: (response) => response.end(BINARY),
  gzip: (response) => response.writeHead(200, { "Content-Encoding": "gzip" }).end(gzipSync("Zoë\n")),
  bomb: (response) => response.writeHead(200, { "Content-Encoding": "gzip" }).end(gzipSync(Buffer.alloc(2e7))),
  bare: (response) => response.writeHead(200, { "Content-Encoding": "deflate" }).end(deflateRawSync("Zoë\n")),
  names: (response) => response.end(response.req.rawHeaders.filter((_, at) => at % 2 === 0).join(" ")),
  damaged: (response) => response.writeHead(200, { "Content-Encoding": "gzip" }).end("not gzip at all"),
  login: (response) => response.writeHead(302, { "Set-Cookie": "id=7; Path=/; HttpOnly", Location: "/landed" }).end(),
  silent: () => {},
  slow: (response) => response.write("start\n"),
  hangup: (response) => response.destroy(),
  cut: (response) => response.writeHead(200, { "Content-Length": 100 }).write("part", () => response.destroy()),
  async crumbs(response) {
    response.writeHead(200, { "Content-Length": 1e6 });
    for (const size of [140_000, 1000, 1000, 1000]) await setTimeout(20, response.write("x".repeat(size)));
    response.socket.end();
  },
  endless(response) {
    const more = () => response.write("y\n".repeat(2 ** 15));
    response.on("drain", more);
    more();
  },
};

/** A key and a certificate for localhost, as one text. */
export const selfSigned = () =>
  execFileSync(
    "openssl",
    "req -x509 -newkey ed25519 -nodes -keyout - -subj /CN=localhost -addext subjectAltName=DNS:localhost".split(" "),
    { encoding: "utf8", stdio: "pipe" },
  );

/** Records each request in `seen`. With `pem`, it speaks HTTPS. */
export async function startServer(pem) {
  const seen = [];
  const server = pem ? https.createServer({ key: pem, cert: pem }) : http.createServer();
  server.on("request", async (request, response) => {
    const chunks = await request.toArray().catch(() => []);
    const { method, url, headersDistinct } = request;
    seen.push({ method, url, headers: { ...headersDistinct }, body: Buffer.concat(chunks).toString("latin1") });
    const parsed = new URL(url, "http://localhost");
    const [, route, argument] = parsed.pathname.split("/");
    response.sendDate = false;
    response.removeHeader("Connection");
    response.setHeader("Content-Type", "text/plain");
    if (Object.hasOwn(ROUTES, route)) ROUTES[route](response, argument, parsed);
    else response.end(`${method} ${url}\n`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  return {
    seen,
    port,
    origin: pem ? `https://localhost:${port}` : `http://127.0.0.1:${port}`,
    close: () => server.close().closeAllConnections(),
  };
}
