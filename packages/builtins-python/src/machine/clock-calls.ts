// The session's clock.
import type { Machine } from "./machine.ts";
import { type Imports, wasiCalls } from "./system-call.ts";

const REAL_TIME = 0;
const TIMER_ABSTIME = 1;

export function clockCalls({ guest, system, heap }: Machine): Imports {
  const startedAt = guest.monotonic();
  const elapsed = (): number => guest.monotonic() - startedAt;
  const read = (clock: number): number => (clock === REAL_TIME ? guest.now() : elapsed());

  return {
    emscripten_date_now: () => guest.now(),
    emscripten_get_now: elapsed,
    ...wasiCalls({
      clock_time_get: (clock: number, _precision: bigint, out: number) =>
        heap.setLong(out, BigInt(Math.round(read(clock) * 1000)) * 1000n),
      clock_res_get: (_clock: number, out: number) => heap.setLong(out, 1000),
      clock_nanosleep(clock: number, flags: number, time: number) {
        const milliseconds = heap.long(time) * 1000 + heap.int(time + 8) / 1e6;
        system.sleep(flags & TIMER_ABSTIME ? milliseconds - read(clock) : milliseconds);
      },
    }),
  };
}
