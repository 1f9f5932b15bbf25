import { toUpperCase } from "@sandshell/bashkit-base";

const STANDARD =
  "EXIT HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU " +
  "URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS";
const RTMIN = 34;
export const MAX_SIGNAL = 64;

export const Signal = {
  HUP: 1,
  INT: 2,
  QUIT: 3,
  KILL: 9,
  PIPE: 13,
  ALRM: 14,
  TERM: 15,
  CHLD: 17,
  CONT: 18,
  STOP: 19,
} as const;

const NAMES = STANDARD.split(" ");

/** Without "SIG". Zero is "EXIT". */
export function signalName(signal: number): string | undefined {
  if (signal < RTMIN || signal > MAX_SIGNAL) return NAMES[signal];
  const [base, distance] = signal < 50 ? ["RTMIN", signal - RTMIN] : ["RTMAX", signal - MAX_SIGNAL];
  return distance === 0 ? base : `${base}${distance > 0 ? "+" : ""}${distance}`;
}

// biome-ignore format: a table
const DESCRIPTIONS = [
  "Hangup", "Interrupt", "Quit", "Illegal instruction", "Trace/breakpoint trap", "Aborted", "Bus error",
  "Floating point exception", "Killed", "User defined signal 1", "Segmentation fault", "User defined signal 2",
  "Broken pipe", "Alarm clock", "Terminated", "Stack fault", "Child exited", "Continued", "Stopped (signal)", "Stopped",
  "Stopped (tty input)", "Stopped (tty output)", "Urgent I/O condition", "CPU time limit exceeded",
  "File size limit exceeded", "Virtual timer expired", "Profiling timer expired", "Window changed", "I/O possible",
  "Power failure", "Bad system call",
];

/** As strsignal(3). */
export const describeSignal = (signal: number): string =>
  DESCRIPTIONS[signal - 1] ?? `Real-time signal ${signal - RTMIN}`;

/** Reads a number, or a name in any case, with or without "SIG". */
export function parseSignal(text: string): number | undefined {
  if (/^[0-9]+$/.test(text)) return Number(text) <= MAX_SIGNAL ? Number(text) : undefined;
  const name = toUpperCase(text).replace(/^SIG/, "");
  for (let signal = 0; signal <= MAX_SIGNAL; signal++) if (signalName(signal) === name) return signal;
  return undefined;
}

export function defaultAction(signal: number): "terminate" | "ignore" | "stop" {
  if (signal >= Signal.STOP && signal <= 22) return "stop";
  return ["EXIT", "CHLD", "CONT", "URG", "WINCH"].includes(NAMES[signal]!) ? "ignore" : "terminate";
}

/** Thrown inside a process to end it. */
export class Killed {
  constructor(readonly signal: number) {}
}
