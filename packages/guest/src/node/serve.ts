import { parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { Guest } from "../guest.ts";
import type { Reply, Request, Start } from "../protocol.ts";

/**
 * Makes this module a runtime's worker. `main` runs once for each command, and gives its exit status. If it throws, the
 * command fails with status 125 and the host's `onError` gets the error.
 *
 * A thread whose run ended well is used again, by any session. So keep only what no script has touched, such as compiled
 * code, and give each run a new instance of the engine, with a new memory.
 *
 * ```ts
 * serve<string[]>((guest) => {
 *   guest.system.write(1, `${guest.input.join(" ")}\n`);
 *   return 0;
 * });
 * ```
 */
export function serve<Input, Calls = unknown>(main: (guest: Guest<Input, Calls>) => number | Promise<number>): void {
  parentPort!.on("message", async (start: Start<Input>) => {
    const guest = new Guest<Input, Calls>(start, exchange);
    const status = await main(guest);
    parentPort!.postMessage(guest.end(status));
  });
}

function exchange(request: Request): Reply {
  const bell: Int32Array = workerData;
  Atomics.store(bell, 0, 0);
  parentPort!.postMessage(request);
  // The last reply's wake-up may come late, during this wait.
  while (Atomics.load(bell, 0) === 0) Atomics.wait(bell, 0, 0);
  return receiveMessageOnPort(parentPort!)!.message;
}
