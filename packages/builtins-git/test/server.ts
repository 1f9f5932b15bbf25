import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { REAL_ENV } from "./session.ts";

/** Serves on loopback until the test ends. Gives the URL, and the requests so far. */
export async function listen(handle) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    handle(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

/** Answers with `git http-backend`, for the repositories in a folder. */
export const backend = (root) => async (request, response) => {
  const [path, query = ""] = request.url.split("?");
  const env = {
    ...REAL_ENV,
    GIT_PROJECT_ROOT: root,
    GIT_HTTP_EXPORT_ALL: "1",
    REMOTE_USER: "ann",
    REQUEST_METHOD: request.method,
    PATH_INFO: path,
    QUERY_STRING: query,
    CONTENT_TYPE: request.headers["content-type"] ?? "",
  };
  const child = spawn("git", ["http-backend"], { env, stdio: ["pipe", "pipe", "ignore"] });
  request.pipe(child.stdin.on("error", () => {}));
  const output = Buffer.concat(await child.stdout.toArray());
  const end = output.indexOf("\r\n\r\n");
  const { Status = "200", ...headers } = Object.fromEntries(
    `${output.subarray(0, end)}`.split("\r\n").map((line) => line.split(": ")),
  );
  response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(end + 4));
};
