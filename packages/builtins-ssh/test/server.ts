// An SSH server on loopback. Its files are a temporary folder, and its shell is a sandbox with that folder mounted.
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { coreutils } from "@sandshell/bashkit-builtins-coreutils";
import { ssh } from "@sandshell/bashkit-builtins-ssh";
import { Bash } from "@sandshell/bashkit-core";
import ssh2 from "ssh2";
import { onTestFinished } from "vitest";

const { generateKeyPairSync, parseKey, sftp: protocol } = ssh2.utils;

export const keyPair = (options = {}) => generateKeyPairSync("ecdsa", { bits: 256, ...options });
export const [HOST_KEY, USER_KEY] = [keyPair(), keyPair()];
export const PASSWORD = "open sésame";

function serveFiles(sftp, home, overrides) {
  const at = (path) => join(home, resolve("/", path));
  const attributesOf = ({ mode, uid, gid, size, atimeMs, mtimeMs }) => {
    return { mode, uid, gid, size, atime: atimeMs / 1000, mtime: mtimeMs / 1000 };
  };
  const opened = [];
  const handleFor = (value) => Buffer.from(`${opened.push(value) - 1}`);
  const entryOf = (path) => (filename) => ({ filename, attrs: attributesOf(fs.lstatSync(join(at(path), filename))) });
  // Each gives the reply's kind and value, or nothing for success.
  const requests = {
    REALPATH: (path) => ["name", [{ filename: resolve("/", path) }]],
    STAT: (path) => ["attrs", attributesOf(fs.statSync(at(path)))],
    LSTAT: (path) => ["attrs", attributesOf(fs.lstatSync(at(path)))],
    OPEN: (path, flags, { mode }) => ["handle", handleFor(fs.openSync(at(path), protocol.flagsToString(flags), mode))],
    OPENDIR: (path) => ["handle", handleFor(fs.readdirSync(at(path)).map(entryOf(path)))],
    READDIR: (handle) => (opened[handle].length ? ["name", opened[handle].splice(0, 2)] : ["status", 1]),
    READ(handle, offset, length) {
      // A server may give less than it is asked for, anywhere.
      const data = Buffer.alloc(offset === 2 ** 18 ? 1000 : length);
      const size = fs.readSync(opened[handle], data, { position: offset });
      return size ? ["data", data.subarray(0, size)] : ["status", 1];
    },
    WRITE: (handle, offset, data) => void fs.writeSync(opened[handle], data, { position: offset }),
    CLOSE: (handle) => (Array.isArray(opened[handle]) ? undefined : fs.closeSync(opened[handle])),
    MKDIR: (path, { mode }) => fs.mkdirSync(at(path), mode),
    RMDIR: (path) => fs.rmdirSync(at(path)),
    REMOVE: (path) => fs.unlinkSync(at(path)),
    RENAME: (path, newPath) => fs.renameSync(at(path), at(newPath)),
    SETSTAT(path, { mode, atime, mtime }) {
      if (mode !== undefined) fs.chmodSync(at(path), mode);
      if (mtime !== undefined) fs.utimesSync(at(path), atime, mtime);
    },
    ...overrides,
  };
  for (const [name, answer] of Object.entries(requests))
    sftp.on(name, (id, ...args) => {
      try {
        const [kind, value] = answer(...args) ?? ["status", 0];
        sftp[kind](id, value);
      } catch ({ code }) {
        sftp.status(id, code === "ENOENT" ? 2 : 4);
      }
    });
}

async function runInSandbox(command, channel, home) {
  const bash = new Bash({
    extensions: [coreutils],
    mounts: [{ path: "/far", root: home, writable: true }],
    cwd: "/far",
  });
  channel.on("close", () => bash.cancel());
  const sink = (stream) => (data) => new Promise((settle) => stream.write(data, () => settle()));
  const stdin = channel.iterator({ destroyOnReturn: false });
  const { exitCode } = await bash.execute(command, { stdin, stdout: sink(channel), stderr: sink(channel.stderr) });
  channel.exit(exitCode);
  channel.end();
}

function authenticate(login, methods) {
  const decide = (isRight) => (isRight && login.username === "deploy" ? login.accept() : login.reject());
  if (!methods.includes(login.method)) login.reject();
  else if (login.method === "password") decide(login.password === PASSWORD);
  else if (login.method === "publickey") decide(login.key.data.equals(parseKey(USER_KEY.public).getPublicSSH()));
  else login.prompt([{ prompt: "Password: ", echo: false }], ([answer]) => decide(answer === PASSWORD));
}

/** `session` makes a sandbox that knows this server as "box". It ends with the test. */
export async function startServer({ methods = ["publickey"], exec = runInSandbox, sftp, banner } = {}) {
  const home = fs.mkdtempSync(join(tmpdir(), "bashkit-ssh-"));
  const [sockets, logins] = [[], []];
  const server = new ssh2.Server({ hostKeys: [HOST_KEY.private], banner }, (client) => {
    client.on("error", () => {});
    client.on("authentication", (login) => {
      logins.push(login.method);
      authenticate(login, methods);
    });
    client.on("session", (accept) =>
      accept()
        .on("exec", (start, _, { command }) => exec(command, start(), home))
        .on("sftp", (start) => serveFiles(start(), home, sftp)),
    );
  });
  const listener = createServer({ noDelay: true }, (socket) => {
    sockets.push(socket);
    server.injectSocket(socket);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    listener.close();
    fs.rmSync(home, { recursive: true });
  });
  const { port } = listener.address();
  const keys = { privateKey: USER_KEY.private, hostKeys: [HOST_KEY.public] };
  const account = { alias: "box", host: "127.0.0.1", port, user: "deploy", ...keys };
  const session = ({ host, policy, ...options } = {}) =>
    new Bash({
      extensions: [coreutils, ssh({ hosts: [{ ...account, ...host }], blockPrivateIps: false, ...policy })],
      ...options,
    });
  const allClosed = () => Promise.all(sockets.map((each) => each.closed || new Promise((on) => each.on("close", on))));
  return { home, port, sockets, logins, listener, session, allClosed };
}
