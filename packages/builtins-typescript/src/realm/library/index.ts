// The table of Node's modules.
import stream from "stream";
import { StringDecoder } from "string_decoder";
import { console } from "../globals/console.ts";
import { performance } from "../globals/performance.ts";
import { atob, btoa } from "../globals/text.ts";
import { host } from "../host.ts";
import { process } from "../lifetime.ts";
import { addBuiltin } from "../modules/builtins.ts";
import { assert } from "./assert.ts";
import { Buffer, bytesOf } from "./buffer.ts";
import { childProcess } from "./child-process/index.ts";
import { crypto } from "./crypto.ts";
import { events } from "./events.ts";
import { fs } from "./fs/index.ts";
import { os } from "./os.ts";
import { path } from "./path.ts";
import "./process.ts";
import { readline } from "./readline.ts";
import { consumers } from "./stream-consumers.ts";
import { test } from "./test/index.ts";
import { timerPromises, timers } from "./timers.ts";
import { querystring, url } from "./url.ts";
import { util } from "./util.ts";
import { zlib } from "./zlib.ts";

const MODULES = {
  assert,
  "assert/strict": assert.strict,
  buffer: {
    Buffer,
    atob,
    btoa,
    isAscii: (data: unknown): boolean => host.isAscii(bytesOf(data, "input")),
    isUtf8: (data: unknown): boolean => host.isUtf8(bytesOf(data, "input")),
  },
  child_process: childProcess,
  console,
  crypto,
  events,
  fs,
  "fs/promises": fs.promises,
  os,
  path,
  "path/posix": path,
  perf_hooks: { performance },
  process,
  querystring,
  readline,
  "readline/promises": readline.promises,
  stream,
  "stream/consumers": consumers,
  "stream/promises": stream.promises,
  string_decoder: { StringDecoder },
  test,
  timers: { ...timers, promises: timerPromises },
  "timers/promises": timerPromises,
  tty: { isatty: (descriptor: number): boolean => [0, 1, 2].includes(descriptor) && host.isTerminal(descriptor) },
  url,
  util,
  "util/types": util.types,
  zlib,
};

for (const [name, module] of Object.entries(MODULES)) addBuiltin(name, module);
