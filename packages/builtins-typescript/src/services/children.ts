import { toBytes } from "@sandshell/bashkit-base";
import type { ChildRequest, ChildResult, Wiring } from "../process-calls.ts";
import { byteString, type System, word } from "./system.ts";

type Stream = "stdout" | "stderr";

const wiring = (to: Wiring): Wiring => (to === "pipe" ? to : Number(to));

export function childServices(system: System) {
  let unread = { stdout: "", stderr: "" };
  return {
    /** Runs one of the sandbox's commands to its end. What it printed waits for `takeChildOutput`. */
    runChild(request: Omit<ChildRequest, "input">, input: Uint8Array): Omit<ChildResult, Stream> {
      const { stdout, stderr, ...result } = system.runChild({
        argv: request.argv.map(word),
        cwd: request.cwd ? word(request.cwd) : undefined,
        env: request.env.map(([name, value]) => [word(name), word(value)]),
        input: byteString(input),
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
