import { codedError } from "../errors.ts";

/** Linux's, from 1. */
const NAMES =
  `HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG
  XCPU XFSZ VTALRM PROF WINCH IO PWR SYS`.split(/\s+/);

export const SIGNALS = Object.fromEntries(NAMES.map((name, at) => [`SIG${name}`, at + 1]));

export const signalName = (signal: number): string => `SIG${NAMES[signal - 1] ?? signal}`;

export function signalNumber(signal: string | number = "SIGTERM"): number {
  const number = typeof signal === "number" ? signal : SIGNALS[signal.toUpperCase()];
  if (number === undefined) throw codedError("ERR_UNKNOWN_SIGNAL", `Unknown signal: ${signal}`, TypeError);
  return number;
}
