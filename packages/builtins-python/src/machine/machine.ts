import type { TimeZone } from "@sandshell/bashkit-base";
import type { Guest } from "@sandshell/bashkit-guest/worker";
import type { HostCalls, Launch, PythonSystem } from "../host-calls.ts";
import type { Descriptors } from "./descriptors.ts";
import type { Heap } from "./heap.ts";

export type PythonGuest = Guest<Launch, HostCalls>;

/** What the imports of one run work with. Their arguments are the script's to choose, and are never trusted. */
export interface Machine {
  readonly guest: PythonGuest;
  /** The guest's, with the standard library laid over its files. */
  readonly system: PythonSystem;
  readonly heap: Heap;
  readonly descriptors: Descriptors;
  /** The one that TZ named at the start, or at the last `time.tzset()`. */
  zone: TimeZone;
}
