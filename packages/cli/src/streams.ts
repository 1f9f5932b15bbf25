import { writeSync } from "node:fs";
import type { Writable } from "node:stream";

type Sink = (bytes: Uint8Array) => void | Promise<void>;

export interface Streams {
  readonly stdin: AsyncIterable<Uint8Array>;
  readonly stdout: Sink;
  readonly stderr: Sink;
}

/** What a shell reports for a command that SIGPIPE killed. Node ignores the signal itself. */
const BROKEN_PIPE_STATUS = 141;

export function hostStreams(): Streams {
  return { stdin: readOnDemand(), stdout: sinkFor(process.stdout), stderr: sinkFor(process.stderr) };
}

/** A generator starts at its first pull, so a script that reads nothing leaves stdin to whoever comes next. */
async function* readOnDemand(): AsyncGenerator<Uint8Array> {
  yield* process.stdin;
}

/** Makes the script wait until the system has each chunk: that bounds memory, and keeps the order of `2>&1`. */
function sinkFor(stream: Writable): Sink {
  return (bytes) => {
    const written = new Promise<void>((resolve) => {
      stream.write(bytes, (error) => (error ? exitAfterWriteError(error) : resolve()));
    });
    const isTaken = stream.writableLength === 0 && !stream.errored;
    return isTaken ? undefined : written;
  };
}

function exitAfterWriteError(error: NodeJS.ErrnoException): never {
  if (error.code === "EPIPE") process.exit(BROKEN_PIPE_STATUS);
  try {
    writeSync(process.stderr.fd, `bashkit: write error: ${error.message}\n`);
  } finally {
    process.exit(1);
  }
}
