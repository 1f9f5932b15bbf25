import { instantOf, strftime, timeZone } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";

export const FULL_ISO = "%Y-%m-%d %H:%M:%S.%N %z";
export const LONG_ISO = "%Y-%m-%d %H:%M";

/** A file's time, in the zone that `TZ` names. */
export const showTime = ({ env }: Context, format: string, milliseconds: number): string =>
  strftime(format, instantOf(milliseconds), timeZone(env.get("TZ")));
