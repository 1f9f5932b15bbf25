import { createPublicKey, KeyObject } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { pipeline } from "node:stream";
import { createGzip } from "node:zlib";
import { Bash, BashTool } from "@sandshell/bashkit";
import { fetchTransport } from "@sandshell/bashkit-builtins-net";
import { createVerifier, httpbis } from "http-message-signatures";
import { describe, expect, onTestFinished, test } from "vitest";
import { startServer } from "./servers.ts";

const PUBLIC = "93.184.215.14";

function* endlessZeros() {
  for (;;) yield Buffer.alloc(2 ** 16);
}

/** A session whose transport only records, and so connects to nothing. `?to=URL` redirects. */
function mocked(network, { names = {}, ...options } = {}) {
  const sent = [];
  const transport = {
    resolve: async (name) => names[name]?.shift() ?? [PUBLIC],
    async send({ method, url, headers, addresses }) {
      sent.push({ method, url: url.href, headers: Object.fromEntries(headers), addresses });
      const to = url.searchParams.get("to");
      return { version: "1.1", status: to ? 302 : 200, statusText: "", headers: to ? [["Location", to]] : [] };
    },
  };
  return { sent, bash: new Bash({ ...options, network: { ...network, transport } }) };
}

async function served(network = {}, options = {}) {
  const server = await startServer();
  onTestFinished(server.close);
  const all = { allow: [server.origin], blockPrivateIps: false, ...network };
  return { ...server, bash: new Bash({ ...options, env: { U: server.origin }, network: all }) };
}

describe("the allowlist", () => {
  test.for(["curl -s", "wget -q", "http"])("with none, %s says how to allow a URL", async (command) => {
    const { bash, sent } = mocked({});
    const { stderr, exitCode } = await bash.execute(`${command} https://api.test/a`);
    expect(stderr).toMatch(/the network is off; the host can add https:\/\/api.test to network.allow/);
    expect([exitCode > 0, sent]).toEqual([true, []]);
  });

  test("there is no network by default", async () => {
    const { origin, seen } = await served();
    expect((await new Bash().execute(`curl ${origin}`)).stderr).toMatch(/the network is off/);
    expect(seen).toEqual([]);
  });

  const allow = ["https://api.test/v1", { url: "https://docs.test", methods: ["get"] }];
  test.for([
    ["https://api.test/v1", 1],
    ["https://API.test:443/x/../v1/a?b", 1],
    ["https://api.test/v1/a%2Fb", 1],
    ["https://docs.test/a", 1],
    ["-d a https://docs.test/a", 0],
    ["-H 'X-HTTP-Method-Override: DELETE' https://docs.test/a", 0],
    ["-H 'x_http_method: delete' https://docs.test/a", 0],
    ["-H 'X-Method-Override: get' https://docs.test/a", 1],
    ["https://docs.test/a?%5Fmethod=DELETE", 0],
    ["-H 'X-HTTP-Method-Override: DELETE' https://api.test/v1", 1],
    ["-H 'X-HTTP-Method-Override: TRACE' https://api.test/v1", 0],
    ["https://api.test/v10", 0],
    ["https://api.test/v1/%2e%2e/admin", 0],
    ["https://api.test/v1/..%2fadmin", 0],
    ["'https://api.test/v1/..;/admin'", 0],
    ["http://api.test/v1", 0],
    ["https://api.test:444/v1", 0],
    ["https://api.test.other.test/v1", 0],
    ["https://api.test@other.test/v1", 0],
    ["file:///etc/passwd", 0],
    ["-H 'Host: other.test' https://api.test/v1", 0],
    ["-H $'A: b\\r\\nC: d' https://api.test/v1", 0],
    ["-X $'GET / HTTP/1.1\\r\\nA:' https://api.test/v1", 0],
    ["-X TRACE https://api.test/v1", 0],
  ])("curl %s makes %i requests", async ([args, count]) => {
    const { bash, sent } = mocked({ allow });
    const { exitCode } = await bash.execute(`curl ${args}`);
    expect([sent.length, exitCode === 0]).toEqual([count, count === 1]);
  });

  test("checks a redirect again", async () => {
    const { bash, sent } = mocked({ allow });
    expect((await bash.execute("curl -L https://api.test/v1?to=/admin")).stderr).toMatch(/admin is not allowed/);
    expect(sent).toHaveLength(1);
  });

  test("is told to a model", () => {
    expect(new BashTool({ network: { allow } }).description()).toContain(
      "https://api.test/v1, https://docs.test (get)",
    );
  });

  test.for([{ allow: ["api.test"] }, { allow: ["https://*.test"] }, { allowed: [] }, { credentials: [{}] }])(
    "refuses the option %j",
    (network) => expect(() => new Bash({ network })).toThrow(TypeError),
  );
});

describe("the address guard", () => {
  const literals =
    "127.1 0x7f000001 2130706433 017700000001 0 10.1.2.3 100.64.0.1 169.254.1.1 192.168.1.1 [::1] [::] [::ffff:10.0.0.1] [::127.0.0.1] [fe80::1] [fd00::1] [64:ff9b::a00:1] [2002:a00:1::]";
  test.for(literals.split(" "))("refuses %s", async (host) => {
    const { bash, sent } = mocked({ allowAll: true });
    expect((await bash.execute(`curl 'http://${host}/'`)).stderr).toMatch(/is a private address/);
    expect(sent).toEqual([]);
  });

  test("refuses a name with any private answer, and pins the answer that it checked", async () => {
    const names = { "mixed.test": [[PUBLIC, "10.0.0.1"]], "changing.test": [[PUBLIC], ["10.0.0.1"]] };
    const { bash, sent } = mocked({ allowAll: true }, { names });
    const { stdout } = await bash.execute("curl mixed.test; echo $?; curl -L changing.test?to=/b; echo $?");
    expect([stdout, sent.map(({ addresses }) => addresses)]).toEqual(["7\n7\n", [[PUBLIC]]]);
  });

  test("is on by default for the real transport", async () => {
    const { port, seen } = await served();
    const bash = new Bash({ network: { allow: [`http://localhost:${port}`] } });
    expect((await bash.execute(`curl localhost:${port}`)).stderr).toMatch(/is a private address/);
    expect(seen).toEqual([]);
  });

  test("refuses a name that the transport cannot check", async () => {
    const transport = { send: () => expect.unreachable() };
    const { stderr } = await new Bash({ network: { allowAll: true, transport } }).execute("curl api.test");
    expect(stderr).toMatch(/cannot be checked/);
  });
});

describe("secrets", () => {
  const network = {
    allowAll: true,
    credentials: [
      { pattern: "https://api.test/v1", kind: "bearer", token: "SECRET1" },
      { pattern: "https://api.test/v1", kind: "headers", headers: { "X-Key": "SECRET2" } },
    ],
    credentialPlaceholders: [{ env: "KEY", pattern: "https://keyed.test", value: "SECRET3$&" }],
  };

  test("go only to their pattern, after a redirect too", async () => {
    const { bash, sent } = mocked(network);
    await bash.execute(`curl -L -H 'authorization: mine' https://api.test/v1?to=/v2
      curl -L -H "X-Api-Key: $KEY" -u "me:$KEY" https://keyed.test?to=https://other.test`);
    expect(sent[0].headers).toMatchObject({ Authorization: "Bearer SECRET1", "X-Key": "SECRET2" });
    expect(sent[0].headers).not.toHaveProperty("authorization");
    expect(sent[2].headers).toMatchObject({ "X-Api-Key": "SECRET3$&", Authorization: `Basic ${btoa("me:SECRET3$&")}` });
    expect(JSON.stringify([sent[1].headers, sent[3].headers])).not.toMatch(/SECRET|Basic/);
  });

  test("are not seen by scripts, hooks or snapshots", async () => {
    const events = [];
    const { bash } = mocked(network, { hooks: { beforeHttp: (event) => void events.push(event) } });
    const result = await bash.execute(
      `curl -v https://api.test/v1; http -v https://keyed.test "Api-Key:$KEY"; env; set`,
    );
    expect(events).toHaveLength(2);
    expect(JSON.stringify([result.stdout, result.stderr, events, bash.shellState()])).not.toContain("SECRET");
    expect(JSON.stringify(Bash.fromSnapshot(bash.snapshot()).shellState())).not.toContain("SECRET");
  });

  test("never go in a header that a server may send back, unless the host names it", async () => {
    const named = { env: "OWN", pattern: "https://keyed.test", value: "SECRET4", headers: ["x-own"] };
    const { bash, sent } = mocked({ ...network, credentialPlaceholders: [...network.credentialPlaceholders, named] });
    const { stderr } = await bash.execute(`for header in "Origin: $KEY" "X-Request-Id: Basic $(printf $KEY | base64)" \\
      "Authorization: $OWN" "X-Own: $OWN"; do curl -H "$header" https://keyed.test; done`);
    expect(stderr).toMatch(/\$KEY does not work in the header Origin.*\n.*\$OWN does not work in the header Auth/);
    expect(sent[0].headers["X-Request-Id"]).toBe(`Basic ${btoa("bashkit-secret-KEY-placeholder")}`);
    expect(sent[1].headers["X-Own"]).toBe("SECRET4");
  });

  test("are never sent past an unchecked certificate", async () => {
    const { bash, sent } = mocked(network);
    expect([(await bash.execute("curl -k https://api.test/v1")).exitCode, sent]).toEqual([7, []]);
  });
});

test("beforeHttp may refuse", async () => {
  const { bash, sent } = mocked({ allowAll: true }, { hooks: { beforeHttp: async () => ({ veto: "not now" }) } });
  expect([(await bash.execute("curl -s api.test")).stderr, sent]).toEqual([
    "curl: (7) refused by the host: not now\n",
    [],
  ]);
});

test("an independent verifier accepts a signature, but not for another URL", async () => {
  const { privateKey } = await crypto.subtle.generateKey("Ed25519", true, ["sign", "verify"]);
  const { bash, sent } = mocked({ allowAll: true, signing: { privateKey, keyId: "one" } });
  await bash.executeOrThrow("curl -d a 'https://api.test:8443/a?b=c'");
  const verify = createVerifier(createPublicKey(KeyObject.from(privateKey)), "ed25519");
  const accepts = (request) => httpbis.verifyMessage({ keyLookup: async () => ({ verify }) }, request);
  expect(await accepts(sent[0])).toBe(true);
  expect(await accepts({ ...sent[0], url: "https://api.test:8443/other" })).toBe(false);
});

describe("the call's budget", () => {
  test.for([
    ["curl $U/silent", { timeoutMs: 100 }, 124],
    ["timeout 0.1 curl $U/silent", {}, 124],
    ["curl -s $U/endless > /dev/null", { timeoutMs: 200 }, 124],
    ["curl -s $U/endless > file", { maxMemory: 2 ** 22 }, 125],
    ["curl -s --compressed $U/bomb > file", { maxMemory: 2 ** 22 }, 125],
  ])("stops %s", async ([script, options, status]) => {
    const { bash } = await served({}, options);
    expect((await bash.execute(script)).exitCode).toBe(status);
  });

  test("lets a body far larger than the memory stream both ways", async () => {
    const { bash, seen } = await served({}, { maxMemory: 2 ** 22 });
    expect((await bash.execute("curl -s --compressed $U/bomb | curl -sT - $U/up")).stdout).toBe("PUT /up\n");
    expect(seen.find(({ url }) => url === "/up").body).toHaveLength(2e7);
  });
});

describe("a peer that is slow or early", () => {
  async function answering(listener, network = {}) {
    const server = createServer(listener);
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const U = `http://127.0.0.1:${server.address().port}`;
    return new Bash({ env: { U }, maxMemory: 2 ** 22, network: { allow: [U], blockPrivateIps: false, ...network } });
  }
  /** Well above what the system's socket buffers hold. */
  const BUFFERS = 4e7;

  test("holds back an upload that the server does not read", async () => {
    const bash = await answering(() => {});
    const { stdout } = await bash.execute("curl -s -m 1 -w '%{size_upload}' -T - $U < /dev/zero");
    expect(Number.parseInt(stdout, 10)).toBeLessThan(BUFFERS);
  });

  test("holds back a compressed reply that the script does not read", async () => {
    const sockets = [];
    const bash = await answering((request, response) => {
      sockets.push(request.socket);
      response.writeHead(200, { "Content-Encoding": "gzip" });
      pipeline(endlessZeros, createGzip({ level: 0 }), response, () => {});
    });
    await bash.execute("curl -s --compressed $U | sleep 1");
    expect(sockets[0].bytesWritten).toBeLessThan(BUFFERS);
  });

  test("reads a reply that streams during the upload", async () => {
    const bash = await answering((request, response) => request.pipe(response));
    expect((await bash.execute(`head -c ${BUFFERS} /dev/zero | curl -sT - $U | wc -c`)).stdout).toBe(`${BUFFERS}\n`);
  });

  test("sends the whole body to a server that has already said yes", async () => {
    let length = 0;
    const bash = await answering((request, response) => {
      request.on("data", (piece) => (length += piece.length));
      response.end("yes");
    });
    expect((await bash.execute("head -c 5000000 /dev/zero | curl -sT - $U")).stdout).toBe("yes");
    await expect.poll(() => length, { timeout: 10_000 }).toBe(5e6);
  });

  test("stops sending to a server that has said no", async () => {
    const bash = await answering((_, response) => response.writeHead(413).end("no"));
    expect((await bash.execute("curl -sT - $U < /dev/zero")).stdout).toBe("no");
  });

  test("charges for an upload that fetch keeps whole", async () => {
    const bash = await answering(() => {}, { transport: fetchTransport });
    expect((await bash.execute("curl -sT - $U < /dev/zero")).exitCode).toBe(125);
  });
});

test("a script cannot misstate where its body ends", async () => {
  const { bash, seen } = await served();
  await bash.execute("curl -H 'Content-Length: 0' -d $'GET /second HTTP/1.1\\r\\nHost: a\\r\\n\\r\\n' $U/first");
  expect(seen).toMatchObject([{ url: "/first", body: expect.stringContaining("second") }]);
});

test("the fetch transport sends bodies, and leaves redirects to the policy", async () => {
  const { bash, seen } = await served({ transport: fetchTransport });
  expect((await bash.execute("curl -sL -d a=1 $U/redirect/307; curl -s --compressed $U/gzip")).stdout).toBe(
    "POST /landed\nZoë\n",
  );
  expect(seen.map(({ body }) => body)).toEqual(["a=1", "a=1", ""]);
});

test("http builds JSON, forms, queries and headers from its items", async () => {
  const { bash, seen } = await served();
  const { stdout } = await bash.execute(`http $U/a name=Zoë 'tags:=[1, 2]' 'q==x y' X-A:1
    http -f PUT $U/b 'a=1 2'; echo raw | http $U/c; http --check-status $U/status/404; echo $?`);
  expect(stdout).toBe("POST /a?q=x+y\nPUT /b\nPOST /c\na body\n4\n");
  expect(seen[0].headers).toMatchObject({ "content-type": ["application/json"], "x-a": ["1"] });
  expect(seen.map(({ body }) => Buffer.from(body, "latin1").toString())).toEqual([
    '{"name": "Zoë", "tags": [1, 2]}',
    "a=1+2",
    "raw\n",
    "",
  ]);
});
