// All that the engine can reach: memory and the time. Its own file calls fail; databases go through vfs.ts.
import { localTime, timeZone } from "@sandshell/bashkit-base";
import type { Guest } from "@sandshell/bashkit-guest/worker";

const WASM_PAGE = 65_536;
const ENOSYS = 52;
export const MOST_PAGES = 32_768;

export function importsFor(guest: Guest, memory: WebAssembly.Memory): WebAssembly.Imports {
  const provided: WebAssembly.ModuleImports = {
    memory,
    emscripten_get_heap_max: () => MOST_PAGES * WASM_PAGE,
    emscripten_resize_heap(wanted: number): number {
      const pages = memory.buffer.byteLength / WASM_PAGE;
      const needed = Math.ceil((wanted >>> 0) / WASM_PAGE);
      if (needed > MOST_PAGES) return 0;
      memory.grow(Math.min(Math.max(needed, Math.ceil(pages * 1.125)), MOST_PAGES) - pages);
      return 1;
    },
    emscripten_date_now: () => guest.now(),
    emscripten_get_now: () => guest.monotonic(),
    _localtime_js(seconds: bigint, struct: number): number {
      const time = localTime(Number(seconds), timeZone(guest.env.get("TZ")));
      const { second, minute, hour, day, month, year, weekday, yearDay, isDst, offset } = time;
      const fields = [second, minute, hour, day, month - 1, year - 1900, weekday, yearDay, Number(isDst), offset];
      new Int32Array(memory.buffer, struct).set(fields);
      return 0;
    },
    environ_sizes_get(count: number, size: number): number {
      for (const pointer of [count, size]) new DataView(memory.buffer).setInt32(pointer, 0);
      return 0;
    },
  };
  const orFailing = (errno: number): WebAssembly.ModuleImports =>
    new Proxy(provided, { get: (_, name: string) => provided[name] ?? (() => errno) });
  return { env: orFailing(-ENOSYS), wasi_snapshot_preview1: orFailing(ENOSYS) };
}
