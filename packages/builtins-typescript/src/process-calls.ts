// What node asks of its process beyond the system calls of every guest.
import type { Task } from "@sandshell/bashkit-base";
import { CHUNK_SIZE, type Context, PipeEnd, type Process } from "@sandshell/bashkit-core";
import { childCalls } from "@sandshell/bashkit-guest";
import { SystemError } from "@sandshell/bashkit-vfs";

export type ProcessCalls = ReturnType<typeof processCalls>;

export function processCalls(ctx: Context) {
  const { process } = ctx;
  return {
    ...childCalls(ctx),
    /** Gives undefined if standard input has nothing to say in that time. */
    readInputWithin: (milliseconds: number): Task<string | undefined> =>
      process.within(milliseconds, process.descriptors.get(0).read(process, CHUNK_SIZE)),
    /** Writes what a pipe has room for, and gives how much that was. With no reader it fails, and sends no signal. */
    offer: (descriptor: number, data: string): Task<number> => offer(process, descriptor, data),
  };
}

function* offer(process: Process, descriptor: number, data: string): Task<number> {
  const file = process.descriptors.get(descriptor);
  if (!(file instanceof PipeEnd) || file.pipe.readers === 0) throw new SystemError("EPIPE");
  const part = data.slice(0, Math.max(file.pipe.capacity - file.pipe.buffer.length, 0));
  yield* process.write(file, part);
  return part.length;
}
