// Starting one of the sandbox's commands, and moving bytes through its pipes.
import { codeOf, errnoOf, invalidType, unavailable } from "../../errors.ts";
import { host } from "../../host.ts";
import { process } from "../../lifetime.ts";
import type { Poller } from "../../poller.ts";
import { openSync } from "../fs/descriptors.ts";
import { pathOf } from "../fs/paths.ts";
import { signalName } from "../signals.ts";

type Stdio = string | number | { fd?: number | null } | null | undefined;

export interface Options {
  readonly cwd?: string;
  readonly env?: Record<string, unknown>;
  readonly input?: string | Uint8Array;
  readonly stdio?: string | Stdio[];
  readonly shell?: boolean | string;
  readonly detached?: boolean;
  readonly encoding?: string | null;
  readonly timeout?: number;
  readonly killSignal?: string | number;
  readonly maxBuffer?: number;
  readonly signal?: AbortSignal;
}

export interface Call {
  /** As the script gave it. */
  readonly command: string;
  readonly argv: readonly [string, ...string[]];
  readonly options: Options;
}

export interface Ending {
  readonly status: number | null;
  readonly signal: string | null;
}

export const DEFAULT_MAX_BUFFER = 2 ** 20;
const CHUNK = 65_536;

/** The list of arguments and the options may each be left out. */
export function callOf(file: string, rest: unknown[], defaults: Options = {}): Call {
  if (typeof file !== "string") throw invalidType("file", "of type string", file);
  const words: Call["argv"] = [file, ...(rest.find(Array.isArray) ?? []).map(String)];
  const given = rest.find((arg) => typeof arg === "object" && arg !== null && !Array.isArray(arg));
  const options = { ...defaults, ...(given as Options) };
  const { shell } = options;
  const command = words.join(" ");
  return { command, argv: shell ? [shell === true ? "/bin/sh" : shell, "-c", command] : words, options };
}

export function spawnError(syscall: string, { argv: [path, ...spawnargs] }: Call, code: string): Error {
  const details = { errno: errnoOf(code), code, syscall: `${syscall} ${path}`, path, spawnargs };
  return Object.assign(new Error(`${syscall} ${path} ${code}`), details);
}

export const endingOf = (status: number): Ending =>
  status & 0x7f ? { status: null, signal: signalName(status & 0x7f) } : { status: status >> 8, signal: null };

/** Gives our end of each pipe, by the child's descriptor. If the command cannot start, there is a `fault` and no `pid`. */
export function start({ argv, options }: Call): { pid?: number; fault?: string; pipes: (number | undefined)[] } {
  const { cwd, env = process.env, stdio, detached = false } = options;
  const pipes: (number | undefined)[] = [];
  const lent: number[] = [];
  function wire(wanted: Stdio, its: number): number {
    if (wanted === "inherit") return its;
    if (wanted === "ignore") lent.push(openSync("/dev/null", "r+"));
    else if (wanted === "pipe") {
      const [reader, writer] = host.pipe();
      pipes[its] = its === 0 ? writer : reader;
      lent.push(its === 0 ? reader : writer);
    } else {
      const descriptor = typeof wanted === "number" ? wanted : Object(wanted).fd;
      if (typeof descriptor === "number") return descriptor;
      throw unavailable(`The stdio setting '${wanted}'`, "use 'pipe', 'inherit', 'ignore' or a descriptor");
    }
    return lent.at(-1)!;
  }
  const settings = Array.isArray(stdio) ? stdio : [stdio, stdio, stdio];
  try {
    const descriptors = Array.from({ length: Math.max(settings.length, 3) }, (_, its) =>
      wire(settings[its] ?? (its < 3 ? "pipe" : "ignore"), its),
    );
    const variables = Object.entries(env).filter(([, value]) => value !== undefined);
    const texts = variables.map(([name, value]) => [name, `${value}`] as const);
    return { pid: host.spawn(argv, texts, cwd && pathOf(cwd), descriptors, detached), pipes };
  } catch (thrown) {
    const fault = codeOf(thrown);
    if (fault && !fault.startsWith("ERR_")) return { fault, pipes };
    for (const pipe of pipes) if (pipe !== undefined) lent.push(pipe);
    throw thrown;
  } finally {
    for (const descriptor of lent) host.close(descriptor);
  }
}

/** Calls `take` once, with no bytes at the end. */
export function receive(poller: Poller, pipe: number, take: (bytes: Uint8Array) => void): void {
  function run(): void {
    poller.pipes.delete(pipe);
    take(host.read(pipe, CHUNK, undefined));
  }
  poller.pipes.set(pipe, { wants: "read", run });
}

/** Calls `done` when all is written, or with the code of the failure. */
export function send(poller: Poller, pipe: number, bytes: Uint8Array, done: (fault?: string) => void): void {
  let sent = 0;
  function run(): void {
    let fault: string | undefined;
    try {
      sent += host.offer(bytes.subarray(sent, sent + CHUNK), pipe);
      if (sent < bytes.length) return;
    } catch (thrown) {
      fault = codeOf(thrown);
    }
    poller.pipes.delete(pipe);
    done(fault);
  }
  poller.pipes.set(pipe, { wants: "write", run });
}

export function closePipe(poller: Poller, pipe: number): void {
  poller.pipes.delete(pipe);
  host.close(pipe);
}
