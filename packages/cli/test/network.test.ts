import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";

const server = createServer((request, response) => response.end(`got ${request.url}`));
await once(server.listen(0, "127.0.0.1"), "listening");
afterAll(() => server.close());
const origin = `http://127.0.0.1:${server.address().port}`;

test.for([
  ["", /the network is off.*--allow-url/],
  ["--allow-private-ips", /the network is off/],
  ["--allow-url U/a --allow-url U/b --allow-private-ips", /^got \/agot \/bcurl: \(7\) GET .*\/c is not allowed/],
  ["--allow-url U", /^curl: \(7\) 127.0.0.1 is a private address.*--allow-private-ips/],
  ["--http-allow-all", /^curl: \(7\) 127.0.0.1 is a private address/],
  ["--http-allow-all --allow-private-ips", /^got \/agot \/bgot \/c$/],
  ["--allow-url 127.0.0.1", /^bashkit: --allow-url: .*127.0.0.1/],
])("curl with the flags '%s'", async ([flags, expected]) => {
  const args = [...flags.replaceAll("U", origin).split(" ").filter(Boolean), "-c", "curl $0/{a,b,c} 2>&1", origin];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [
    join(import.meta.dirname, "../bin.js"),
    ...args,
  ]).catch((failure) => failure);
  expect(stdout + stderr).toMatch(expected);
});
