import type { Task } from "@sandshell/bashkit-base";
import type { Shell, Step } from "../state/shell.ts";

const FORMATS = { default: "\nreal\t%3lR\nuser\t%3lU\nsys\t%3lS", posix: "real %2R\nuser %2U\nsys %2S" };

/** `time`. The sandbox has no processor time of its own to report, so user and system time are zero. */
export function* runTimed(shell: Shell, style: keyof typeof FORMATS, step: Step): Task<number> {
  const { clock } = shell.process.kernel.machine;
  const start = clock.now();
  const status = yield* step(shell);
  const real = (clock.now() - start) / 1000;
  const format = (style === "default" ? shell.setting("TIMEFORMAT") : undefined) ?? FORMATS[style];
  const report = format.replace(/%(?:%|P|([0-9])?(l)?([RUS]))/g, (directive, digits = "3", long, which) => {
    if (!which) return directive === "%%" ? "%" : "0.00";
    const seconds = which === "R" ? real : 0;
    const places = Math.min(Number(digits), 3);
    const truncated = (value: number): string => (Math.floor(value * 10 ** places) / 10 ** places).toFixed(places);
    return long ? `${Math.floor(seconds / 60)}m${truncated(seconds % 60)}s` : truncated(seconds);
  });
  if (format) shell.printError(`${report}\n`);
  return status;
}
