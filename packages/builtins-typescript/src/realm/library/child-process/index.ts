// Children are the sandbox's own commands.
import { codedError } from "../../errors.ts";
import { Buffer, inEncoding } from "../buffer.ts";
import { timers } from "../timers.ts";
import { promisify } from "../util.ts";
import { ChildProcess } from "./spawn.ts";
import { type Call, callOf, DEFAULT_MAX_BUFFER, type Options } from "./start.ts";
import { execFileSync, execSync, spawnSync } from "./sync.ts";

type Done = (error: Error | null, stdout: Buffer | string, stderr: Buffer | string) => void;

function execute(call: Call, done: Done | undefined): ChildProcess {
  const { encoding, timeout, killSignal, maxBuffer = DEFAULT_MAX_BUFFER } = call.options;
  const child = new ChildProcess({ ...call, options: { ...call.options, stdio: "pipe", timeout: 0 } });
  const chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  let failure: Error | undefined;

  function abandon(): void {
    child.stdout!.destroy();
    child.stderr!.destroy();
    child.kill(killSignal);
  }

  for (const name of ["stdout", "stderr"] as const) {
    let room = maxBuffer;
    if (encoding && Buffer.isEncoding(encoding)) child[name]!.setEncoding(encoding);
    child[name]!.on("data", (data: Buffer | string) => {
      const chunk = Buffer.from(data as string, encoding as BufferEncoding);
      chunks[name].push(chunk.subarray(0, room));
      room -= chunk.length;
      if (room >= 0) return;
      failure = codedError("ERR_CHILD_PROCESS_STDIO_MAXBUFFER", `${name} maxBuffer length exceeded`, RangeError);
      abandon();
    });
  }
  const timer = timeout ? timers.setTimeout(abandon, timeout) : undefined;
  child.on("error", (error) => {
    failure = error;
  });
  child.once("close", (code, signal) => {
    timer?.close();
    const textOf = (name: keyof typeof chunks): Buffer | string => inEncoding(Buffer.concat(chunks[name]), encoding);
    const stderr = textOf("stderr");
    if (code !== 0)
      failure ??= Object.assign(new Error(`Command failed: ${call.command}\n${stderr}`), {
        code,
        killed: child.killed,
        signal,
      });
    done?.(failure ? Object.assign(failure, { cmd: call.command }) : null, textOf("stdout"), stderr);
  });
  return child;
}

function executor(defaults: Options): unknown {
  const begin = (file: string, ...rest: unknown[]): ChildProcess =>
    execute(
      callOf(file, rest, { encoding: "utf8", ...defaults }),
      rest.find((arg) => typeof arg === "function") as Done,
    );
  function promising(file: string, ...rest: unknown[]): Promise<unknown> {
    const { promise, resolve, reject } = Promise.withResolvers();
    const done: Done = (error, stdout, stderr) =>
      error ? reject(Object.assign(error, { stdout, stderr })) : resolve({ stdout, stderr });
    return Object.assign(promise, { child: begin(file, ...rest, done) });
  }
  return Object.assign(begin, { [promisify.custom]: promising });
}

export const childProcess = {
  ChildProcess,
  spawn: (file: string, ...rest: unknown[]): ChildProcess => new ChildProcess(callOf(file, rest)),
  exec: executor({ shell: true }),
  execFile: executor({}),
  spawnSync,
  execSync,
  execFileSync,
};
