import { Failure, secondsOf, strftime, type TimeZone, timeZone, UTC } from "@sandshell/bashkit-base";
import { Fatal } from "../errors.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { isTrue, type Scalar } from "../runtime/values.ts";
import { DEFAULT_TIME_FORMAT } from "../runtime/variables.ts";
import { plain } from "./signature.ts";

/** Six whole numbers, and perhaps a seventh for summer time. */
const DATE_SPECIFICATION = new RegExp(`^${"[ \\t-\\r]*([-+]?\\d+)(?!\\d)".repeat(6)}(?:[ \\t-\\r]*([-+]?\\d+))?`);
/** Past this, a year no longer fits in C's int. */
const LATEST_SECONDS = 6.7e16;
const STEPS_PER_DATE = 10;

export const functions = {
  systime: plain([], "number", now),
  strftime: plain(["text?", "number?", "scalar?"], "string", formatTime),
  mktime: plain(["text", "scalar?"], "number", mktime),
};

function now(awk: Runtime): number {
  return Math.floor(awk.ctx.machine.clock.now() / 1000);
}

function zoneOf(awk: Runtime, isUniversal: Scalar): TimeZone {
  if (isTrue(isUniversal)) return UTC;
  const variables = awk.builtInArray("ENVIRON");
  return timeZone(variables ? awk.text(variables.find("TZ")?.read() ?? "") : awk.ctx.env.get("TZ"));
}

function formatTime(awk: Runtime, given: string | undefined, time = now(awk), isUniversal: Scalar = 0): string {
  const format = given ?? awk.text(awk.builtInArray("PROCINFO")?.find("strftime")?.read() ?? DEFAULT_TIME_FORMAT);
  if (!(Math.abs(time) < LATEST_SECONDS)) return "";
  awk.fuel -= STEPS_PER_DATE + format.length;
  try {
    const text = strftime(format, { seconds: Math.trunc(time), nanoseconds: 0 }, zoneOf(awk, isUniversal), "c");
    awk.allocate(text.length);
    return text;
  } catch (thrown) {
    throw thrown instanceof Failure ? new Fatal(`strftime: ${thrown.message}`) : thrown;
  }
}

function mktime(awk: Runtime, specification: string, isUniversal: Scalar = 0): number {
  awk.fuel -= STEPS_PER_DATE + specification.length;
  const numbers = DATE_SPECIFICATION.exec(specification)?.slice(1).map(Number);
  if (!numbers || numbers.some((number) => Math.abs(number) >= 2 ** 31)) return -1;
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0, summer = -1] = numbers;
  const isDst = summer >= 0 ? summer > 0 : undefined;
  return secondsOf({ year, month, day, hour, minute, second }, zoneOf(awk, isUniversal), isDst);
}
