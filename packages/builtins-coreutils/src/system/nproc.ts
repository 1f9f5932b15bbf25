import { Failure, quoteValue } from "@sandshell/bashkit-base";
import { builtin } from "@sandshell/bashkit-core";

/** Every process of a sandbox takes its turn on one thread. */
export const PROCESSORS = 1;

export const nproc = builtin({
  name: "nproc",
  summary: "print the number of processors",
  usage: "[OPTION]...",
  options: {
    all: { help: "disregard OMP_NUM_THREADS and OMP_THREAD_LIMIT" },
    ignore: { value: "N", help: "leave out up to N of them" },
  },
  operands: [0, 0],
  run(ctx, { options: { all, ignore = "0" } }) {
    if (!/^\+?\d+$/.test(ignore)) throw new Failure(`invalid number: ${quoteValue(ignore)}`);
    const setting = (name: string): number =>
      all ? 0 : Number(/^ *(\d+) *(?:,|$)/.exec(ctx.env.get(name) ?? "")?.[1]);
    const count = Math.min(
      setting("OMP_NUM_THREADS") || PROCESSORS,
      setting("OMP_THREAD_LIMIT") || Number.MAX_SAFE_INTEGER,
    );
    return ctx.write(`${Math.max(1, count - Number(ignore))}\n`);
  },
});
