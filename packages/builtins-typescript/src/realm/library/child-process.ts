// Children are the sandbox's own commands. Each runs to its end in one step, so there is no `spawn`.
import type { Wiring } from "../../process-calls.ts";
import { codeOf, errnoOf, unavailable } from "../errors.ts";
import { host } from "../host.ts";
import { process } from "../lifetime.ts";
import { later } from "../loop.ts";
import { bytesOf, inEncoding } from "./buffer.ts";
import { closeSync, openSync } from "./fs/descriptors.ts";
import { pathOf } from "./fs/paths.ts";
import { promisify } from "./util.ts";

type Stdio = string | number | { fd: number } | null | undefined;
type Output = Buffer | string | null;
type Done = (error: Error | null, stdout: Output, stderr: Output) => void;

interface Options {
  readonly cwd?: string;
  readonly env?: Record<string, unknown>;
  readonly input?: string | Uint8Array;
  readonly stdio?: string | Stdio[];
  readonly shell?: boolean | string;
  readonly encoding?: string | null;
  readonly timeout?: number;
  readonly maxBuffer?: number;
}

interface Result {
  readonly error?: Error;
  readonly status: number | null;
  readonly signal: string | null;
  readonly output: Output[] | null;
  readonly pid: number;
  readonly stdout: Output;
  readonly stderr: Output;
}

interface Call {
  readonly argv: string[];
  readonly options: Options;
  readonly done: Done | undefined;
}

/** The list of arguments, the options and the callback may each be left out. */
function callOf(file: string, rest: unknown[], defaults: Options = {}): Call {
  const args = rest.find(Array.isArray) ?? [];
  const options = rest.find((arg) => typeof arg === "object" && arg !== null && !Array.isArray(arg));
  const done = rest.find((arg) => typeof arg === "function") as Done | undefined;
  return { argv: [file, ...args.map(String)], options: { ...defaults, ...(options as Options) }, done };
}

function run({ argv: words, options }: Call): Result {
  const { cwd, env = process.env, input, stdio, shell, encoding, timeout = 0, maxBuffer = 2 ** 20 } = options;
  const argv = shell ? [shell === true ? "/bin/sh" : shell, "-c", words.join(" ")] : words;
  const nowhere = openSync("/dev/null", "r+");
  const wire = (descriptor: number): Wiring => {
    const wanted = (Array.isArray(stdio) ? stdio[descriptor] : stdio) ?? "pipe";
    if (wanted === "pipe" || (descriptor === 0 && input !== undefined)) return "pipe";
    if (typeof wanted !== "string") return typeof wanted === "number" ? wanted : wanted.fd;
    if (wanted !== "inherit" && wanted !== "ignore") throw unavailable(`The stdio setting '${wanted}'`);
    return wanted === "inherit" ? descriptor : nowhere;
  };
  const failure = (code: string): Error =>
    Object.assign(new Error(`spawnSync ${argv[0]} ${code}`), {
      errno: errnoOf(code),
      code,
      syscall: `spawnSync ${argv[0]}`,
      path: argv[0],
      spawnargs: argv.slice(1),
    });
  try {
    const request = {
      argv,
      cwd: cwd && pathOf(cwd),
      env: Object.entries(env).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`] as const])),
      stdio: [wire(0), wire(1), wire(2)] as const,
      timeout,
      maxBuffer: Math.min(maxBuffer, Number.MAX_SAFE_INTEGER),
    };
    const { pid, status, fault } = host.runChild(bytesOf(input ?? "", "options.input"), request);
    const stdout = request.stdio[1] === "pipe" ? inEncoding(host.takeChildOutput("stdout"), encoding) : null;
    const stderr = request.stdio[2] === "pipe" ? inEncoding(host.takeChildOutput("stderr"), encoding) : null;
    const ending = fault ? { error: failure(fault), status: null, signal: "SIGTERM" } : { status, signal: null };
    return { ...ending, output: [null, stdout, stderr], pid, stdout, stderr };
  } catch (thrown) {
    const code = codeOf(thrown);
    if (!code || code.startsWith("ERR_")) throw thrown;
    return { error: failure(code), status: null, signal: null, output: null, pid: 0, stdout: null, stderr: null };
  } finally {
    closeSync(nowhere);
  }
}

function outputOf(call: Call): Output {
  const result = run(call);
  const { error, status, stdout, stderr } = result;
  if (call.options.stdio === undefined && stderr) host.print(bytesOf(stderr, "stderr"), 2);
  if (status === 0) return stdout;
  const message = `Command failed: ${call.argv.join(" ")}${stderr?.length ? `\n${stderr}` : ""}`;
  throw Object.assign(error ?? new Error(message), result);
}

function runLater(call: Call): object {
  later(() => {
    const { error, status, signal, stdout, stderr } = run({ ...call, options: { ...call.options, stdio: "pipe" } });
    const cmd = call.argv.join(" ");
    const details = { code: status, killed: signal !== null, signal, cmd };
    const failed = (): Error => Object.assign(new Error(`Command failed: ${cmd}\n${stderr}`), details);
    call.done?.(
      status === 0 ? null : error && codeOf(error) !== "ETIMEDOUT" ? error : failed(),
      stdout ?? "",
      stderr ?? "",
    );
  });
  const get = (_: object, name: string | symbol): undefined => {
    if (typeof name === "string" && /^(std|on|kill|pid)/.test(name))
      throw unavailable(`A running child's '${name}'`, "use the callback, or spawnSync");
  };
  return new Proxy({}, { get });
}

function asynchronous(defaults: Options): unknown {
  const start = (file: string, ...rest: unknown[]): object =>
    runLater(callOf(file, rest, { encoding: "utf8", ...defaults }));
  const promising = (file: string, ...rest: unknown[]): Promise<object> =>
    new Promise((resolve, reject) => {
      const done: Done = (error, stdout, stderr) =>
        error ? reject(Object.assign(error, { stdout, stderr })) : resolve({ stdout, stderr });
      start(file, ...rest, done);
    });
  return Object.assign(start, { [promisify.custom]: promising });
}

export const childProcess = {
  spawnSync: (file: string, ...rest: unknown[]): Result => run(callOf(file, rest)),
  execSync: (command: string, options?: Options): Output => outputOf(callOf(command, [options], { shell: true })),
  execFileSync: (file: string, ...rest: unknown[]): Output => outputOf(callOf(file, rest)),
  exec: asynchronous({ shell: true }),
  execFile: asynchronous({}),
  spawn(): never {
    throw unavailable("child_process.spawn", "use spawnSync, execSync or exec");
  },
};
