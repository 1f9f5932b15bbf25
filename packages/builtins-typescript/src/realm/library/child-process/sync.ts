import { host } from "../../host.ts";
import { now } from "../../loop.ts";
import { Poller } from "../../poller.ts";
import { Buffer, bytesOf, inEncoding } from "../buffer.ts";
import { signalNumber } from "../signals.ts";
import {
  type Call,
  callOf,
  closePipe,
  DEFAULT_MAX_BUFFER,
  type Ending,
  endingOf,
  receive,
  send,
  spawnError,
  start,
} from "./start.ts";

type Output = Buffer | string | null | undefined;

interface Result extends Ending {
  readonly error?: Error;
  readonly output: Output[] | null;
  readonly pid: number;
  readonly stdout: Output;
  readonly stderr: Output;
}

export const spawnSync = (file: string, ...rest: unknown[]): Result => run(callOf(file, rest));
export const execFileSync = (file: string, ...rest: unknown[]): Output => outputOf(callOf(file, rest));
export const execSync = (command: string, options?: object): Output =>
  outputOf(callOf(command, [options], { shell: true }));

function outputOf(call: Call): Output {
  const result = run(call);
  const { error, status, stdout, stderr } = result;
  if (call.options.stdio === undefined && stderr) host.print(bytesOf(stderr, "stderr"), 2);
  if (status === 0 && !error) return stdout;
  const message = `Command failed: ${call.command}${stderr?.length ? `\n${stderr}` : ""}`;
  throw Object.assign(error ?? new Error(message), result);
}

/** With `input`, the first descriptor is a pipe, whatever `stdio` says. */
function withInputPipe(call: Call): Call {
  const { input, stdio } = call.options;
  const others = Array.isArray(stdio) ? stdio.slice(1) : [stdio, stdio];
  return input === undefined ? call : { ...call, options: { ...call.options, stdio: ["pipe", ...others] } };
}

function run(call: Call): Result {
  const { input, encoding, timeout, killSignal, maxBuffer = DEFAULT_MAX_BUFFER } = call.options;
  const bytes = bytesOf(input ?? "", "options.input");
  const { pid = 0, fault: cannotStart, pipes } = start(withInputPipe(call));
  const poller = new Poller();
  const received = Array.from(pipes, (pipe, its) => (pipe === undefined || its === 0 ? null : ([] as Uint8Array[])));
  let ending: Ending = { status: null, signal: null };
  let fault = cannotStart;
  let length = 0;

  function abandon(reason: string): void {
    fault = reason;
    if (poller.children.has(pid)) host.kill(pid, signalNumber(killSignal));
    for (const pipe of [...poller.pipes.keys()]) closePipe(poller, pipe);
  }

  function end(status: number): void {
    ending = endingOf(status);
  }

  function gather(pipe: number, chunks: Uint8Array[]): void {
    receive(poller, pipe, (chunk) => {
      length += chunk.length;
      chunks.push(chunk);
      if (chunk.length === 0) closePipe(poller, pipe);
      else gather(pipe, chunks);
      if (length > maxBuffer) abandon("ENOBUFS");
    });
  }

  for (const [its, pipe] of pipes.entries()) {
    if (pipe === undefined) continue;
    if (cannotStart) closePipe(poller, pipe);
    else if (its === 0) send(poller, pipe, bytes, () => closePipe(poller, pipe));
    else gather(pipe, received[its]!);
  }
  if (!cannotStart) poller.children.set(pid, { hasRef: true, run: end });

  const deadline = timeout ? now() + timeout : undefined;
  while (!poller.isEmpty) {
    const left = fault || deadline === undefined ? undefined : Math.ceil(deadline - now());
    if (left !== undefined && left <= 0) abandon("ETIMEDOUT");
    else for (const task of poller.ready(left)) task();
  }

  const failure = fault && { error: spawnError("spawnSync", call, fault) };
  if (cannotStart) return { ...failure, ...ending, output: null, pid, stdout: undefined, stderr: undefined };
  const output = Array.from({ length: Math.max(received.length, 3) }, (_, its) =>
    received[its] ? inEncoding(Buffer.concat(received[its]), encoding) : null,
  );
  return { ...failure, ...ending, output, pid, stdout: output[1], stderr: output[2] };
}
