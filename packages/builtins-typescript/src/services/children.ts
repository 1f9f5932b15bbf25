import { fromBytes, toBytes } from "@sandshell/bashkit-base";
import type { ChildRequest, ChildResult, Wiring } from "../process-calls.ts";
import type { Room } from "./room.ts";
import { type System, word } from "./system.ts";

type Stream = "stdout" | "stderr";

const wiring = (to: Wiring): Wiring => (to === "pipe" ? to : Number(to));

export function childServices(system: System, room: Room) {
  let unread = { stdout: "", stderr: "" };
  return {
    /** Runs one of the sandbox's commands to its end. What it printed waits for `takeChildOutput`. */
    runChild(input: Uint8Array, request: Omit<ChildRequest, "input">): Omit<ChildResult, Stream> {
      room.take(input.length);
      const { stdout, stderr, ...result } = system.runChild({
        argv: request.argv.map(word),
        cwd: request.cwd ? word(request.cwd) : undefined,
        env: request.env.map(([name, value]) => [word(name), word(value)]),
        input: fromBytes(input),
        stdio: [wiring(request.stdio[0]), wiring(request.stdio[1]), wiring(request.stdio[2])],
        timeout: Number(request.timeout),
        maxBuffer: Number(request.maxBuffer),
      });
      unread = { stdout, stderr };
      return result;
    },
    takeChildOutput(stream: Stream): Uint8Array {
      const bytes = toBytes(unread[stream]);
      unread[stream] = "";
      return bytes;
    },
  };
}
