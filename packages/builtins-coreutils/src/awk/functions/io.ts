import { type Task, toLowerCase } from "@sandshell/bashkit-base";
import { Fatal } from "../errors.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { waiting } from "./signature.ts";

export const functions = {
  close: waiting(["text", "text?"], "number", close),
  fflush: waiting(["text?"], "number", (awk, name) => awk.streams.flush(name)),
  system: waiting(["text"], "number", (awk, command) => awk.streams.system(command)),
};

function close(awk: Runtime, name: string, how: string | undefined): Task<number> {
  const end = how && toLowerCase(how);
  if (end !== undefined && end !== "to" && end !== "from")
    throw new Fatal("close: second argument must be `to' or `from'");
  return awk.streams.close(name, end);
}
