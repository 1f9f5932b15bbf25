// First, since libraries look for these as they load.
import "../lifetime.ts";
import "./events.ts";
import "./v8.ts";
import "./intl.ts";
import "./bytes.ts";
import "../library/index.ts";
import { deserialize, serialize } from "@ungap/structured-clone";
import { requireFunction, unavailable } from "../errors.ts";
import { Buffer } from "../library/buffer.ts";
import { webCrypto } from "../library/crypto.ts";
import { InspectableProxy } from "../library/inspect.ts";
import { timers } from "../library/timers.ts";
import { guarded } from "../uncaught.ts";
import { console } from "./console.ts";
import { hidden } from "./define.ts";
import { performance } from "./performance.ts";
import { atob, btoa, TextDecoder, TextEncoder } from "./text.ts";
import { URL, URLSearchParams } from "./url.ts";

const enqueue = queueMicrotask;

function structuredClone(value: unknown): unknown {
  try {
    return deserialize(serialize(value));
  } catch (thrown) {
    throw thrown instanceof TypeError ? new DOMException(thrown.message, "DataCloneError") : thrown;
  }
}

hidden(globalThis, {
  ...timers,
  atob,
  btoa,
  Buffer,
  console,
  crypto: webCrypto,
  fetch: () => Promise.reject(unavailable("fetch", "use curl for the network")),
  performance,
  Proxy: InspectableProxy,
  queueMicrotask(callback: () => void): void {
    requireFunction(callback);
    enqueue(() => guarded(callback));
  },
  structuredClone,
  TextDecoder,
  TextEncoder,
  URL,
  URLSearchParams,
});
